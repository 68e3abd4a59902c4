#include "guidance/seeker.hpp"

#include <cmath>
#include <cstdint>

#include "math/trig.hpp"

namespace pd {
namespace {

constexpr std::int32_t launch_headings_per_side = 12;

// A turn of more than this share of the limit is a swerve. Swerves change side at most this often.
constexpr double swerve_share = 0.15;
constexpr double steady_seconds = 0.2;

std::optional<Side> swerve_onto(const Seeker& seeker, Vec2 heading) {
  const double sine = std::abs(cross(seeker.pose.heading, heading));
  if (sine <= swerve_share * seeker.airframe.full_turn_left.y) return std::nullopt;
  return side_of(seeker.pose.heading, heading);
}

// Every rule has an edge, and a missile on one could be sent left and right on alternate ticks.
Vec2 without_shiver(const Seeker& seeker, Vec2 heading) {
  const bool too_soon =
      seeker.steady_ticks > 0 && swerve_onto(seeker, heading) == opposite(seeker.last_swerve);
  return too_soon ? seeker.pose.heading : heading;
}

void note_swerve(Seeker& seeker, Vec2 heading) {
  if (seeker.steady_ticks > 0) --seeker.steady_ticks;
  if (swerve_onto(seeker, heading) != opposite(seeker.last_swerve)) return;
  seeker.last_swerve = opposite(seeker.last_swerve);
  seeker.steady_ticks = static_cast<std::int32_t>(steady_seconds / seeker.airframe.step_seconds);
}

// Chasing cannot hold the tail of a target that circles tighter than the missile can turn: pass
// after pass misses in the same way. So after one such pass the missile leads.
bool is_outturned(const Seeker& seeker, const OrbitPath& target) {
  const double turn_radius = seeker.airframe.turn_radius;
  if (target.rider.radius >= turn_radius || target.rider.rate == 0) return false;
  const Vec2 offset = seeker.steering.aim - seeker.pose.position;
  return glm::dot(offset, seeker.pose.heading) < 0 && glm::length(offset) < 2 * turn_radius;
}

}  // namespace

std::optional<Seeker> launch_seeker(const Airframe& airframe, Vec2 position, Vec2 heading,
                                    Obstacles obstacles) {
  const bool has_direction = std::abs(length_squared(heading) - 1) < 1e-6;
  if (!has_direction || !std::isfinite(length_squared(position)) || airframe.step <= 0) return {};
  for (std::int32_t notch = 0; notch <= launch_headings_per_side; ++notch) {
    for (const Side side : {Side::left, Side::right}) {
      const double turn = sign_of(side) * pi * notch / launch_headings_per_side;
      const Pose pose{position, rotated(heading, unit_at(turn))};
      if (const auto escape = find_escape(airframe, pose, obstacles)) {
        return Seeker{.airframe = airframe,
                      .pose = pose,
                      .escape = *escape,
                      .steering = {.heading = pose.heading, .aim = position}};
      }
    }
  }
  return std::nullopt;
}

void fly(Seeker& seeker, SteeringLaw law, const OrbitPath& target, double reach,
         Obstacles obstacles) {
  const Airframe& airframe = seeker.airframe;
  seeker.steering = law == SteeringLaw::lead || seeker.outturned
                        ? steer_lead(airframe, seeker.pose, target, reach, obstacles)
                        : steer_tangent(airframe, seeker.pose, target.position(), reach, obstacles);
  seeker.outturned = seeker.outturned || is_outturned(seeker, target);

  const Vec2 wanted = without_shiver(seeker, seeker.steering.heading);
  const GuardedHeading guarded = guard(airframe, seeker.pose, seeker.escape, wanted, obstacles);
  note_swerve(seeker, guarded.heading);
  seeker.pose = advanced(airframe, seeker.pose.position, guarded.heading);
  seeker.escape = guarded.escape;
  seeker.overridden = guarded.overridden;
}

}  // namespace pd
