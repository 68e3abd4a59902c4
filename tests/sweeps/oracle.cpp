#include "sweeps/oracle.hpp"

#include <algorithm>
#include <cmath>

namespace pd::oracle {
namespace {

Vec2 polar(double radius, double angle) {
  return {radius * std::cos(angle), radius * std::sin(angle)};
}

// The first time at which `gap`, which shrinks no faster than `speed`, is nearly zero.
template <class GapAt>
std::optional<double> creep(const GapAt& gap_at, double speed, double until) {
  constexpr double nearly_zero = 1e-3;
  for (double t = 0; t <= until;) {
    const double gap = gap_at(t);
    if (gap < nearly_zero) return t;
    t += gap / speed;
  }
  return std::nullopt;
}

struct Spin {
  double angle;
  double rate;
};

// Holding a throttle that asks for the rate `wanted`.
Spin spin_after(const SatelliteRules& rules, Spin spin, double wanted, double seconds) {
  const double span = std::abs(to_radians(rules.degrees_per_second)) * (rules.boost - rules.brake);
  const double change = wanted - spin.rate;
  const double ramp_time = change == 0 ? 0 : rules.ramp_seconds * std::abs(change) / span;
  if (seconds >= ramp_time) return {spin.angle + wanted * seconds - change * ramp_time / 2, wanted};
  const double gained = change * seconds / ramp_time;
  return {spin.angle + (spin.rate + gained / 2) * seconds, spin.rate + gained};
}

double rate_under(const SatelliteRules& rules, Throttle throttle) {
  const double factor = throttle == Throttle::boost ? rules.boost : rules.brake;
  return to_radians(rules.degrees_per_second) * (throttle == Throttle::cruise ? 1 : factor);
}

Vec2 satellite_at(const World& world, double seconds, Plan plan) {
  const SatelliteRules& rules = world.level->satellite;
  const Satellite& satellite = world.satellites[plan.player];
  Spin spin{satellite.orbit.angle, satellite.orbit.rate};
  const double before = std::min(seconds, plan.delay);
  spin = spin_after(rules, spin, rate_under(rules, satellite.throttle), before);
  spin = spin_after(rules, spin, rate_under(rules, plan.throttle), seconds - before);
  const Vec2 centre = rules.orbits == Centre::moon ? moon_at(world, seconds) : Vec2{0, 0};
  return centre + polar(rules.orbit_radius, spin.angle);
}

double moon_speed(const Level& level) {
  if (!level.moon) return 0;
  return level.moon->orbit_radius * std::abs(to_radians(level.moon->degrees_per_second));
}

double top_speed(const Level& level) {
  const SatelliteRules& rules = level.satellite;
  return moon_speed(level) + rules.orbit_radius * std::abs(rate_under(rules, Throttle::boost));
}

// How far the satellite's straight moves from tick to tick can be from its orbit.
double stray(const World& world) {
  const SatelliteRules& rules = world.level->satellite;
  const double rate = std::abs(rate_under(rules, Throttle::boost));
  return rules.orbit_radius * (rate * rate + rate / rules.ramp_seconds) / (8 * 120 * 120);
}

Vec2 shot_at(const TurretRules& turret, Vec2 point, double seconds) {
  return turret.position + glm::normalize(point - turret.position) * turret.shot_speed * seconds;
}

std::optional<double> first_stop(const World& world, Vec2 start, Vec2 velocity, double radius,
                                 double until) {
  const Level& level = *world.level;
  const auto gap_at = [&](double t) {
    const Vec2 shot = start + velocity * t;
    double gap = glm::length(shot) - level.planet.radius;
    if (level.moon)
      gap = std::min(gap, glm::distance(shot, moon_at(world, t)) - level.moon->radius);
    return gap - radius;
  };
  return creep(gap_at, glm::length(velocity) + moon_speed(level), until);
}

std::optional<double> first_touch(const World& world, const TurretShot& shot, Plan plan,
                                  double margin) {
  const Level& level = *world.level;
  const double speed = glm::length(shot.velocity);
  const double reach = level.satellite.radius + shot.radius + margin;
  // No orbit reaches past the field's half height.
  const double until =
      (field_half_height + reach - glm::dot(shot.motion.to, shot.velocity) / speed) / speed;
  const auto gap_at = [&](double t) {
    return glm::distance(shot.motion.to + shot.velocity * t, satellite_at(world, t, plan)) - reach;
  };
  return creep(gap_at, speed + top_speed(level), until);
}

}  // namespace

Vec2 moon_at(const World& world, double seconds) {
  const MoonRules& moon = *world.level->moon;
  const double time = static_cast<double>(world.tick) / 120 + seconds;
  return polar(moon.orbit_radius, to_radians(moon.start_degrees + moon.degrees_per_second * time));
}

Vec2 satellite_at(const World& world, double seconds) {
  return satellite_at(world, seconds, {0, world.satellites[0].throttle, 0});
}

std::optional<Meeting> earliest_meeting(const World& world, const TurretRules& turret, Plan plan) {
  const auto gap_at = [&](double t) {
    return glm::distance(satellite_at(world, t, plan), turret.position) - turret.shot_speed * t;
  };
  const auto seconds =
      creep(gap_at, turret.shot_speed + top_speed(*world.level), turret.max_flight_seconds);
  if (!seconds) return std::nullopt;
  return Meeting{*seconds, satellite_at(world, *seconds, plan)};
}

std::optional<double> stop_on_the_way(const World& world, const TurretRules& turret, Vec2 point,
                                      double margin) {
  return first_stop(
      world, turret.position, glm::normalize(point - turret.position) * turret.shot_speed,
      turret.shot_radius + margin, glm::distance(point, turret.position) / turret.shot_speed);
}

bool flight_is_clear(const World& world, const TurretRules& turret, Vec2 point, double margin) {
  const Level& level = *world.level;
  const auto stopped = stop_on_the_way(world, turret, point, margin);
  if (!stopped) return true;
  const double reach = level.satellite.radius + turret.shot_radius - margin - 2 * stray(world);
  const auto gap_to_satellite = [&](double t) {
    return glm::distance(shot_at(turret, point, t), satellite_at(world, t)) - reach;
  };
  return creep(gap_to_satellite, turret.shot_speed + top_speed(level), *stopped).has_value();
}

bool is_hidden(const World& world, const TurretRules& turret) {
  const auto hides = [&](Vec2 centre, double radius) {
    return least_distance(turret.position - centre, world.satellites[0].motion.to - centre) <
           radius;
  };
  return hides({0, 0}, world.level->planet.radius) ||
         (world.moon && hides(moon_at(world, 0), world.level->moon->radius));
}

bool escapes(const World& world, const TurretShot& shot, Plan plan) {
  const auto touch = first_touch(world, shot, plan, 0);
  return !touch || !in_field(shot.motion.to + shot.velocity * *touch, shot.radius) ||
         first_stop(world, shot.motion.to, shot.velocity, shot.radius, *touch);
}

bool clears(const World& world, const TurretShot& shot, Plan plan, double margin) {
  return !first_touch(world, shot, plan, margin + stray(world));
}

double ideal_missile_seconds(const World& world, Vec2 start) {
  const Level& level = *world.level;
  const double radius = level.planet.keep_out;
  const auto way_to = [&](Vec2 end) {
    const double a = glm::length(start);
    const double b = glm::length(end);
    const double apart = std::abs(std::atan2(cross(start, end), glm::dot(start, end)));
    const double arc = apart - std::acos(radius / a) - std::acos(radius / b);
    if (arc <= 0) return glm::distance(start, end);
    return std::sqrt(a * a - radius * radius) + radius * arc + std::sqrt(b * b - radius * radius);
  };
  const double reach = level.missile.radius + level.satellite.radius;
  const auto gap_at = [&](double t) {
    return way_to(satellite_at(world, t)) - reach - level.missile.speed * t;
  };
  return creep(gap_at, level.missile.speed + top_speed(level), 600).value();
}

double least_distance(Vec2 from, Vec2 to) {
  const Vec2 move = to - from;
  if (move == Vec2{0, 0}) return glm::length(from);
  const double share = std::clamp(-glm::dot(from, move) / glm::dot(move, move), 0.0, 1.0);
  return glm::length(from + move * share);
}

}  // namespace pd::oracle
