#include "sim/foresight/missile_course.hpp"

#include <algorithm>

#include "guidance/steering.hpp"

namespace pd {
namespace {

constexpr double course_slack = 4;        // units, for what the long strides leave out
constexpr double widest_stride_turn = 1;  // radians

bool is_swallowed(const World& world, Vec2 position, double seconds) {
  const auto swallows = world.boss ? script_of(*world.boss).swallows_missile : nullptr;
  return swallows != nullptr && swallows(world, position, seconds);
}

}  // namespace

MissileCourse::MissileCourse(const World& world, const Missile& missile)
    : world_(&world),
      airframe_(make_airframe(
          speed_of(world, missile),
          std::min(to_radians(world.level->missile.turn_degrees_per_second * missile.pace),
                   widest_stride_turn / stride_seconds),
          stride_seconds)),
      pose_{missile.motion.to, missile.heading},
      reach_(world.level->missile.radius + loadout_of(world, missile.target).satellite.radius),
      leads_(guidance_of(world) == Guidance::lead || missile.seeker.outturned),
      fuel_seconds_(to_seconds(missile.fuel_ticks)) {}

Motion MissileCourse::advance(const OrbitPath& target) {
  const LastingBodies bodies = LastingBodies::keep_outs(*world_, seconds());
  const Obstacles keep_outs = bodies.all();

  const Steering steering =
      leads_ ? steer_lead(airframe_, pose_, target, reach_, keep_outs)
             : steer_tangent(airframe_, pose_, target.after(stride_seconds / 2).position(), reach_,
                             keep_outs);
  const Vec2 from = pose_.position;
  pose_ = advanced(airframe_, from, steering.heading);
  ++strides_;
  return {from, pose_.position};
}

double seconds_to_missile(const World& world, const Missile& missile, const OrbitPath& path,
                          double until) {
  const Decoy* decoy = lure_of(world, missile.target);
  const double reach = world.level->missile.radius +
                       loadout_of(world, missile.target).satellite.radius + course_slack;
  const double decoy_seconds = decoy != nullptr ? to_seconds(decoy->ticks_left) : 0;
  const OrbitPath ghost = target_path(world, missile.target);
  MissileCourse course(world, missile);
  Motion own = still_at(path.position());
  while (course.seconds() < until && !course.is_spent()) {
    const double from = course.seconds();
    const Motion move = course.advance((from < decoy_seconds ? ghost : path).after(from));
    own.move_to(path.after(course.seconds()).position());
    if (const auto share = first_contact(move, own, reach)) {
      return from + *share * MissileCourse::stride_seconds;
    }
    if (is_swallowed(world, move.to, course.seconds())) break;
  }
  return never_seconds;
}

}  // namespace pd
