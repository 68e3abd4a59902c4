// A gunship is a turret that flies. It crosses the line of fire, so it must be led in its turn.

#include "sim/enemies/warship.hpp"

namespace pd {
namespace {

void enter_gunship(World& world, Enemy& gunship) {
  gunship.state = GunshipState{};
  enter_warship(world, gunship, world.level->gunship.warship);
  mount_gun(world, gunship);
  work_warship(world, gunship, false);
}

Vec2 move_gunship(const World& world, Enemy& gunship) {
  return fly_warship(gunship, world.level->gunship.warship);
}

void work_gunship(World& world, Enemy& gunship) {
  work_warship(world, gunship, has_reached_orbit(gunship));
}

const TurretRules& gunship_gun(const World& world, const Turret& /*gun*/) {
  return world.level->gunship.gun;
}

}  // namespace

extern const EnemyBehaviour gunship_behaviour{.enter = enter_gunship,
                                              .move = move_gunship,
                                              .act = work_gunship,
                                              .gun = gunship_gun,
                                              .entry_share = warship_entry_share,
                                              .explodes = true,
                                              .holds_wave = false};

}  // namespace pd
