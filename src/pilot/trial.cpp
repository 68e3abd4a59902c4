#include "pilot/trial.hpp"

#include <utility>

#include "sim/run.hpp"

namespace pd {

Trial play_trial(std::shared_ptr<const Level> level, PilotKind kind, std::uint64_t seed,
                 Difficulty difficulty, double max_seconds) {
  Run run = start_run({.levels = {std::move(level)}, .seed = seed, .difficulty = difficulty});
  Pilot pilot = make_pilot(kind, seed);
  const std::int64_t max_ticks = to_ticks(max_seconds);
  while (!is_over(run) && run.tick < max_ticks) step(run, fly(pilot, run.world));
  return {run.world.outcome, run.tick, score_of(run)};
}

}  // namespace pd
