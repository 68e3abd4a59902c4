#include "sim/guns/turret_aim.hpp"

#include <algorithm>

#include "guidance/intercept_path.hpp"
#include "guidance/obstacle.hpp"
#include "sim/world.hpp"

namespace pd {
namespace {

// A wide shot at a low satellite can strike it on the way to a mark that it would never reach.
bool strikes_before(double seconds, StraightFlight flight, const OrbitPath& path, double reach) {
  constexpr double slack = 0.01;
  const double error = chord_error(max_acceleration(path), tick_seconds);
  flight.until = seconds;
  const double touch = clear_until(flight, path, reach - 2 * error - slack, tick_seconds);
  return touch < seconds &&
         glm::distance(flight.at(touch).position, path.after(touch).position()) < reach - error;
}

// Where to meet a satellite that changes to `throttle` as soon as a player can.
std::optional<Intercept> meeting_after_change(const World& world, const Turret& turret,
                                              const Gun& gun, Throttle throttle) {
  const double reaction = rules_of(world, turret).fair_seconds;
  const OrbitPath path = satellite_path(world, turret.target);
  const OrbitPath changed = with_throttle(world, turret.target, path.after(reaction), throttle);
  const auto path_at = [&](double seconds) {
    return seconds < reaction ? point_on(path, seconds) : point_on(changed, seconds - reaction);
  };
  return intercept_path(gun, path_at, std::max(max_acceleration(path), max_acceleration(changed)));
}

StraightFlight flight_to(const World& world, const Turret& turret, const Intercept& meeting) {
  return {turret.position, shot_velocity(turret, rules_of(world, turret), meeting.point), 0,
          meeting.seconds};
}

// One shot for each throttle but the open one. The volley waits unless both get there.
Sighting sight_bracket(const World& world, const Turret& turret, const Gun& gun, Throttle open) {
  const auto closed = [&](std::size_t after) {
    return all_throttles[(static_cast<std::size_t>(open) + after) % all_throttles.size()];
  };
  const auto first = meeting_after_change(world, turret, gun, closed(1));
  const auto second = meeting_after_change(world, turret, gun, closed(2));
  if (!first || !second) return {};
  const auto stop_of = [&](const Intercept& meeting) {
    return seconds_to_surface(world, flight_to(world, turret, meeting),
                              rules_of(world, turret).shot_radius, Cover::standing);
  };
  const double first_stop = stop_of(*first);
  const double second_stop = stop_of(*second);
  const double stop = std::min(first_stop, second_stop);
  const bool in_order = first_stop <= second_stop;  // `meeting` is the blocked one, if one is
  return {.verdict = stop == never_seconds ? ShotVerdict::clear : ShotVerdict::blocked,
          .meeting = in_order ? first : second,
          .second_meeting = in_order ? second : first,
          .blocked_seconds = stop};
}

}  // namespace

Vec2 shot_velocity(const Turret& turret, const TurretRules& rules, Vec2 point) {
  return direction_of(point - turret.position) * rules.shot_speed;
}

Sighting take_sighting(const World& world, const Turret& turret) {
  const TurretRules& rules = rules_of(world, turret);
  const Gun gun{turret.position, rules.shot_speed, rules.max_flight_seconds};
  // A ghost has no throttle to bracket.
  if (turret.open && lure_of(world, turret.target) == nullptr) {
    return sight_bracket(world, turret, gun, *turret.open);
  }
  const OrbitPath path = target_path(world, turret.target);
  const PathPoint now = point_on(path, 0);
  const bool by_line = aim_of(world, rules) == Aim::line;

  Sighting sighting;
  sighting.line_lead = intercept_line(gun, now.position, now.velocity, rules.root);
  sighting.meeting = by_line ? sighting.line_lead : intercept_orbit(gun, path);
  if (!sighting.meeting) return sighting;

  const StraightFlight flight = flight_to(world, turret, *sighting.meeting);
  const double reach = loadout_of(world, turret.target).satellite.radius + rules.shot_radius;
  sighting.blocked_seconds = seconds_to_surface(world, flight, rules.shot_radius, Cover::standing);
  const bool clear = sighting.blocked_seconds == never_seconds ||
                     (!by_line && strikes_before(sighting.blocked_seconds, flight, path, reach));
  sighting.verdict = clear ? ShotVerdict::clear : ShotVerdict::blocked;
  return sighting;
}

}  // namespace pd
