#include "pilot/pilot.hpp"

#include <algorithm>

#include "pilot/dodge.hpp"
#include "pilot/targets.hpp"

namespace pd {
namespace {

constexpr std::uint64_t pilot_stream = 0x70696c6f74;  // "pilot": apart from the levels' streams
constexpr std::int32_t glance_ticks = 6;              // between looks at what is coming
constexpr double swing_seconds_per_radian = 0.8;      // prefers a target near the present aim
constexpr double pointer_ease = 0.08;                 // share of the way to the target, each tick
constexpr std::size_t few_bombs = 4;
constexpr double comfortable_range = 440;  // units from the planet
constexpr double ample_seconds = 4;
constexpr double spray_radians_per_second = 2.6;
constexpr double weave_least_seconds = 0.2;
constexpr double weave_most_seconds = 1.5;

// Counts down; true once the time is up.
bool elapsed(std::int32_t& ticks) {
  if (ticks > 0) --ticks;
  return ticks == 0;
}

void weave(Pilot& pilot) {
  if (!elapsed(pilot.throttle_ticks)) return;
  pilot.throttle = static_cast<Throttle>(pilot.random.below(3));
  pilot.throttle_ticks = to_ticks(pilot.random.between(weave_least_seconds, weave_most_seconds));
}

void work_throttle(Pilot& pilot, const World& world, const Limits& limits) {
  if (elapsed(pilot.wanted_ticks)) {
    pilot.wanted = hunting_throttle(world);
    pilot.wanted_ticks = to_ticks(2 * limits.reaction_seconds);  // a reaction late on average
  }
  if (elapsed(pilot.throttle_ticks)) {
    pilot.throttle = safe_throttle(world, pilot.wanted, limits.reaction_seconds);
    pilot.throttle_ticks = glance_ticks;
  }
}

void draw_error(Pilot& pilot, const Limits& limits) {
  pilot.error = to_radians(limits.error_degrees) * pilot.random.bell();
}

// While the sky is quiet and the wave has time to run, a closer shot is a surer one.
bool can_wait_for(const Target& threat, const World& world) {
  return world.bombs.size() <= few_bombs && world.missiles.empty() &&
         world.tick < world.waves.end_tick && threat.seconds_to_harm > ample_seconds &&
         glm::length(threat.position) > comfortable_range;
}

// With an empty sky, a turret that has locked on is worth the shots.
Id choose_target(const Pilot& pilot, const World& world) {
  if (const auto threat = most_pressing(world, unit_at(pilot.aim), swing_seconds_per_radian)) {
    return threat->id == pilot.target || !can_wait_for(*threat, world) ? threat->id : 0;
  }
  if (!world.bombs.empty() || !world.missiles.empty()) return 0;
  for (const Turret& turret : world.turrets) {
    if (turret.marker) return turret.id;
  }
  return 0;
}

// Between shots the pilot thinks again. A change of mind costs a reaction time.
void review_target(Pilot& pilot, const World& world, const Limits& limits) {
  const Id choice = choose_target(pilot, world);
  if (choice == pilot.target) return;
  pilot.target = choice;
  pilot.noticing_ticks = choice == 0 ? 0 : to_ticks(limits.reaction_seconds);
  draw_error(pilot, limits);
}

// True once the aim is where the pilot believes that it should be.
bool swing_toward(Pilot& pilot, Vec2 offset, const Limits& limits) {
  const double most = to_radians(limits.aim_degrees_per_second) * tick_seconds;
  const double turn = wrapped(angle_of(offset) + pilot.error - pilot.aim);
  pilot.aim = wrapped(pilot.aim + std::clamp(turn, -most, most));
  pilot.range += (glm::length(offset) - pilot.range) * pointer_ease;
  return std::abs(turn) <= most;
}

// Notice, swing, fire, watch the shot, think again. Returns whether to fire.
bool work_gun(Pilot& pilot, const World& world, const Limits& limits) {
  if (pilot.watching_ticks > 0 && elapsed(pilot.watching_ticks))
    review_target(pilot, world, limits);
  if (!elapsed(pilot.noticing_ticks)) return false;

  const auto target = find_target(world, pilot.target);
  const auto lead = target ? clear_lead(world, *target) : std::nullopt;
  if (!lead) {
    if (pilot.watching_ticks == 0 && world.tick % glance_ticks == 0)
      review_target(pilot, world, limits);
    return false;
  }
  const bool on_aim = swing_toward(pilot, *lead - world.satellites[0].motion.to, limits);
  if (!on_aim || pilot.watching_ticks > 0 || !can_fire(world)) return false;
  pilot.watching_ticks = to_ticks(limits.reaction_seconds);
  draw_error(pilot, limits);
  return true;
}

}  // namespace

Pilot make_pilot(PilotKind kind, std::uint64_t seed) {
  return {.kind = kind, .random = random_stream(seed, pilot_stream)};
}

Input fly(Pilot& pilot, const World& world) {
  bool fire = false;
  switch (pilot.kind) {
    case PilotKind::idle:
      break;
    case PilotKind::weave:
      weave(pilot);
      break;
    case PilotKind::spray:
      pilot.aim = wrapped(pilot.aim + spray_radians_per_second * tick_seconds);
      fire = true;
      break;
    case PilotKind::novice:
    case PilotKind::average:
    case PilotKind::expert:
      work_throttle(pilot, world, limits_of(pilot.kind));
      fire = work_gun(pilot, world, limits_of(pilot.kind));
      break;
  }
  pilot.pointer = world.satellites[0].motion.to + unit_at(pilot.aim) * pilot.range;
  return {aim_at_angle(pilot.aim), pilot.throttle, fire};
}

}  // namespace pd
