#include "sim/player/decoy.hpp"

#include <algorithm>
#include <cmath>

#include "sim/abilities/reactions.hpp"
#include "sim/combat/blasts.hpp"
#include "sim/combat/target.hpp"
#include "sim/player/multiplier.hpp"
#include "sim/player/satellite.hpp"
#include "sim/player/score.hpp"

namespace pd {
namespace {

constexpr double throw_tolerance = 55;  // units to the side of the aim, at which a target is meant
constexpr double blind_throw = 400;     // with no target
constexpr double mote_handicap = 0.06;  // radians, so that a flock does not hide what is behind it
constexpr double least_hop_share = 0.7;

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

void release_ghost(World& world, Satellite& satellite, const Decoy& ghost) {
  const Vec2 position = ghost.motion.to;
  satellite.decoy = ghost;
  emit(world, {.type = EventType::decoy_dropped, .position = position, .player = satellite.player});
  satellite.kit.ghost = {.load = loadout_of(world, satellite.player).decoy.rounds};
  explode_ghost(world, satellite, position);
  trigger(world, Trigger::decoy, position, satellite.player);
}

void spend_meter(const World& world, Satellite& satellite) {
  satellite.decoy_charge = 0;
  ++satellite.deeds.decoys;
  const std::int32_t safe_ticks = to_ticks(loadout_of(world, satellite.player).decoy.safe_seconds);
  satellite.invulnerable_ticks = std::max(satellite.invulnerable_ticks, safe_ticks);
  satellite.gun_grace_ticks = std::max(satellite.gun_grace_ticks, safe_ticks);
}

void recharge(const World& world, Satellite& satellite) {
  const DecoyRules& rules = loadout_of(world, satellite.player).decoy;
  if (rules.recharge_seconds == 0 || satellite.decoy_charge >= rules.meter ||
      ++satellite.kit.decoy_ticks < to_ticks(rules.recharge_seconds))
    return;
  satellite.kit.decoy_ticks = 0;
  ++satellite.decoy_charge;
}

void hop(World& world, Satellite& satellite) {
  const double own = world.level->satellite.orbit_radius;
  emit(world, satellite, {EventType::satellite_hopped});
  satellite.orbit.radius =
      satellite.orbit.radius == own ? hop_radius(world, satellite.player) : own;
  satellite.motion = still_at(place_on(world, satellite.orbit));
  trigger(world, Trigger::decoy, satellite.motion.to, satellite.player);
}

}  // namespace

bool can_drop_decoy(const World& world, Player player) {
  const Satellite& satellite = world.satellites[player];
  const DecoyRules& rules = loadout_of(world, player).decoy;
  const bool knocked_out = rules.is_thrown() && satellite.gun_out_ticks > 0;
  return rules.meter > 0 && satellite.decoy_charge >= rules.meter && satellite.hull > 0 &&
         !knocked_out;
}

const Decoy* lure_of(const World& world, Player player) {
  const std::optional<Decoy>& decoy = world.satellites[player].decoy;
  return decoy && !(decoy->thrown && world.boss) ? &*decoy : nullptr;
}

OrbitPath target_path(const World& world, Player player) {
  OrbitPath path = satellite_path(world, player);
  const Decoy* decoy = lure_of(world, player);
  if (decoy == nullptr) return path;
  return {decoy->thrown ? Orbit{} : path.carrier, decoy->orbit};
}

double hop_radius(const World& world, Player player) {
  const Level& level = *world.level;
  const OrbitPath path = level_path(world);
  const double hop = loadout_of(world, player).decoy.hop;
  const double keep_out =
      path.carrier.radius > 0 && level.moon ? level.moon->keep_out : level.planet.keep_out;
  const double room = path.rider.radius - keep_out / bounds_of(path.rider.track).nearest;
  const bool goes_down = !has_twins(level) && room >= least_hop_share * hop;
  return path.rider.radius + (goes_down ? -std::min(hop, room) : hop);
}

std::optional<Vec2> throw_target(const World& world, Player player, Vec2 aim) {
  const Vec2 from = world.satellites[player].motion.to;
  std::optional<Vec2> best;
  double least = no_target;
  const auto consider = [&](Vec2 at, double radius, double handicap) {
    const double ahead = glm::dot(aim, at - from);
    const double aside = std::abs(cross(aim, at - from));
    if (ahead <= 0 || aside > radius + throw_tolerance || !in_field(at)) return;
    const double cost = aside / ahead + handicap;
    if (cost >= least) return;
    least = cost;
    best = at;
  };
  for_each_target(world, from, [&](const Target& t) { consider(t.position(), t.radius, 0); });
  for (const Enemy& enemy : world.enemies) {
    if (!info_of(enemy.kind).big_game) continue;
    consider(enemy.motion.to, enemy.radius, enemy.kind == EnemyKind::mote ? mote_handicap : 0);
  }
  return best;
}

void fly_decoy(World& world, Satellite& satellite) {
  recharge(world, satellite);
  if (!satellite.decoy) return;
  Decoy& decoy = *satellite.decoy;
  if (!decoy.thrown) {
    decoy.orbit = after_one_tick(decoy.orbit);
    decoy.motion.move_to(place_on(world, decoy.orbit));
  }
  if (--decoy.ticks_left > 0 && !satellite.wrecked) return;
  emit(world,
       {.type = EventType::decoy_faded, .position = decoy.motion.to, .player = satellite.player});
  explode_ghost(world, satellite, decoy.motion.to);
  satellite.kit.ghost = {};
  satellite.decoy.reset();
}

void drop_decoy(World& world, Satellite& satellite) {
  const DecoyRules& rules = loadout_of(world, satellite.player).decoy;
  if (rules.is_thrown() || !can_drop_decoy(world, satellite.player)) return;
  spend_meter(world, satellite);
  if (rules.hops()) return hop(world, satellite);
  Orbit orbit = satellite.orbit;
  orbit.angle += std::copysign(angle_across(rules.spring, orbit.units_per_radian()), orbit.rate);
  orbit.target_rate = orbit.rate;
  release_ghost(world, satellite,
                {orbit, still_at(place_on(world, orbit)), to_ticks(rules.seconds)});
}

void throw_decoy(World& world, Satellite& satellite) {
  const Player player = satellite.player;
  if (!can_drop_decoy(world, player)) return;
  const Loadout& own = loadout_of(world, player);
  const std::optional<Vec2> target = throw_target(world, player, satellite.aim);
  const Vec2 corner{field_half_width, field_half_height};
  const Vec2 point = glm::clamp(target.value_or(satellite.motion.to + satellite.aim * blind_throw),
                                -corner, corner);
  spend_meter(world, satellite);
  release_ghost(
      world, satellite,
      {{glm::length(point), angle_of(point)}, still_at(point), to_ticks(own.decoy.seconds), true});
  set_off_burst(world, point, own.decoy.throw_radius, player, Cause::gun, own.gun.power);
  count_shot_fired(world, player);
  if (!target) return count_miss(world, player);
  count_shot_hit(world, player);
  reward_hit(world, player, point);
}

void charge_decoy(World& world, Satellite& satellite, std::int32_t charge) {
  const std::int32_t meter = loadout_of(world, satellite.player).decoy.meter;
  if (satellite.decoy || satellite.decoy_charge >= meter) return;
  satellite.decoy_charge = std::min(satellite.decoy_charge + charge, meter);
  if (satellite.decoy_charge == meter) emit(world, satellite, {EventType::decoy_ready});
}

}  // namespace pd
