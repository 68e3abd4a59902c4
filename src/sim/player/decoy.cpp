#include "sim/player/decoy.hpp"

#include <algorithm>
#include <cmath>

#include "sim/combat/blasts.hpp"
#include "sim/player/satellite.hpp"

namespace pd {
namespace {

// The angle whose chord is this long, or half a turn on an orbit too small for that.
double angle_across(double chord, double radius) {
  const double sine = std::min(chord / (2 * radius), 1.0);
  return 2 * angle_of({std::sqrt(1 - sine * sine), sine});
}

void explode_ghost(World& world, const Satellite& satellite, Vec2 position) {
  const double reach = loadout_of(world, satellite.player).decoy.blast_radius;
  if (reach == 0) return;
  set_off_burst(world, position, reach, satellite.player, Cause::ghost_blast);
  announce_ability(world, Ability::ghost_blast, position, satellite.player);
}

}  // namespace

bool can_drop_decoy(const World& world, Player player) {
  const Satellite& satellite = world.satellites[player];
  const std::int32_t meter = loadout_of(world, player).decoy.meter;
  return meter > 0 && satellite.decoy_charge >= meter && satellite.hull > 0;
}

OrbitPath target_path(const World& world, Player player) {
  OrbitPath path = satellite_path(world, player);
  if (const auto& decoy = world.satellites[player].decoy) path.rider = decoy->orbit;
  return path;
}

void fly_decoy(World& world, Satellite& satellite) {
  if (!satellite.decoy) return;
  Decoy& decoy = *satellite.decoy;
  decoy.orbit = after_one_tick(decoy.orbit);
  decoy.motion.move_to(place_on(world, decoy.orbit));
  if (--decoy.ticks_left > 0 && !satellite.wrecked) return;
  emit(world,
       {.type = EventType::decoy_faded, .position = decoy.motion.to, .player = satellite.player});
  explode_ghost(world, satellite, decoy.motion.to);
  satellite.kit.ghost = {};
  satellite.decoy.reset();
}

void drop_decoy(World& world, Satellite& satellite) {
  if (!can_drop_decoy(world, satellite.player)) return;
  const DecoyRules& rules = loadout_of(world, satellite.player).decoy;
  Orbit orbit = satellite.orbit;
  orbit.angle += std::copysign(angle_across(rules.spring, orbit.units_per_radian()), orbit.rate);
  orbit.target_rate = orbit.rate;
  const Vec2 position = place_on(world, orbit);
  satellite.decoy = Decoy{orbit, still_at(position), to_ticks(rules.seconds)};
  satellite.decoy_charge = 0;
  ++satellite.deeds.decoys;

  const std::int32_t safe_ticks = to_ticks(rules.safe_seconds);
  satellite.invulnerable_ticks = std::max(satellite.invulnerable_ticks, safe_ticks);
  satellite.gun_grace_ticks = std::max(satellite.gun_grace_ticks, safe_ticks);
  emit(world, {.type = EventType::decoy_dropped, .position = position, .player = satellite.player});
  satellite.kit.ghost = {.load = rules.rounds};
  explode_ghost(world, satellite, position);
}

void charge_decoy(World& world, Satellite& satellite, std::int32_t charge) {
  const std::int32_t meter = loadout_of(world, satellite.player).decoy.meter;
  if (satellite.decoy || satellite.decoy_charge >= meter) return;
  satellite.decoy_charge = std::min(satellite.decoy_charge + charge, meter);
  if (satellite.decoy_charge == meter) emit(world, satellite, {EventType::decoy_ready});
}

}  // namespace pd
