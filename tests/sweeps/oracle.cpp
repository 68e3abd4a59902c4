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

// By Newton's method from the far end, where it cannot fail.
double eccentric_anomaly(double mean, double e) {
  const double lap = 2 * pi * std::floor(mean / (2 * pi));
  double anomaly = pi;
  for (double step = 1; std::abs(step) > 1e-9; anomaly -= step)
    step = (anomaly - e * std::sin(anomaly) - (mean - lap)) / (1 - e * std::cos(anomaly));
  return anomaly;
}

Vec2 on_track(const Level& level, double phase) {
  const ArenaRules& arena = level.arena;
  const double size = level.satellite.orbit_radius;
  if (arena.track == TrackShape::circle) return polar(size, phase);
  const Vec2 along = polar(size, to_radians(arena.tilt_degrees));
  if (arena.track == TrackShape::eight)
    return along * std::cos(phase) + left_of(along) * (arena.lobe_width * std::sin(2 * phase));
  const double e = arena.eccentricity;
  const double anomaly = eccentric_anomaly(phase, e);
  return along * (std::cos(anomaly) - e) +
         left_of(along) * (std::sqrt(1 - e * e) * std::sin(anomaly));
}

// Generous bounds on how many times a circle's speed, and its acceleration, the track can have.
double most_speed(const ArenaRules& arena) {
  if (arena.track == TrackShape::eight) return 1 + 2 * arena.lobe_width;
  return arena.track == TrackShape::ellipse ? 1 / (1 - arena.eccentricity) : 1;
}

double most_acceleration(const ArenaRules& arena) {
  if (arena.track == TrackShape::eight) return 1 + 4 * arena.lobe_width;
  return most_speed(arena) * most_speed(arena);
}

struct Spin {
  double angle;
  double rate;
};

// Holding a throttle that asks for the rate `wanted`.
Spin spin_after(const SatelliteRules& rules, Spin spin, double wanted, double seconds) {
  const double span =
      std::abs(to_radians(rules.degrees_per_second)) * (rules.boost - rules.brake_rate());
  const double change = wanted - spin.rate;
  const double ramp_time = change == 0 ? 0 : rules.ramp_seconds * std::abs(change) / span;
  if (seconds >= ramp_time) return {spin.angle + wanted * seconds - change * ramp_time / 2, wanted};
  const double gained = change * seconds / ramp_time;
  return {spin.angle + (spin.rate + gained / 2) * seconds, spin.rate + gained};
}

double rate_under(const SatelliteRules& rules, Throttle throttle) {
  const double factor = throttle == Throttle::boost ? rules.boost : rules.brake_rate();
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
  return centre + on_track(*world.level, spin.angle);
}

double moon_speed(const Level& level) {
  if (!level.moon) return 0;
  return level.moon->orbit_radius * std::abs(to_radians(level.moon->degrees_per_second));
}

double top_speed(const Level& level) {
  const SatelliteRules& rules = level.satellite;
  return moon_speed(level) + rules.orbit_radius * most_speed(level.arena) *
                                 std::abs(rate_under(rules, Throttle::boost));
}

// How far the satellite's straight moves from tick to tick can be from its orbit.
double stray(const World& world) {
  const SatelliteRules& rules = world.level->satellite;
  const double rate = std::abs(rate_under(rules, Throttle::boost));
  return rules.orbit_radius * most_acceleration(world.level->arena) *
         (rate * rate + rate / rules.ramp_seconds) / (8 * 120 * 120);
}

Vec2 shot_at(const TurretRules& turret, Vec2 point, double seconds) {
  return turret.position + glm::normalize(point - turret.position) * turret.shot_speed * seconds;
}

std::optional<double> first_stop(const World& world, Vec2 start, Vec2 velocity, double radius,
                                 double until) {
  const Level& level = *world.level;
  const auto gap_at = [&](double t) {
    const Vec2 shot = start + velocity * t;
    double gap = never_seconds;
    for (const Disc& body : bodies_at(world, t))
      gap = std::min(gap, glm::distance(shot, body.centre) - body.radius);
    return gap - radius;
  };
  const BeltRules& belt = level.belt;
  const double rock_speed = belt.rocks == 0 ? 0
                                            : (belt.orbit_radius + belt.width) *
                                                  std::abs(to_radians(belt.degrees_per_second));
  return creep(gap_at, glm::length(velocity) + std::max(moon_speed(level), rock_speed), until);
}

std::optional<double> first_touch(const World& world, const TurretShot& shot, Plan plan,
                                  double margin) {
  const Level& level = *world.level;
  const double speed = glm::length(shot.velocity);
  const double reach = level.satellite.radius + shot.radius + margin;
  // No circle reaches past the field's half height, and no track to twice that.
  const double farthest = field_half_height * (level.arena.track == TrackShape::circle ? 1 : 2);
  const double until = (farthest + reach - glm::dot(shot.motion.to, shot.velocity) / speed) / speed;
  const auto gap_at = [&](double t) {
    return glm::distance(shot.motion.to + shot.velocity * t, satellite_at(world, t, plan)) - reach;
  };
  return creep(gap_at, speed + top_speed(level), until);
}

}  // namespace

// A rock's size and its place in the belt are taken as they are; its motion is not.
std::vector<Disc> bodies_at(const World& world, double seconds) {
  const Level& level = *world.level;
  const Vec2 twin = polar(level.arena.twin_distance, to_radians(level.arena.tilt_degrees));
  std::vector<Disc> discs{{twin, level.planet.radius, level.planet.keep_out}};
  if (level.arena.twin_distance > 0)
    discs.push_back({-twin, level.planet.radius, level.planet.keep_out});
  if (level.moon)
    discs.push_back({moon_at(world, seconds), level.moon->radius, level.moon->keep_out});
  if (level.belt.rocks == 0) return discs;
  const Vec2 turn = polar(1, to_radians(level.belt.degrees_per_second) * seconds);
  for (const Body& body : world.bodies) {
    if (body.kind == BodyKind::rock && body.whole)
      discs.push_back({rotated(body.motion.to, turn), body.radius, 0});
  }
  return discs;
}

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
  const std::vector<Disc> bodies = bodies_at(world, 0);
  return std::any_of(bodies.begin(), bodies.end(), [&](const Disc& body) {
    return least_distance(turret.position - body.centre,
                          world.satellites[0].motion.to - body.centre) < body.radius;
  });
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
