#pragma once

// Which way a missile would like to go. On its own this can cut an obstacle; see guard.hpp.

#include <optional>

#include "guidance/airframe.hpp"
#include "guidance/obstacle.hpp"
#include "guidance/orbit.hpp"
#include "guidance/tangents.hpp"

namespace pd {

// A decision and the reasons for it.
struct Steering {
  Vec2 heading{1, 0};                // within the turn limit
  Vec2 aim{0, 0};                    // the target, or the meeting point
  double aim_seconds = 0;            // until the target is there
  bool making_room = false;          // the aim is inside the turn circle, so the missile flies on
  std::optional<Tangents> tangents;  // to the obstacle that it is going round
  Side side = Side::left;            // the tangent that it takes
};

// Chases the target where it is, and takes the tangent nearest its heading round what is in the
// way. The missile hits when it comes within `reach`.
Steering steer_tangent(const Airframe& airframe, const Pose& pose, Vec2 target, double reach,
                       Obstacles obstacles);

// Flies to where it can first meet the target, by the shorter way round.
Steering steer_lead(const Airframe& airframe, const Pose& pose, const OrbitPath& target,
                    double reach, Obstacles obstacles);

}  // namespace pd
