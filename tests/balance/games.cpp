#include "balance/games.hpp"

#include <algorithm>
#include <map>
#include <memory>
#include <utility>

#include "guidance/path.hpp"
#include "pilot/assist.hpp"

namespace pd {
namespace {

void count_tick(Game& game, const World& world) {
  for (const Event& event : world.events) {
    const bool broken = event.type == EventType::enemy_destroyed;
    if (event.kind != EnemyKind::hulk || !(broken || event.type == EventType::planet_hit)) continue;
    ++game.hulks;
    if (broken && event.cause == Cause::enemy_fire) ++game.hulks_steered;
  }
  if (world.tick <= world.waves.start_tick + to_ticks(current_wave(world).rest_seconds)) return;
  ++game.active_ticks;
  const std::size_t hostile = world.bombs.size() + world.missiles.size() + world.enemies.size() +
                              world.turret_shots.size() + world.shells.size();
  if (hostile <= 1) ++game.quiet_ticks;
}

Game play_game(RunPlan plan, const Lineup& lineup) {
  Pilots pilots{make_pilot(lineup.pilot, plan.seed),
                make_pilot(lineup.partner.value_or(PilotKind::idle), plan.seed, 1)};
  Run run = start_run(std::move(plan));
  Game game;
  const std::int64_t max_ticks = to_ticks(lineup.max_seconds);
  while (!is_over(run) && run.tick < max_ticks) {
    TickInput input = fly(pilots, run.world);
    if (lineup.handicap != nullptr) input.of[0] = lineup.handicap(input.of[0], run.world);
    step(run, input);
    count_tick(game, run.world);
  }
  game.outcome = run.world.outcome;
  game.seconds = to_seconds(run.tick);
  game.score = static_cast<double>(score_of(run));
  game.last_wave = run.world.waves.index;
  game.repeated = run.world.waves.round > 0;
  return game;
}

double sum_of(const std::vector<Game>& games, auto value) {
  double sum = 0;
  for (const Game& game : games) sum += static_cast<double>(value(game));
  return sum;
}

double ratio_of(const std::vector<Game>& games, auto above, auto below) {
  return sum_of(games, above) / std::max(sum_of(games, below), 1.0);
}

bool any_game(const Game& /*game*/) {
  return true;
}

bool is_cleared(const Game& game) {
  return game.outcome == Outcome::cleared;
}

bool has_passed(const World& world, const TurretShot& shot) {
  const double reach = max_radius(satellite_path(world)) + world.level->satellite.radius;
  return glm::dot(shot.motion.to, shot.velocity) > 0 &&
         glm::length(shot.motion.to) > reach + shot.radius;
}

}  // namespace

Input without_throttle(Input input, const World& /*world*/) {
  input.throttle = Throttle::cruise;
  return input;
}

Input stalling(Input input, const World& world) {
  const Shooter shooter{world};
  const bool last = world.waves.hidden.empty() && world.waves.markers.empty() &&
                    world.missiles.empty() && world.enemies.empty() && world.bombs.size() == 1;
  if (!last || threat_of(shooter, world.bombs[0]).seconds_to_harm < 2.5) return input;
  const auto turret = find_threat(shooter, world.turrets[0].id);
  const auto lead = turret ? clear_lead(shooter, *turret) : std::nullopt;
  input.fire = lead.has_value();
  if (lead) input.aim = aim_along(*lead - shooter.muzzle());
  return input;
}

Games::Games(const std::vector<std::shared_ptr<const Level>>& levels, const Lineup& lineup,
             int seeds) {
  for (int seed = first_seed; seed < first_seed + seeds; ++seed) {
    all.push_back(play_game({.levels = levels,
                             .seed = static_cast<std::uint64_t>(seed),
                             .difficulty = lineup.difficulty,
                             .arcade = levels.size() > 1,
                             .players = static_cast<std::uint8_t>(lineup.partner ? 2 : 1)},
                            lineup));
  }
}

double Games::cleared_percent() const {
  return 100 * ratio_of(all, is_cleared, any_game);
}

double Games::repeated_percent() const {
  return 100 * ratio_of(
                   all, [](const Game& game) { return game.repeated; }, any_game);
}

double Games::quiet_percent() const {
  return 100 * ratio_of(
                   all, [](const Game& game) { return game.quiet_ticks; },
                   [](const Game& game) { return game.active_ticks; });
}

double Games::hulks_steered_percent() const {
  return 100 * ratio_of(
                   all, [](const Game& game) { return game.hulks_steered; },
                   [](const Game& game) { return game.hulks; });
}

double Games::worst_wave_percent() const {
  std::map<std::int32_t, int> losses;
  int most = 0;
  int total = 0;
  for (const Game& game : all) {
    if (game.outcome != Outcome::lost) continue;
    most = std::max(most, ++losses[game.last_wave]);
    ++total;
  }
  return 100.0 * most / std::max(total, 1);
}

double Games::mean_score() const {
  return ratio_of(
      all, [](const Game& game) { return game.score; }, any_game);
}

double Games::mean_clear_score() const {
  return ratio_of(
      all, [](const Game& game) { return is_cleared(game) ? game.score : 0; }, is_cleared);
}

double Games::mean_clear_seconds() const {
  return ratio_of(
      all, [](const Game& game) { return is_cleared(game) ? game.seconds : 0; }, is_cleared);
}

double Games::seconds_at(double share) const {
  std::vector<double> lengths(all.size());
  std::transform(all.begin(), all.end(), lengths.begin(), [](const Game& g) { return g.seconds; });
  std::sort(lengths.begin(), lengths.end());
  return lengths[static_cast<std::size_t>(share * static_cast<double>(lengths.size() - 1))];
}

PlainDodges dodge_plainly(Level level, Throttle dodge, int seeds) {
  level.satellite.hull = level.planet.health = 999;
  level.clear_score = 0;
  const auto sturdy = std::make_shared<const Level>(std::move(level));
  double fired = 0;
  double hits = 0;
  double minutes = 0;
  for (int seed = first_seed; seed < first_seed + seeds; ++seed) {
    World world = start_world(sturdy, {.seed = static_cast<std::uint64_t>(seed)});
    Random random = random_stream(seed, 1);
    std::int64_t press_tick = 0;
    while (world.outcome == Outcome::playing) {
      const bool threatened =
          !world.shells.empty() ||
          std::any_of(world.turret_shots.begin(), world.turret_shots.end(),
                      [&](const TurretShot& shot) { return !has_passed(world, shot); });
      Input input = automatic_gun(world);
      if (threatened && world.tick >= press_tick) input.throttle = dodge;
      step(world, input);
      for (const Event& event : world.events) {
        if (event.type == EventType::turret_shot_hit || event.type == EventType::shell_hit) ++hits;
        if (event.type != EventType::turret_fired && event.type != EventType::shell_fired) continue;
        ++fired;
        if (!threatened) press_tick = world.tick + to_ticks(random.between(0.15, 0.45));
      }
    }
    minutes += to_seconds(world.tick) / 60;
  }
  return {100 * hits / std::max(fired, 1.0), fired / minutes};
}

}  // namespace pd
