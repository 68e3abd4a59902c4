#include "sim/enemies/missile.hpp"

#include "math/trig.hpp"
#include "sim/player/partner.hpp"
#include "sim/world.hpp"

namespace pd {
namespace {

// The alarm is re-armed this much farther out than it sounds, so that it does not stutter.
constexpr double alarm_reset_factor = 1.25;

void sound_alarm(World& world, Missile& missile) {
  const double distance =
      glm::distance(missile.motion.to, world.satellites[missile.target].motion.to);
  const double alarm_distance = world.level->missile.closing_distance;
  if (!missile.closing && distance < alarm_distance) {
    missile.closing = true;
    emit(world, event_for(EventType::missile_closing, missile));
  } else if (distance > alarm_distance * alarm_reset_factor) {
    missile.closing = false;
  }
}

void fly_missile(const World& world, Missile& missile, Obstacles keep_outs) {
  const SteeringLaw law =
      guidance_of(world) == Guidance::lead ? SteeringLaw::lead : SteeringLaw::tangent;
  const double reach =
      world.level->missile.radius + loadout_of(world, missile.target).satellite.radius;
  fly(missile.seeker, law, target_path(world, missile.target), reach, keep_outs);
  missile.motion.move_to(missile.seeker.pose.position);
  missile.heading = missile.seeker.pose.heading;
  if (missile.ticks_since_override >= 0) ++missile.ticks_since_override;
  if (missile.seeker.overridden) missile.ticks_since_override = 0;
}

}  // namespace

Event event_for(EventType type, const Missile& missile) {
  return {type, missile.id, missile.motion.to, 0, 0, EnemyKind::missile, missile.target};
}

bool launch_missile(World& world, Id id, Vec2 position) {
  return launch_missile(world, id, position, next_target(world, world.missiles_target));
}

bool launch_missile(World& world, Id id, Vec2 position, Player target, double pace) {
  if (world.missiles.size() >= max_missiles) return false;
  const MissileRules& rules = world.level->missile;
  const Airframe airframe = make_airframe(
      rules.speed * pace, to_radians(rules.turn_degrees_per_second * pace), tick_seconds);
  const Satellite& satellite = world.satellites[target];
  const Decoy* decoy = lure_of(world, target);
  const Vec2 heading =
      direction_of((decoy != nullptr ? decoy->motion : satellite.motion).to - position);
  const auto seeker =
      launch_seeker(airframe, position, heading, LastingBodies::keep_outs(world, 0).all());
  if (!seeker) return false;
  world.missiles_target = target;
  world.missiles.push_back({.id = id,
                            .motion = still_at(position),
                            .heading = seeker->pose.heading,
                            .fuel_ticks = to_ticks(rules.fuel_seconds),
                            .target = target,
                            .pace = pace,
                            .seeker = *seeker});
  emit(world, event_for(EventType::missile_launched, world.missiles.back()));
  return true;
}

double speed_of(const World& world, const Missile& missile) {
  return world.level->missile.speed * missile.pace;
}

void fly_missiles(World& world) {
  // The moon has made this tick's move already, and the missiles have yet to.
  const LastingBodies keep_outs = LastingBodies::keep_outs(world, -tick_seconds);
  for (Missile& missile : world.missiles) {
    if (missile.fuel_ticks == 0) {
      missile.gone = true;
      emit(world, event_for(EventType::missile_spent, missile));
      continue;
    }
    --missile.fuel_ticks;
    if (world.satellites[missile.target].wrecked)
      missile.target = next_target(world, missile.target);
    fly_missile(world, missile, keep_outs.all());
    sound_alarm(world, missile);
  }
}

void hash_into(Hasher& hasher, const Missile& missile) {
  const Seeker& seeker = missile.seeker;
  hasher.add(missile.id, missile.fuel_ticks, seeker.pose.position, seeker.pose.heading,
             seeker.outturned, seeker.last_swerve, seeker.steady_ticks);
  if (missile.target != 0) hasher.add(missile.target);
  if (seeker.escape) hasher.add(seeker.escape->side, seeker.escape->turn_ticks);
}

}  // namespace pd
