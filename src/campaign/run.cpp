#include "campaign/run.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace pd {
namespace {

std::int32_t level_count(const Run& run) {
  return static_cast<std::int32_t>(run.plan.levels.size());
}

Setup setup_of_stage(const Run& run) {
  const RunPlan& plan = run.plan;
  const auto players = static_cast<std::uint8_t>(run.world.satellites.size());
  return {.seed = random_stream(plan.seed, run.stage).bits(),
          .difficulty = plan.difficulty,
          .first_wave = run.stage == 0 ? plan.first_wave : 0,
          .lap = plan.arcade ? run.stage / level_count(run) : 0,
          .rules_version = plan.rules_version,
          .players = std::max(plan.players, players)};
}

void start_stage(Run& run) {
  Setup setup = setup_of_stage(run);
  std::shared_ptr<const Level> level = run.plan.levels[level_index(run)];
  if (run.journey && !run.journey->route.empty()) {
    const Journey& journey = *run.journey;
    const std::size_t stage = journey.route.back();
    level = std::make_shared<const Level>(level_for(journey, stage));
    if (journey.satellites[1] != journey.satellites[0])
      setup.loadouts[1] = std::make_shared<const Loadout>(level_for(journey, stage, 1));
    setup.lap = lap_of(*journey.campaign, journey.route.size() - 1);
    setup.hull_lost = journey.hull_lost;
    setup.health_lost = journey.health_lost;
  }
  run.world = start_world(std::move(level), setup);
}

// An ability that no module gave goes by its key.
std::string giver_of(const World& world, Cause cause) {
  for (const Satellite& satellite : world.satellites) {
    const auto& givers = loadout_of(world, satellite.player).givers;
    if (const auto found = givers.find(cause); found != givers.end()) return found->second;
  }
  const auto index = static_cast<std::size_t>(cause);
  return std::string(index < cause_names.size() ? cause_names[index] : "reaction");
}

void start_next_stage(Run& run) {
  if (run.world.outcome == Outcome::cleared) {
    run.banked += run.world.score.points;
    run.earlier = exploits_of(run);
    ++run.stage;
  }
  start_stage(run);
}

void take_choice(Run& run, Journey& journey, std::size_t choice) {
  run.world.events.clear();
  choose(journey, choice);
  if (journey.offer.empty()) start_next_stage(run);
}

void note_split(Run& run) {
  const bool ends_stage = run.world.outcome == Outcome::cleared;
  const bool ends_wave =
      std::ranges::count(run.world.events, EventType::wave_cleared, &Event::type) > 0;
  if ((ends_stage || ends_wave) && run.splits.size() < max_splits)
    run.splits.push_back({score_of(run), ends_stage});
}

void play_tick(Run& run, const TickInput& input) {
  if (run.world.outcome == Outcome::cleared) start_next_stage(run);
  step(run.world, input);
  if (run.world.outcome != Outcome::cleared) return;
  run.medals[level_index(run)] = run.world.bonus.medal;
  if (!run.journey) return;
  run.banked += run.journey->reward.points;
  finish_stage(*run.journey, run.world);
}

}  // namespace

Run start_run(RunPlan plan) {
  assert(!plan.levels.empty());
  Run run{.plan = std::move(plan)};
  run.medals.resize(run.plan.levels.size());
  run.splits.reserve(max_splits);
  if (run.plan.campaign) {
    run.journey = begin_journey(run.plan.campaign, run.plan.seed, run.plan.rank, run.plan.modules,
                                run.plan.satellites);
  }
  start_stage(run);
  return run;
}

void step(Run& run, const TickInput& input) {
  if (!takes_input(run, input)) {
    run.world.events.clear();
    return;
  }
  if (run.journey && is_over(run)) {
    run.world.events.clear();
    fly_on(*run.journey);
  } else if (run.journey && is_choosing(run)) {
    take_choice(run, *run.journey, input.choice);
  } else {
    play_tick(run, input);
    note_split(run);
  }
  ++run.tick;
}

bool can_fly_on(const Run& run) {
  return run.journey && run.journey->campaign->fly_on && is_won(*run.journey) &&
         !run.journey->flying_on;
}

bool takes_input(const Run& run, const TickInput& input) {
  return !is_over(run) || (input.choice == fly_on_choice && can_fly_on(run));
}

bool is_choosing(const Run& run) {
  return run.journey && !run.journey->offer.empty();
}

// Each takes a module and then the sector that follows it.
Player chooser(const Run& run) {
  const std::size_t turn = run.journey ? run.journey->stages_cleared : 0;
  return static_cast<Player>(turn % run.world.satellites.size());
}

bool is_over(const Run& run) {
  if (run.world.outcome != Outcome::cleared) return run.world.outcome == Outcome::lost;
  if (run.journey) return is_won(*run.journey) && !run.journey->flying_on;
  return !run.plan.arcade && run.stage + 1 == level_count(run);
}

std::int64_t score_of(const Run& run) {
  return run.banked + run.world.score.points;
}

Exploits exploits_of(const Run& run) {
  const World& world = run.world;
  Exploits all = run.earlier;
  for (std::size_t i = 0; i < world.score.kills_by.size(); ++i) {
    if (world.score.kills_by[i] > 0)
      all.kills[giver_of(world, static_cast<Cause>(i))] += world.score.kills_by[i];
  }
  all.best_burst = std::max(all.best_burst, world.score.best_burst);
  for (const Satellite& satellite : world.satellites) all.grazes += satellite.deeds.grazes;
  return all;
}

std::size_t level_index(const Run& run) {
  return static_cast<std::size_t>(run.stage % level_count(run));
}

std::uint64_t hash_of(const Run& run) {
  Hasher hasher;
  hasher.add(run.tick, run.stage, run.banked, hash_of(run.world));
  if (run.journey) hash_into(hasher, *run.journey);
  return hasher.value();
}

}  // namespace pd
