// Enemy::orbit holds where it entered, as seen from its planet, and the rate at which it comes to
// wheel.

#include "sim/enemies/descent.hpp"

#include <algorithm>
#include <cmath>

#include "guidance/path.hpp"

namespace pd {
namespace {

constexpr double track_clearance = 10;

}  // namespace

// Just clear of the satellite's orbit, ahead of the moon or behind it.
double descent_bearing(const World& world, double seconds, double drawn, double size) {
  const OrbitPath path = level_path(world);
  if (path.carrier.radius == 0) return drawn;
  const double gap =
      max_radius(path.rider) + loadout_of(world, 0).satellite.radius + size + track_clearance;
  const double sine = std::min(gap / path.carrier.radius, 1.0);
  const double offset = angle_of({std::sqrt(1 - sine * sine), sine});
  return path.carrier.after(seconds + approach_seconds / 2).angle +
         (wrapped(drawn) < 0 ? -offset : offset);
}

void begin_descent(const World& world, Enemy& enemy, double size, double rate) {
  const Orbit moon = level_path(world).carrier;
  const Vec2 centre = moon.radius > 0 ? Vec2{0, 0} : centre_under(*world.level, enemy.motion.to);
  const Vec2 entry = enemy.motion.to - centre;
  enemy.orbit = {glm::length(entry) + size, angle_of(entry), moon.radius > 0 ? moon.rate : rate};
  const double gap = loadout_of(world, 0).satellite.radius + enemy.radius + track_clearance;
  enemy.descent = {centre, moon.radius > 0
                               ? max_radius(level_path(world))
                               : height_clear_of_track(*world.level, enemy.motion.to, gap) - gap};
  if (moon.radius > 0) {
    enemy.descent.veer = centre_under(*world.level, enemy.motion.to);
    enemy.descent.veer_height = moon.radius - max_radius(level_path(world).rider);
  }
  enemy.motion = still_at(centre + enemy.orbit.offset());
}

double descent_pace(const World& world) {
  return world.difficulty.bomb_speed * lap_pace(world);
}

Vec2 descent_position(const Enemy& enemy, double entry_height, double height) {
  const Orbit& entry = enemy.orbit;
  const double age = to_seconds(enemy.age_ticks);
  const double time_to_go = std::max(0.0, 1 - age / approach_seconds);
  const double way_to_go = time_to_go * time_to_go;
  const double wheeled = age - approach_seconds / 2 * (1 - way_to_go);
  const Descent& descent = enemy.descent;
  const double now = std::max(height + (entry.radius - entry_height) * way_to_go, 0.0);
  return descent.centre + descent.veer * std::max(1 - now / descent.veer_height, 0.0) +
         unit_at(wrapped(entry.angle + entry.rate * wheeled)) * now;
}

}  // namespace pd
