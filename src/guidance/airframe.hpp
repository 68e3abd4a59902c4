#pragma once

// How a missile moves: each tick it turns by no more than a limit, then flies one straight step.

#include "math/vec.hpp"

namespace pd {

struct Pose {
  Vec2 position{0, 0};
  Vec2 heading{1, 0};  // a unit vector
};

enum class Side { right = -1, left = 1 };

inline double sign_of(Side side) {
  return static_cast<int>(side);
}

inline Side opposite(Side side) {
  return side == Side::left ? Side::right : Side::left;
}

// The side of `heading` on which `direction` lies. Dead ahead and dead astern count as left.
inline Side side_of(Vec2 heading, Vec2 direction) {
  return cross(heading, direction) >= 0 ? Side::left : Side::right;
}

struct Airframe {
  double speed = 0;
  double turn_rate = 0;  // radians a second
  double step_seconds = 0;

  // These follow from the three above; see make_airframe.
  double step = 0;
  Vec2 full_turn_left{1, 0};  // one tick's turn, as a rotation
  double turn_radius = 0;     // of the circle through the corners of a full-rate turn
  double turn_apothem = 0;    // from that circle's centre to the middle of a step
};

// Throws std::invalid_argument unless all three are positive and finite, and a tick's turn is less
// than a quarter circle.
Airframe make_airframe(double speed, double turn_rate, double step_seconds);

// The heading after one tick at the full turn rate.
Vec2 turned(const Airframe& airframe, Vec2 heading, Side side);

// The heading nearest to the unit vector `wanted` that one tick can reach.
Vec2 turned_toward(const Airframe& airframe, Vec2 heading, Vec2 wanted);

// The pose after one tick on `heading`.
inline Pose advanced(const Airframe& airframe, Vec2 position, Vec2 heading) {
  return {position + heading * airframe.step, heading};
}

// The centre of the circle that a full-rate turn from `pose` would follow.
Vec2 turn_centre(const Airframe& airframe, const Pose& pose, Side side);

}  // namespace pd
