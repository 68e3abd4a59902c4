#include "benchmark/workloads.hpp"

#include <algorithm>
#include <stdexcept>

#include "campaign/build.hpp"
#include "levels/level_file.hpp"
#include "pilot/trial.hpp"
#include "sim/combat/damage.hpp"
#include "sim/enemies/bombs.hpp"

namespace pd {
namespace {

constexpr double max_wave_seconds = 90;
constexpr double max_level_seconds = 300;
constexpr int speed_seeds = 9;
constexpr int campaign_seeds = 3;
constexpr double max_campaign_seconds = 3600;
constexpr std::int32_t late_lap = 8;

constexpr std::string_view dense_level = R"(
name = "Dense bombs"
planet = {health = 9999}
satellite = {hull = 9999}

[bomb]
radius = 80
blast_radius = 300
blast_seconds = 3
armoured_radius = 80
armoured_hits = 20

[[wave]]
seconds = 0.1
bombs = 2000
armoured = 5000
bomb_speed = 5
pattern = "fan"
group = 200
spread_degrees = 0
)";

void keep_alive(World& world) {
  world.planet.health = std::max(world.planet.health, 3);
  world.satellites[0].hull = std::max(world.satellites[0].hull, 2);
}

double mean_crowd(Fight wave) {
  const World& world = wave.world;
  std::size_t sum = 0;
  while (!wave.is_over()) {
    wave.tick();
    sum += world.bombs.size() + world.blasts.size() + world.missiles.size() +
           world.turret_shots.size() + world.shots.size() + world.enemies.size();
  }
  return static_cast<double>(sum) / static_cast<double>(world.tick);
}

Fight busiest_sector_of(const RunPlan& plan, std::span<const Act> acts, std::int32_t lap) {
  std::size_t busiest = 0;
  double largest = -1;
  for (const Act& act : acts) {
    for (const std::vector<std::size_t>* sectors : {&act.easier, &act.harder}) {
      for (const std::size_t stage : *sectors) {
        const double crowd = mean_crowd(stage_fight(plan, stage, lap));
        if (crowd <= largest) continue;
        largest = crowd;
        busiest = stage;
      }
    }
  }
  return stage_fight(plan, busiest, lap);
}

Level dense_bombs_level() {
  Loaded<Level> level = parse_level(dense_level, "the benchmark's dense bombs");
  if (!level.value) throw std::runtime_error(summarise(level.problems));
  return std::move(*level.value);
}

// No turret and no wave of its own, so that the bombs are all there is to pay for.
World empty_sky() {
  auto level = std::make_shared<Level>();
  level->waves = {{.seconds = 3600, .bombs = 0}};
  return start_world(level);
}

void scatter(World& world, std::size_t bombs, Random& random) {
  while (world.bombs.size() < bombs) {
    const Vec2 place{random.between(-field_half_width, field_half_width),
                     random.between(-field_half_height, field_half_height)};
    if (glm::length(place) < 300) continue;
    world.bombs.push_back(make_bomb(*world.level, next_id(world), EnemyKind::bomb, place, 70));
    world.bombs.back().last_blast = world.last_id;  // it was not there when those went off
  }
}

void set_off_some(World& world) {
  for (std::size_t index = 0; index < world.bombs.size(); index += 50)
    strike(world, ObjectKind::bomb, index, {});
}

}  // namespace

double percentile(std::vector<double> values, double share) {
  std::sort(values.begin(), values.end());
  const auto rank = static_cast<std::size_t>(std::ceil(share * static_cast<double>(values.size())));
  return values.at(std::max<std::size_t>(rank, 1) - 1);
}

Fight::Fight(std::shared_ptr<const Level> level, std::optional<std::int32_t> only_wave,
             std::int32_t lap)
    : world(start_world(std::move(level), {1, Difficulty::hard, only_wave.value_or(0), lap})),
      pilot(make_pilot(PilotKind::average, 1)),
      one_wave(only_wave.has_value()) {}

bool Fight::is_over() const {
  if (world.outcome != Outcome::playing || world.waves.round > 0) return true;
  if (!one_wave) return in_overtime(world) || to_seconds(world.tick) >= max_level_seconds;
  return world.waves.index != world.setup.first_wave || to_seconds(world.tick) >= max_wave_seconds;
}

Input Fight::prepare_tick() {
  keep_alive(world);
  return to_seconds(world.tick) < idle_seconds ? Input{} : fly(pilot, world);
}

void Fight::tick() {
  step(world, prepare_tick());
}

Fight busiest_wave(std::span<const std::shared_ptr<const Level>> levels) {
  std::shared_ptr<const Level> busiest = levels.front();
  std::int32_t busiest_index = 0;
  double largest = 0;
  for (const std::shared_ptr<const Level>& level : levels) {
    for (std::int32_t index = 0; index < std::ssize(level->waves); ++index) {
      const double crowd = mean_crowd(Fight(level, index));
      if (crowd <= largest) continue;
      largest = crowd;
      busiest = level;
      busiest_index = index;
    }
  }
  return Fight(busiest, busiest_index);
}

RunPlan with_everything(RunPlan plan) {
  plan.rank = static_cast<std::uint8_t>(plan.campaign->ranks.size());
  plan.modules.clear();
  for (const Module& module : plan.campaign->modules) plan.modules.push_back(module.id);
  return plan;
}

Fight stage_fight(const RunPlan& plan, std::size_t stage, std::int32_t lap) {
  const Journey journey = begin_journey(plan.campaign, plan.seed, plan.rank, plan.modules);
  return Fight(std::make_shared<const Level>(level_for(journey, stage)), {}, lap);
}

std::vector<Fight> boss_fights(const RunPlan& plan) {
  std::vector<Fight> fights;
  for (std::size_t stage = 0; stage < plan.campaign->stages.size(); ++stage) {
    if (plan.campaign->stages[stage].boss) fights.push_back(stage_fight(plan, stage));
  }
  return fights;
}

Fight busiest_sector(const RunPlan& plan) {
  return busiest_sector_of(plan, plan.campaign->acts, 0);
}

std::vector<std::vector<std::string>> full_builds(const Campaign& campaign) {
  std::vector<std::vector<std::string>> builds;
  for (const Module& module : campaign.modules) {
    if (!module.is_fusion()) continue;
    if (builds.empty() || std::ssize(builds.back()) == campaign.slots) builds.emplace_back();
    builds.back().push_back(module.id);
  }
  return builds;
}

Fight flying_on(RunPlan plan, std::vector<std::string> build) {
  plan = with_everything(std::move(plan));
  plan.modules = std::move(build);
  return busiest_sector_of(plan, std::span(plan.campaign->acts).last(1), late_lap);
}

// The pilot's first hits clear the sky, so it waits until the bombs have come into full view.
Fight dense_bombs() {
  Fight fight(std::make_shared<const Level>(dense_bombs_level()), 0);
  fight.idle_seconds = 20;
  return fight;
}

Fight crowd_with(const Campaign& campaign, std::size_t module) {
  Level level = dense_bombs_level();
  level.turrets.emplace_back().ammo = Ammo::shell;  // many modules answer the enemy's fire
  apply_build(level, campaign, {{module, campaign.modules[module].top_level()}});
  return Fight(std::make_shared<const Level>(std::move(level)), 0);
}

double tick_microseconds(Fight fight, std::int64_t ticks) {
  double seconds = 0;
  while (fight.world.tick < ticks && !fight.is_over()) {
    const Input input = fight.prepare_tick();
    const ProcessorClock watch;
    step(fight.world, input);
    seconds += watch.seconds();
  }
  return seconds * 1e6 / static_cast<double>(fight.world.tick);
}

double simulation_speed(const std::shared_ptr<const Level>& level) {
  std::vector<double> speeds;
  for (int seed = 1; seed <= speed_seeds; ++seed) {
    const Stopwatch watch;
    const Trial trial =
        play_trial(level, PilotKind::expert, seed, Difficulty::normal, max_level_seconds);
    speeds.push_back(to_seconds(trial.ticks) / watch.seconds());
  }
  return percentile(speeds, 0.5);
}

double campaign_speed(RunPlan plan) {
  std::vector<double> speeds;
  for (plan.seed = 1; plan.seed <= campaign_seeds; ++plan.seed) {
    const Stopwatch watch;
    Pilots pilots = make_pilots(PilotKind::expert, plan.seed);
    Run run = start_run(plan);
    while (!is_over(run) && to_seconds(run.tick) < max_campaign_seconds)
      step(run, fly(pilots, run));
    speeds.push_back(to_seconds(run.tick) / watch.seconds());
  }
  return percentile(speeds, 0.5);
}

BombCost cost_per_bomb(std::size_t bombs, int rounds) {
  World world = empty_sky();
  Random random{1};
  double seconds = 0;
  std::size_t bomb_ticks = 0;
  for (int round = 0; round < rounds; ++round) {
    world.bombs.clear();
    world.blasts.clear();
    scatter(world, bombs, random);
    world.planet.health = world.satellites[0].hull = static_cast<std::int32_t>(max_bombs);
    const Stopwatch watch;
    for (int tick = 0; tick < 2 * ticks_per_second; ++tick) {
      if (tick == ticks_per_second) set_off_some(world);
      bomb_ticks += world.bombs.size();
      step(world, {});
    }
    seconds += watch.seconds();
  }
  return {seconds * 1e9 / static_cast<double>(bomb_ticks),
          world.score.kills / (static_cast<double>(bombs) * rounds), world.score.longest_chain};
}

BombCost cost_per_replaced_bomb(std::size_t bombs, std::int64_t ticks) {
  World world = empty_sky();
  Random random{1};
  double seconds = 0;
  std::size_t made = 0;
  while (world.tick < ticks) {
    made += bombs - world.bombs.size();
    scatter(world, bombs, random);
    world.planet.health = world.satellites[0].hull = static_cast<std::int32_t>(max_bombs);
    const Stopwatch watch;
    if (world.tick % (ticks_per_second / 2) == 0) set_off_some(world);
    step(world, {});
    seconds += watch.seconds();
  }
  return {seconds * 1e9 / (static_cast<double>(bombs) * static_cast<double>(ticks)),
          world.score.kills / static_cast<double>(made), world.score.longest_chain};
}

}  // namespace pd
