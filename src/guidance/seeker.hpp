#pragma once

// A homing missile's whole mind: steering says where it would like to go, and the guard has the
// last word.

#include <cstdint>
#include <optional>

#include "guidance/airframe.hpp"
#include "guidance/guard.hpp"
#include "guidance/obstacle.hpp"
#include "guidance/orbit.hpp"
#include "guidance/steering.hpp"

namespace pd {

enum class SteeringLaw { tangent, lead };

struct Seeker {
  Airframe airframe;
  Pose pose;
  std::optional<Escape> escape;  // from `pose`
  bool outturned = false;        // has overshot a target that circles tighter than it can
  Side last_swerve = Side::left;
  std::int32_t steady_ticks = 0;  // before it may swerve the other way

  // The last tick's reasoning, for showing.
  Steering steering;
  bool overridden = false;
};

// Starts on the heading nearest to `heading` that has an escape, if any has. It refuses a heading
// that is not a unit vector, a position that is not finite, and an airframe that was never made.
std::optional<Seeker> launch_seeker(const Airframe& airframe, Vec2 position, Vec2 heading,
                                    Obstacles obstacles);

// Flies one tick. `target` and `obstacles` are as they stand at the start of it, and the obstacles
// must be where the last call's would have moved to.
void fly(Seeker& seeker, SteeringLaw law, const OrbitPath& target, double reach,
         Obstacles obstacles);

}  // namespace pd
