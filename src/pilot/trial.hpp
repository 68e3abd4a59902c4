#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "campaign/run.hpp"
#include "pilot/choosing.hpp"
#include "pilot/pilot.hpp"

namespace pd {

// As for the run's world, but between stages they choose by the strategy.
TickInput fly(Pilots& pilots, const Run& run, Strategy strategy = {});

struct Trial {
  Outcome outcome = Outcome::playing;  // still `playing` if time ran out
  std::int64_t ticks = 0;
  std::int64_t score = 0;
};

// Plays one level to its end or for `max_seconds`, exactly as `simulate` does with that seed.
Trial play_trial(std::shared_ptr<const Level> level, PilotKind kind, std::uint64_t seed,
                 Difficulty difficulty, double max_seconds);

// The same, but it gives nothing as soon as `stop()`, which is asked every few ticks.
std::optional<Trial> play_trial_unless(const std::function<bool()>& stop,
                                       std::shared_ptr<const Level> level, PilotKind kind,
                                       std::uint64_t seed, Difficulty difficulty,
                                       double max_seconds);

}  // namespace pd
