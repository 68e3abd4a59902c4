#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "levels/catalogue.hpp"
#include "math/random.hpp"
#include "replay/recorder.hpp"

namespace pd {

// What new runs are made from: Arcade's levels, seeds and the time.
struct RunStarter {
  std::vector<LevelEntry> arcade_levels;    // all loaded
  std::optional<std::uint64_t> fixed_seed;  // for every run but the daily one
  Random seeds;
  std::function<std::int64_t()> now;  // seconds since 1970 UTC

  // With no seed yet.
  RunPlan arcade_plan(Difficulty difficulty) const;

  // Seeds the plan as its mode requires, and starts it.
  Recorder begin(RunPlan plan, RunMode mode);

  // The place of the run's present level in Arcade, from 1; 0 if it has none.
  int level_number(const Run& run) const;
};

RunPlan level_plan(std::shared_ptr<const Level> level, Difficulty difficulty);

}  // namespace pd
