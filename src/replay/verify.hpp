#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "replay/replay.hpp"

namespace pd {

// Where playing a replay first parts from what it recorded.
struct Difference {
  std::int64_t second = 0;  // counted from 1: second 1 ends after 120 ticks
  bool in_score_only = false;
};

std::string describe(const Difference& difference);

// Gives `run` the replay's next input and compares the result with the record, if there is one for
// this tick. At the replay's end it only compares.
std::optional<Difference> step_and_compare(Run& run, const Replay& replay);

struct Verification {
  Run run;  // at the replay's end, or where the difference showed
  std::optional<Difference> difference;
};

Verification verify_replay(const Replay& replay);

}  // namespace pd
