#include "sim/abilities/abilities.hpp"

#include "sim/world.hpp"

namespace pd {
namespace {

// So that a level without abilities hashes as it always has.
void hash_if_any(Hasher& hasher, auto... values) {
  if ((... || (values != 0))) hasher.add(values...);
}

void hash_gunner(Hasher& hasher, const Gunner& gunner) {
  hash_if_any(hasher, gunner.load, gunner.target, gunner.locked_ticks);
}

}  // namespace

void announce_ability(World& world, Ability ability, Vec2 position, Player player) {
  emit(world, {.type = EventType::ability_used,
               .position = position,
               .value = static_cast<std::int32_t>(ability),
               .player = player});
}

void add_extra_shot(World& world, Shot shot) {
  if (world.shots.size() >= max_extra_shots) return;
  shot.id = next_id(world);
  world.shots.push_back(shot);
}

void hash_into(Hasher& hasher, const Kit& kit) {
  hash_if_any(hasher, kit.charge_ticks, kit.boost_ticks, kit.bomblet_wait, kit.arc_wait,
              kit.shock_wait, kit.salvage);
  hash_if_any(hasher, kit.decoy_ticks);
  for (const Reflex& reflex : kit.reflexes) {
    hash_if_any(hasher, reflex.wait_ticks);
    if (reflex.triggered) hasher.add(reflex.position);
  }
  hash_gunner(hasher, kit.drone);
  hash_gunner(hasher, kit.ghost);
}

void hash_into(Hasher& hasher, const Abilities& abilities) {
  for (const Trap& trap : abilities.traps)
    hasher.add(trap.offset, trap.ticks_left, trap.owner, trap.bomblet);
  for (const Zone& zone : abilities.zones)
    hasher.add(zone.id, zone.motion.to, zone.ticks_left, zone.hits_left, zone.cause);
  hash_gunner(hasher, abilities.ground_gun);
  if (abilities.ground_gun.load > 0) hasher.add(abilities.ground_gun.barrel);
  hash_if_any(hasher, abilities.ground_gun_owner, abilities.jam_ticks, abilities.powered_until,
              abilities.mending, abilities.moonlet_wait);
}

}  // namespace pd
