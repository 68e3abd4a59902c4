#pragma once

#include <cstdint>

#include "campaign/run.hpp"
#include "pilot/trial.hpp"

namespace pd {

// The expert pilot's game on one seed: the same game that `simulate` plays.
struct Performance {
  Run run;
  Pilots pilots;

  Performance(RunPlan plan, std::uint64_t seed) : pilots(make_pilots(PilotKind::expert, seed)) {
    plan.seed = seed;
    run = start_run(std::move(plan));
  }

  TickInput advance() {
    const TickInput input = fly(pilots, run);
    step(run, input);
    return input;
  }
};

// The film runs from a shell's countdown to the end of the chain that its burst began.
inline constexpr double seconds_before_burst = 3.6;
inline constexpr double seconds_after_burst = 2.4;

struct Highlight {
  std::uint64_t seed = 0;
  std::int64_t burst_tick = 0;
  double interest = 0;
};

// A steered shell that takes a hulk and a flock, early in a campaign. Searching keeps the pictures
// good when a change to the rules or the levels alters every game.
Highlight find_highlight(const RunPlan& campaign);

}  // namespace pd
