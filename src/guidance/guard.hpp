#pragma once

// The guard keeps a missile out of every obstacle, whatever its steering asks for.
//
// A missile always carries an escape: a way to fly on for ever that is known to be clear. It takes
// a new heading only if there is an escape after that too. If not, it flies one tick of the escape
// it has, and the rest of that is still an escape. So a missile that starts with one never enters
// an obstacle, however the target moves.

#include <cstdint>
#include <limits>
#include <optional>

#include "guidance/airframe.hpp"
#include "guidance/obstacle.hpp"

namespace pd {

// Turn at the full rate for some ticks, then fly straight for ever.
struct Escape {
  static constexpr std::int32_t endless = std::numeric_limits<std::int32_t>::max();

  Side side = Side::left;
  std::int32_t turn_ticks = 0;  // or `endless`, to circle for ever
};

// An escape for a missile that will be at `pose` in `seconds`. The `preferred` side is tried first.
std::optional<Escape> find_escape(const Airframe& airframe, const Pose& pose, Obstacles obstacles,
                                  double seconds = 0, Side preferred = Side::left);

struct GuardedHeading {
  Vec2 heading{1, 0};
  std::optional<Escape> escape;  // from the pose that this heading leads to
  bool overridden = false;
};

// This tick's heading for a missile that has `escape` from `pose` and would like to fly `wanted`.
// One that was placed where there is no escape has its way until there is.
GuardedHeading guard(const Airframe& airframe, const Pose& pose, std::optional<Escape> escape,
                     Vec2 wanted, Obstacles obstacles);

}  // namespace pd
