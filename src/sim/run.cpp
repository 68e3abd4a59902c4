#include "sim/run.hpp"

#include <cassert>
#include <utility>

namespace pd {
namespace {

std::int32_t level_count(const Run& run) {
  return static_cast<std::int32_t>(run.plan.levels.size());
}

void start_stage(Run& run) {
  const RunPlan& plan = run.plan;
  const auto players =
      run.stage == 0 ? plan.players : static_cast<std::uint8_t>(run.world.satellites.size());
  run.world = start_world(plan.levels[level_index(run)],
                          {.seed = random_stream(plan.seed, run.stage).bits(),
                           .difficulty = plan.difficulty,
                           .first_wave = run.stage == 0 ? plan.first_wave : 0,
                           .lap = run.stage / level_count(run),
                           .rules_version = plan.rules_version,
                           .players = players});
}

}  // namespace

Run start_run(RunPlan plan) {
  assert(!plan.levels.empty());
  Run run{.plan = std::move(plan)};
  run.medals.resize(run.plan.levels.size());
  start_stage(run);
  return run;
}

void step(Run& run, const TickInput& input) {
  if (is_over(run)) {
    run.world.events.clear();
    return;
  }
  if (run.world.outcome == Outcome::cleared) {
    run.banked += run.world.score.points;
    ++run.stage;
    start_stage(run);
  }
  step(run.world, input);
  if (run.world.outcome == Outcome::cleared) run.medals[level_index(run)] = run.world.bonus.medal;
  ++run.tick;
}

bool is_over(const Run& run) {
  if (run.world.outcome != Outcome::cleared) return run.world.outcome == Outcome::lost;
  return !run.plan.arcade && run.stage + 1 == level_count(run);
}

std::int64_t score_of(const Run& run) {
  return run.banked + run.world.score.points;
}

std::size_t level_index(const Run& run) {
  return static_cast<std::size_t>(run.stage % level_count(run));
}

std::uint64_t hash_of(const Run& run) {
  return Hasher().add(run.tick, run.stage, run.banked, hash_of(run.world)).value();
}

}  // namespace pd
