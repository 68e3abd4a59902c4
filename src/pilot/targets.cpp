#include "pilot/targets.hpp"

#include <algorithm>
#include <limits>

#include "guidance/intercept.hpp"

namespace pd {
namespace {

// Longer than any useful shot takes to cross the field.
constexpr double horizon_seconds = 6;

// A missile turns, so a long shot at it is wasted.
constexpr double missile_shot_seconds = 0.45;

bool is_blocked(const World& world, const Motion& flight, double seconds) {
  const Level& level = *world.level;
  if (first_contact(flight, {}, level.planet.radius + level.gun.shot_radius)) return true;
  if (!world.moon) return false;
  const Motion& moon = world.moon->motion;
  const Motion ahead{moon.to, moon.at(1 + seconds * ticks_per_second)};
  return first_contact(flight, ahead, level.moon->radius + level.gun.shot_radius).has_value();
}

Motion straight_on(Vec2 position, Vec2 velocity) {
  return {position, position + velocity * horizon_seconds};
}

}  // namespace

Target target_of(const World& world, const Bomb& bomb) {
  const double height = glm::length(bomb.motion.to) - world.level->planet.radius;
  return {bomb.id, bomb.motion.to, bomb.velocity, bomb.radius, bomb.hits_left, height / bomb.speed};
}

Target target_of(const World& world, const Missile& missile) {
  const MissileRules& rules = world.level->missile;
  const double distance = glm::distance(missile.motion.to, world.satellites[0].motion.to);
  return {missile.id, missile.motion.to,     missile.heading * rules.speed, rules.radius,
          1,          distance / rules.speed};
}

std::optional<Target> find_target(const World& world, Id id) {
  for (const Bomb& bomb : world.bombs) {
    if (bomb.id == id) return target_of(world, bomb);
  }
  for (const Missile& missile : world.missiles) {
    if (missile.id == id) return target_of(world, missile);
  }
  for (const Turret& turret : world.turrets) {
    if (turret.id != id || turret.silent_ticks > 0) continue;
    const double radius = rules_of(world, turret).radius;
    return Target{id, turret.position, {0, 0}, radius, turret.hits_left, horizon_seconds};
  }
  return std::nullopt;
}

std::optional<Vec2> clear_lead(const World& world, const Target& target) {
  const Gun gun{world.satellites[0].motion.to, world.level->gun.shot_speed, horizon_seconds};
  const auto meeting = intercept_line(gun, target.position, target.velocity);
  if (!meeting || !in_field(meeting->point)) return std::nullopt;
  if (is_blocked(world, {gun.muzzle, meeting->point}, meeting->seconds)) return std::nullopt;
  return meeting->point;
}

bool is_doomed(const World& world, const Target& target) {
  const Motion path = straight_on(target.position, target.velocity);
  const double reach = target.radius + world.level->gun.shot_radius;
  const auto on_course = [&](const Shot& shot) {
    return first_contact(straight_on(shot.motion.to, shot.velocity), path, reach).has_value();
  };
  return std::count_if(world.shots.begin(), world.shots.end(), on_course) >= target.hits_left;
}

std::optional<Target> most_pressing(const World& world, Vec2 aim, double seconds_per_radian) {
  const Vec2 muzzle = world.satellites[0].motion.to;
  std::optional<Target> best;
  double best_seconds = std::numeric_limits<double>::infinity();
  const auto consider = [&](const Target& target) {
    if (target.seconds_to_harm >= best_seconds) return;
    // The chord between unit vectors stands in for the angle.
    const double swing = glm::distance(aim, direction_of(target.position - muzzle));
    const double seconds = target.seconds_to_harm + swing * seconds_per_radian;
    if (seconds >= best_seconds || is_doomed(world, target) || !clear_lead(world, target)) return;
    best = target;
    best_seconds = seconds;
  };
  const double missile_range =
      missile_shot_seconds * (world.level->gun.shot_speed + world.level->missile.speed);
  for (const Missile& missile : world.missiles) {
    if (glm::distance(missile.motion.to, muzzle) < missile_range)
      consider(target_of(world, missile));
  }
  for (const Bomb& bomb : world.bombs) consider(target_of(world, bomb));
  return best;
}

}  // namespace pd
