#include "pilot/trial.hpp"

#include <utility>

namespace pd {

TickInput fly(Pilots& pilots, const Run& run, Strategy strategy) {
  if (!run.journey || !is_choosing(run)) return fly(pilots, run.world);
  TickInput input;
  input.choice = choose_for(run, *run.journey, strategy);
  return input;
}

Trial play_trial(std::shared_ptr<const Level> level, PilotKind kind, std::uint64_t seed,
                 Difficulty difficulty, double max_seconds) {
  return play_trial_unless([] { return false; }, std::move(level), kind, seed, difficulty,
                           max_seconds)
      .value_or(Trial{});
}

std::optional<Trial> play_trial_unless(const std::function<bool()>& stop,
                                       std::shared_ptr<const Level> level, PilotKind kind,
                                       std::uint64_t seed, Difficulty difficulty,
                                       double max_seconds) {
  constexpr std::int64_t ticks_between_asking = 8;
  Run run = start_run({.levels = {std::move(level)}, .seed = seed, .difficulty = difficulty});
  Pilot pilot = make_pilot(kind, seed);
  const std::int64_t max_ticks = to_ticks(max_seconds);
  while (!is_over(run) && run.tick < max_ticks) {
    if (run.tick % ticks_between_asking == 0 && stop()) return std::nullopt;
    step(run, fly(pilot, run.world));
  }
  return Trial{run.world.outcome, run.tick, score_of(run)};
}

}  // namespace pd
