#include "sim/player/partner.hpp"

#include "sim/player/satellite.hpp"

namespace pd {
namespace {

void grant_safety(const World& world, Satellite& satellite) {
  satellite.invulnerable_ticks =
      to_ticks(loadout_of(world, satellite.player).satellite.invulnerable_seconds);
}

void tend_wreck(World& world, Satellite& wreck, Satellite& partner) {
  const PairRules& rules = world.level->two_players;
  const bool near = glm::distance(wreck.motion.to, partner.motion.to) <= rules.revive_distance;
  wreck.revive_ticks = near && !wreck.revived ? wreck.revive_ticks + 1 : 0;
  if (wreck.revive_ticks < to_ticks(rules.revive_seconds)) return;
  wreck.wrecked = false;
  wreck.revived = true;
  wreck.revive_ticks = 0;
  wreck.hull = 1;
  grant_safety(world, wreck);
  ++partner.deeds.revivals;
  emit(world, wreck, {EventType::satellite_revived});
}

}  // namespace

void add_partner(World& world) {
  const PairRules& rules = world.level->two_players;
  world.difficulty.bombs *= rules.bombs;
  world.difficulty.bomb_speed *= rules.bomb_speed;
  world.difficulty.missiles *= rules.missiles;
  world.difficulty.turret_reload *= rules.turret_reload;
  add_satellite(world);
}

void join_partner(World& world) {
  add_partner(world);
  grant_safety(world, world.satellites.back());
  emit(world, world.satellites.back(), {EventType::player_joined});
}

Player next_target(const World& world, Player last) {
  const auto other = static_cast<Player>((last + 1) % world.satellites.size());
  return world.satellites[other].wrecked ? last : other;
}

void tend_wrecks(World& world) {
  if (world.satellites.size() < 2) return;
  for (Satellite& satellite : world.satellites) {
    Satellite& partner = world.satellites[1 - satellite.player];
    if (satellite.hull > 0 || partner.hull == 0) continue;
    if (satellite.wrecked) {
      tend_wreck(world, satellite, partner);
    } else {
      satellite.wrecked = true;
      emit(world, satellite, {EventType::satellite_wrecked});
    }
  }
}

}  // namespace pd
