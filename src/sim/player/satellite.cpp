#include "sim/player/satellite.hpp"

#include <algorithm>
#include <cmath>

#include "sim/abilities/gun_abilities.hpp"
#include "sim/player/decoy.hpp"
#include "sim/player/multiplier.hpp"
#include "sim/player/score.hpp"

namespace pd {
namespace {

void repair_gun(World& world, Satellite& satellite) {
  count_down(satellite.gun_grace_ticks);
  if (satellite.gun_out_ticks > 0 && --satellite.gun_out_ticks == 0) {
    satellite.gun_grace_ticks = to_ticks(world.level->missile.grace_seconds);
    emit(world, satellite, {EventType::gun_restored});
  }
}

void set_throttle(World& world, Satellite& satellite, Throttle throttle) {
  if (throttle == satellite.throttle) return;
  satellite.throttle = throttle;
  satellite.orbit.target_rate = orbit_rate(loadout_of(world, satellite.player).satellite, throttle);
  if (throttle == Throttle::boost) emit(world, satellite, {EventType::boost_started});
  if (throttle == Throttle::brake) emit(world, satellite, {EventType::brake_started});
}

void fire(World& world, Satellite& satellite) {
  const GunRules& gun = loadout_of(world, satellite.player).gun;
  Shot shot = make_shot(world, ShotKind::gun, satellite.motion.to, satellite.aim, satellite.player);
  shot.id = next_id(world);
  prime_shot(world, satellite, shot);
  world.shots.push_back(shot);
  satellite.reload_ticks = to_ticks(gun.reload_seconds);
  satellite.shot_queued = false;
  count_shot_fired(world, satellite.player);
  emit(world, satellite, {EventType::shot_fired, shot.id});
}

bool has_shot_to_spare(const World& world, const Satellite& satellite) {
  return satellite.gun_out_ticks == 0 && !satellite.wrecked &&
         shots_in_hand(world, satellite.player) > 0;
}

// Null unless the satellites circle it.
const Body* ridden_moon(const World& world) {
  return loadout_of(world, 0).satellite.orbits == Centre::moon ? moon_of(world) : nullptr;
}

}  // namespace

double orbit_rate(const SatelliteRules& rules, Throttle throttle) {
  const double cruise = to_radians(rules.degrees_per_second);
  if (throttle == Throttle::cruise) return cruise;
  return cruise * (throttle == Throttle::boost ? rules.boost : rules.brake_rate());
}

OrbitPath satellite_path(const World& world, Player player) {
  const Body* moon = ridden_moon(world);
  return {moon != nullptr ? moon->orbit : Orbit{}, world.satellites[player].orbit};
}

OrbitPath level_path(const World& world) {
  OrbitPath path = satellite_path(world);
  path.rider.radius = world.level->satellite.orbit_radius;
  return path;
}

OrbitPath satellite_path(const World& world, Throttle throttle, Player player) {
  return with_throttle(world, player, satellite_path(world, player), throttle);
}

OrbitPath with_throttle(const World& world, Player player, OrbitPath path, Throttle throttle) {
  path.rider.target_rate = orbit_rate(loadout_of(world, player).satellite, throttle);
  return path;
}

std::int32_t shots_in_hand(const World& world, Player player) {
  const auto is_own = [&](const Shot& shot) { return shot.owner == player && shot.is_aimed(); };
  const auto flying = std::count_if(world.shots.begin(), world.shots.end(), is_own);
  return loadout_of(world, player).gun.shots_in_flight - static_cast<std::int32_t>(flying);
}

bool can_fire(const World& world, Player player) {
  const Satellite& satellite = world.satellites[player];
  if (loadout_of(world, player).decoy.is_thrown()) return can_drop_decoy(world, player);
  return satellite.reload_ticks == 0 && has_shot_to_spare(world, satellite);
}

Vec2 place_on(const World& world, const Orbit& orbit) {
  const Body* moon = ridden_moon(world);
  return (moon != nullptr ? moon->motion.to : Vec2{0, 0}) + orbit.offset();
}

Orbit after_one_tick(const Orbit& orbit) {
  Orbit next = orbit.after(tick_seconds);
  next.angle = wrapped(next.angle);
  return next;
}

void add_satellite(World& world) {
  const auto player = static_cast<Player>(world.satellites.size());
  const SatelliteRules& rules = loadout_of(world, player).satellite;
  const DecoyRules& decoy = loadout_of(world, player).decoy;
  Satellite& satellite = world.satellites.emplace_back(Satellite{.player = player});
  const double cruise = orbit_rate(rules, Throttle::cruise);
  const double ramp = std::abs(cruise) * (rules.boost - rules.brake_rate()) / rules.ramp_seconds;
  satellite.orbit = {
      rules.orbit_radius,          to_radians(rules.start_degrees), cruise, cruise, ramp,
      track_of(world.level->arena)};
  if (player > 0) satellite.orbit.angle = wrapped(world.satellites[0].orbit.angle + pi);
  satellite.motion = still_at(satellite_path(world, player).position());
  satellite.aim = unit_at(satellite.orbit.angle);
  satellite.full_hull = std::max(1, rules.hull + world.difficulty.extra_hull);
  satellite.hull = std::max(1, satellite.full_hull - world.setup.hull_lost[player]);
  satellite.decoy_charge = static_cast<std::int32_t>(std::lround(decoy.meter * decoy.start));
}

void fly_satellite(World& world, Satellite& satellite, Throttle throttle) {
  set_throttle(world, satellite, satellite.wrecked ? Throttle::cruise : throttle);
  satellite.orbit = after_one_tick(satellite.orbit);
  satellite.motion.move_to(place_on(world, satellite.orbit));
  count_down(satellite.invulnerable_ticks);
  count_down(satellite.reload_ticks);
  repair_gun(world, satellite);
  charge_gun(world, satellite);
}

void work_gun(World& world, Satellite& satellite, Input input) {
  const bool pressed = input.fire && !satellite.trigger_held;
  satellite.trigger_held = input.fire;
  satellite.aim = aim_direction(input.aim);

  if (pressed && satellite.gun_out_ticks > 0) {
    emit(world, satellite, {EventType::gun_jammed});
  }
  if (loadout_of(world, satellite.player).decoy.is_thrown()) {
    if (input.fire || input.decoy) throw_decoy(world, satellite);
    return;
  }
  if (!has_shot_to_spare(world, satellite)) {
    satellite.shot_queued = false;
    return;
  }
  satellite.shot_queued |= pressed;
  if ((input.fire || satellite.shot_queued) && satellite.reload_ticks == 0) fire(world, satellite);
}

void hurt_satellite(World& world, Satellite& satellite, Id cause, EnemyKind kind, HarmWay way) {
  if (satellite.invulnerable_ticks > 0 || satellite.hull == 0) return;
  --satellite.hull;
  world.last_harm = {way, kind, satellite.gun_out_ticks > 0};
  satellite.invulnerable_ticks =
      to_ticks(loadout_of(world, satellite.player).satellite.invulnerable_seconds);
  emit(world, satellite,
       {.type = EventType::satellite_hit, .id = cause, .value = satellite.hull, .kind = kind});
  halve_multiplier(world, satellite.player);
}

void knock_out_gun(World& world, Satellite& satellite, Id missile) {
  const std::int32_t ticks = knockout_ticks_of(world);
  if (satellite.gun_out_ticks > 0 || satellite.gun_grace_ticks > 0 || ticks == 0) return;
  satellite.gun_out_ticks = ticks;
  emit(world, satellite,
       {.type = EventType::gun_knocked_out,
        .id = missile,
        .value = ticks,
        .kind = EnemyKind::missile});
}

}  // namespace pd
