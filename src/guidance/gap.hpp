#pragma once

// One root finder answers every "when do these two first touch?" in this folder.

#include <cmath>
#include <cstdint>
#include <limits>

#include "math/vec.hpp"

namespace pd {

inline constexpr double never_seconds = std::numeric_limits<double>::infinity();

struct Gap {
  double size;
  double closing_speed;
};

// The distance to a point at `offset` that moves at `velocity`, less `reach`.
inline Gap gap_to(Vec2 offset, Vec2 velocity, double reach = 0) {
  const double distance = glm::length(offset);
  return {distance - reach, distance > 0 ? -glm::dot(offset, velocity) / distance : 0};
}

// The time in which `gap` would close if its closing speed grew at the full `acceleration`. No gap
// within that bound closes sooner. Infinite for one that never can.
inline double safe_step(Gap gap, double acceleration) {
  const double speed = gap.closing_speed;
  const double final_speed = std::sqrt(speed * speed + 2 * acceleration * gap.size);
  // Two forms of one root, each used where it does not cancel.
  if (speed > 0) return 2 * gap.size / (speed + final_speed);
  return acceleration > 0 ? (final_speed - speed) / acceleration : never_seconds;
}

struct GapSearch {
  double from = 0;
  double until = 0;
  double acceleration = 0;  // bounds how fast the closing speed can grow
  double tolerance = 0;     // a gap this small has closed
  std::int32_t max_steps = 0;
};

enum class GapVerdict { closes, stays_open, undecided };

struct GapResult {
  GapVerdict verdict;
  double seconds;  // whatever the verdict, the gap is open before this time
};

// Takes safe steps, so it cannot pass the first root however briefly the gap closes. Near a root
// the steps become Newton's, and about five reach full precision.
template <class GapAt>
GapResult first_closing(const GapAt& gap_at, const GapSearch& search) {
  double seconds = search.from;
  for (std::int32_t step = 0; step < search.max_steps; ++step) {
    if (seconds > search.until) return {GapVerdict::stays_open, search.until};
    const Gap gap = gap_at(seconds);
    if (gap.size <= search.tolerance) return {GapVerdict::closes, seconds};
    if (!std::isfinite(gap.size + gap.closing_speed)) break;
    seconds += safe_step(gap, search.acceleration);
  }
  return {GapVerdict::undecided, seconds};
}

}  // namespace pd
