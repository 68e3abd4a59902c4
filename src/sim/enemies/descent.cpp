// Enemy::orbit holds where it entered, and the rate at which it comes to wheel.

#include "sim/enemies/descent.hpp"

#include <algorithm>
#include <cmath>

#include "guidance/path.hpp"

namespace pd {
namespace {

constexpr double approach_seconds = 3;
constexpr double highest_slowing = 500;  // so that it stays in the field as it wheels
constexpr double track_clearance = 10;

double slowing_radius(const World& world) {
  const double reach = world.level->shell.burst_radius + world.level->hulk.radius;
  return std::min(max_radius(satellite_path(world)) + reach, highest_slowing);
}

}  // namespace

// Just clear of the satellite's orbit, ahead of the moon or behind it.
double descent_bearing(const World& world, double seconds, double drawn, double size) {
  const OrbitPath path = satellite_path(world);
  if (path.carrier.radius == 0) return drawn;
  const double gap =
      path.rider.radius + loadout_of(world, 0).satellite.radius + size + track_clearance;
  const double sine = std::min(gap / path.carrier.radius, 1.0);
  const double offset = angle_of({std::sqrt(1 - sine * sine), sine});
  return path.carrier.after(seconds + approach_seconds / 2).angle +
         (wrapped(drawn) < 0 ? -offset : offset);
}

void begin_descent(const World& world, Enemy& enemy, double size, double speed, double rate) {
  const Orbit moon = satellite_path(world).carrier;
  enemy.speed = speed * world.difficulty.bomb_speed * lap_pace(world);
  enemy.orbit = {glm::length(enemy.motion.to) + size, angle_of(enemy.motion.to),
                 moon.radius > 0 ? moon.rate : rate};
  enemy.motion = still_at(enemy.orbit.offset());
}

Vec2 descent_position(const World& world, const Enemy& enemy) {
  const Orbit& entry = enemy.orbit;
  const double age = to_seconds(enemy.age_ticks);
  const double to_go = std::max(0.0, 1 - age / approach_seconds);
  const double hurry =
      std::max(0.0, entry.radius - slowing_radius(world) - enemy.speed * approach_seconds);
  const double height = entry.radius - enemy.speed * age - hurry * (1 - to_go * to_go);
  const double wheeled = age - approach_seconds / 2 * (1 - to_go * to_go);
  return unit_at(wrapped(entry.angle + entry.rate * wheeled)) * std::max(height, 0.0);
}

}  // namespace pd
