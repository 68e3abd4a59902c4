#include "guidance/airframe.hpp"

#include <cmath>
#include <stdexcept>

#include "math/trig.hpp"

namespace pd {

Airframe make_airframe(double speed, double turn_rate, double step_seconds) {
  const double turn = turn_rate * step_seconds;
  const double step = speed * step_seconds;
  const bool flies = speed > 0 && step > 0 && std::isfinite(step) && turn > 0 && turn < pi / 2;
  if (!flies) {
    throw std::invalid_argument(
        "an airframe needs a positive speed and step, and a turn of under a quarter circle a step");
  }
  const Vec2 half_turn = unit_at(turn / 2);
  const double turn_radius = step / 2 / half_turn.y;
  return {.speed = speed,
          .turn_rate = turn_rate,
          .step_seconds = step_seconds,
          .step = step,
          .full_turn_left = unit_at(turn),
          .turn_radius = turn_radius,
          .turn_apothem = turn_radius * half_turn.x};
}

Vec2 turned(const Airframe& airframe, Vec2 heading, Side side) {
  const Vec2 turn{airframe.full_turn_left.x, airframe.full_turn_left.y * sign_of(side)};
  // Normalised, or rounding would change the speed over a long turn.
  return direction_of(rotated(heading, turn));
}

Vec2 turned_toward(const Airframe& airframe, Vec2 heading, Vec2 wanted) {
  // The sine tells small angles apart far better than the cosine does.
  const bool within_limit = glm::dot(heading, wanted) > 0 &&
                            std::abs(cross(heading, wanted)) <= airframe.full_turn_left.y;
  return within_limit ? wanted : turned(airframe, heading, side_of(heading, wanted));
}

// The steps of a steady turn are the sides of a regular polygon, and the step just flown is one.
Vec2 turn_centre(const Airframe& airframe, const Pose& pose, Side side) {
  const Vec2 middle_of_step = pose.position - pose.heading * (airframe.step / 2);
  return middle_of_step + left_of(pose.heading) * (sign_of(side) * airframe.turn_apothem);
}

}  // namespace pd
