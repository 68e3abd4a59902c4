#pragma once

#include <cstdint>

#include "sim/field.hpp"

namespace pd {

// Where and when a shell bursts.
struct Mark {
  Vec2 point{0, 0};
  double radius = 0;       // of its ring
  std::int32_t ticks = 0;  // from now
};

// A gun's warning of a shell. It fires exactly as this runs out.
struct Countdown {
  std::int32_t ticks_left = 0;
  Vec2 muzzle{0, 0};  // where the gun will be then
  Mark mark;          // if its target holds the present throttle
};

}  // namespace pd
