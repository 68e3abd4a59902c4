#include "sim/turret_aim.hpp"

#include <algorithm>
#include <array>

#include "guidance/intercept_path.hpp"
#include "guidance/obstacle.hpp"
#include "sim/world.hpp"

namespace pd {
namespace {

// When a flight first comes within `margin` of the planet, or of the moon where it will be then.
double seconds_to_surface(const World& world, const StraightFlight& flight, double margin) {
  std::array<Obstacle, max_obstacles> bodies{{{{}, world.level->planet.radius + margin}}};
  if (world.moon) bodies[1] = {world.moon->orbit, world.level->moon->radius + margin};
  return clear_until(flight, Obstacles(bodies).first(world.moon ? 2 : 1), tick_seconds);
}

// A wide shot at a low satellite can strike it on the way to a mark that it would never reach.
bool strikes_before(double seconds, StraightFlight flight, const OrbitPath& path, double reach) {
  constexpr double slack = 0.01;
  const double error = chord_error(max_acceleration(path), tick_seconds);
  flight.until = seconds;
  const double touch = clear_until(flight, path, reach - 2 * error - slack, tick_seconds);
  return touch < seconds &&
         glm::distance(flight.at(touch).position, path.after(touch).position()) < reach - error;
}

double shot_reach(const World& world, const TurretRules& rules) {
  return world.level->satellite.radius + rules.shot_radius;
}

}  // namespace

Vec2 shot_velocity(const Turret& turret, const TurretRules& rules, Vec2 point) {
  return direction_of(point - turret.position) * rules.shot_speed;
}

Sighting take_sighting(const World& world, const Turret& turret) {
  const TurretRules& rules = rules_of(world, turret);
  const Gun gun{turret.position, rules.shot_speed, rules.max_flight_seconds};
  const OrbitPath path = satellite_path(world, turret.target);
  const PathPoint now = point_on(path, 0);
  const bool by_line = aim_of(world, rules) == Aim::line;

  Sighting sighting;
  sighting.line_lead = intercept_line(gun, now.position, now.velocity, rules.root);
  sighting.meeting = by_line ? sighting.line_lead : intercept_orbit(gun, path);
  if (!sighting.meeting) return sighting;

  const StraightFlight flight{turret.position,
                              shot_velocity(turret, rules, sighting.meeting->point), 0,
                              sighting.meeting->seconds};
  sighting.blocked_seconds = seconds_to_surface(world, flight, rules.shot_radius);
  const bool clear = sighting.blocked_seconds == never_seconds ||
                     (!by_line && strikes_before(sighting.blocked_seconds, flight, path,
                                                 shot_reach(world, rules)));
  sighting.verdict = clear ? ShotVerdict::clear : ShotVerdict::blocked;
  return sighting;
}

bool can_be_dodged(const World& world, const Turret& turret, Vec2 point) {
  const TurretRules& rules = rules_of(world, turret);
  const double reach = shot_reach(world, rules);
  const double reaction = to_seconds(to_ticks(rules.fair_seconds));
  const StraightFlight shot{turret.position, shot_velocity(turret, rules, point)};
  const auto misses = [&](const StraightFlight& flight, const OrbitPath& path) {
    return clear_until(flight, path, reach, tick_seconds) == never_seconds;
  };

  // The shot flies on past its mark, and the orbit may cross its line a second time.
  const double stopped = seconds_to_surface(world, shot, 0);
  const OrbitPath path = satellite_path(world, turret.target);
  if (!misses({shot.start, shot.velocity, 0, std::min(reaction, stopped)}, path)) return false;

  const StraightFlight rest{shot.at(reaction).position, shot.velocity, 0, stopped - reaction};
  OrbitPath dodge = path.after(reaction);
  for (const Throttle throttle : {Throttle::boost, Throttle::brake, Throttle::cruise}) {
    dodge.rider.target_rate = orbit_rate(world.level->satellite, throttle);
    if (throttle != world.satellites[turret.target].throttle && misses(rest, dodge)) return true;
  }
  return false;
}

}  // namespace pd
