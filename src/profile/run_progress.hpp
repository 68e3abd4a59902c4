#pragma once

#include <cstdint>
#include <string>

#include "campaign/run.hpp"

namespace pd {

// How far a run got. Numbers count from 1, and 0 is for one that does not apply.
struct RunProgress {
  std::int64_t act = 0;
  std::int64_t lap = 0;  // as lap_reached gives it
  std::string level;     // in a run through several
  std::int64_t wave = 0;
  bool cleared = false;  // that level
  bool won = false;      // the campaign
  std::string english;   // all that the files of earlier releases hold

  bool operator==(const RunProgress&) const = default;
};

// Arcade's lap from the second on, or the lap of flying on after a win; otherwise 0.
std::int32_t lap_reached(const Run& run);

// Allocates nothing once `progress.level` has room.
void note_progress(RunProgress& progress, const Run& run);

}  // namespace pd
