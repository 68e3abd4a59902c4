#include "sim/abilities/gunners.hpp"

#include <algorithm>

#include "sim/abilities/gun_abilities.hpp"
#include "sim/abilities/reactions.hpp"
#include "sim/combat/target.hpp"

namespace pd {
namespace {

constexpr double drone_distance = 52;
constexpr double drone_radians_per_second = 2.2;
constexpr double gunner_range = 620;
constexpr double ground_gun_range = 170;  // over the surface
constexpr double ground_gun_height = 10;
constexpr double players_own_cone = 0.985;  // a cosine: what the player aims at is left to them
constexpr std::int32_t gunner_look_ticks = 6;

// Keeps its target while that lasts. An idle gunner looks round only now and then.
std::optional<Target> track(const World& world, Gunner& gunner, Vec2 from, auto will_do) {
  if (gunner.target != 0) return find_target(world, gunner.target);
  if (world.tick % gunner_look_ticks != 0) return std::nullopt;
  return lowest_target(world, from, [&](const Target& target) {
    return will_do(target) && !is_taken(world, target.id);
  });
}

void stand_down(Gunner& gunner) {
  gunner.target = 0;
  gunner.locked_ticks = 0;
}

// Whether it fired.
bool lead_and_fire(World& world, Gunner& gunner, const std::optional<Target>& target, Vec2 from,
                   Player owner, Cause cause) {
  const auto lead = target ? lead_on(world, owner, *target, from) : std::nullopt;
  if (!lead) {
    stand_down(gunner);
    return false;
  }
  gunner.target = target->id;
  gunner.marker = *lead;
  if (++gunner.locked_ticks < to_ticks(gunner_warning_seconds)) return false;
  Shot shot = make_shot(world, ShotKind::ally, from, direction_of(*lead - from), owner);
  shot.target = target->id;
  shot.cause = cause;
  add_extra_shot(world, shot);
  stand_down(gunner);
  return true;
}

void work_escort(World& world, const Satellite& satellite, Gunner& gunner, Vec2 from,
                 std::int32_t cost, Ability ability) {
  if (gunner.load < cost) return;
  const auto target = track(world, gunner, from, [&](const Target& other) {
    const Vec2 at = other.position();
    return glm::distance(from, at) <= gunner_range &&
           glm::dot(satellite.aim, direction_of(at - satellite.motion.to)) < players_own_cone &&
           is_in_sight(world, satellite.player, from, at);
  });
  const Cause cause = ability == Ability::drone ? Cause::drone : Cause::ghost_gun;
  const bool fired = lead_and_fire(world, gunner, target, from, satellite.player, cause);
  if (fired || gunner.target != 0) gunner.barrel = direction_of(gunner.marker - from);
  if (!fired) return;
  gunner.load -= cost;
  announce_ability(world, ability, from, satellite.player);
  if (ability == Ability::drone) trigger(world, Trigger::drone, from, satellite.player);
}

void work_escorts(World& world, Satellite& satellite) {
  const std::int32_t drone_hits = loadout_of(world, satellite.player).tricks.drone_hits;
  Kit& kit = satellite.kit;
  if (satellite.wrecked) stand_down(kit.drone);
  if (drone_hits > 0 && !satellite.wrecked) {
    const Vec2 from = satellite.motion.to + drone_offset(static_cast<double>(world.tick));
    work_escort(world, satellite, kit.drone, from, drone_hits, Ability::drone);
  }
  if (satellite.decoy)
    work_escort(world, satellite, kit.ghost, satellite.decoy->motion.to, 1, Ability::ghost_gun);
}

void work_ground_gun(World& world) {
  const Level& level = *world.level;
  Gunner& gunner = world.abilities.ground_gun;
  if (level.ground.gun_hits == 0 || gunner.load < level.ground.gun_hits) return;
  const Vec2 centre = ground_gun_centre(world);
  const auto target = track(world, gunner, centre, [&](const Target& other) {
    return other.thing != ObjectKind::missile &&
           glm::length(other.position() - centre) <= level.planet.radius + ground_gun_range;
  });
  if (target)
    gunner.barrel = direction_of(gunner.barrel * 4.0 + direction_of(target->position() - centre));
  const Player owner = world.abilities.ground_gun_owner;
  const Vec2 from = ground_gun_muzzle(world);
  if (target && !is_in_sight(world, owner, from, target->position())) {
    gunner.target = target->id;  // still on its way round
  } else if (lead_and_fire(world, gunner, target, from, owner, Cause::ground_gun)) {
    gunner.load -= level.ground.gun_hits;
    announce_ability(world, Ability::ground_gun, from, owner);
    trigger(world, Trigger::ground_gun, from, owner);
  }
}

void add_load(Gunner& gunner, std::int32_t hits_a_round) {
  gunner.load = std::min(gunner.load + 1, hits_a_round * max_rounds_held);
}

}  // namespace

void load_gunners(World& world, Satellite& satellite) {
  const Level& level = *world.level;
  add_load(satellite.kit.drone, loadout_of(world, satellite.player).tricks.drone_hits);
  add_load(world.abilities.ground_gun, level.ground.gun_hits);
  if (level.ground.gun_hits > 0) world.abilities.ground_gun_owner = satellite.player;
}

void work_gunners(World& world) {
  for (Satellite& satellite : world.satellites) work_escorts(world, satellite);
  work_ground_gun(world);
}

Vec2 drone_offset(double ticks) {
  return unit_at(wrapped(ticks * tick_seconds * drone_radians_per_second)) * drone_distance;
}

Vec2 ground_gun_centre(const World& world) {
  return centre_under(*world.level, -world.satellites[world.abilities.ground_gun_owner].motion.to);
}

Vec2 ground_gun_muzzle(const World& world) {
  const GunRules& gun = loadout_of(world, world.abilities.ground_gun_owner).gun;
  return ground_gun_centre(world) +
         world.abilities.ground_gun.barrel *
             (world.level->planet.radius + gun.shot_radius + ground_gun_height);
}

}  // namespace pd
