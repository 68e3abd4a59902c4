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
    level = std::make_shared<const Level>(level_for(*run.journey, run.journey->route.back()));
    setup.hull_lost = run.journey->hull_lost;
    setup.health_lost = run.journey->health_lost;
  }
  run.world = start_world(std::move(level), setup);
}

void start_next_stage(Run& run) {
  if (run.world.outcome == Outcome::cleared) {
    run.banked += run.world.score.points;
    run.earlier_kills = kills_of(run);
    ++run.stage;
  }
  start_stage(run);
}

void take_choice(Run& run, Journey& journey, std::size_t choice) {
  run.world.events.clear();
  choose(journey, choice);
  if (journey.offer.empty()) start_next_stage(run);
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
  if (run.plan.campaign) {
    run.journey = begin_journey(run.plan.campaign, run.plan.seed, run.plan.rank, run.plan.modules);
  }
  start_stage(run);
  return run;
}

void step(Run& run, const TickInput& input) {
  if (is_over(run)) {
    run.world.events.clear();
    return;
  }
  if (run.journey && is_choosing(run)) {
    take_choice(run, *run.journey, input.choice);
  } else {
    play_tick(run, input);
  }
  ++run.tick;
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
  if (run.journey) return is_won(*run.journey);
  return !run.plan.arcade && run.stage + 1 == level_count(run);
}

std::int64_t score_of(const Run& run) {
  return run.banked + run.world.score.points;
}

KillsByCause kills_of(const Run& run) {
  KillsByCause kills = run.earlier_kills;
  for (std::size_t i = 0; i < kills.size(); ++i) kills[i] += run.world.score.kills_by[i];
  return kills;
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
