// A gunship is a turret that flies. It crosses the line of fire, so it must be led in its turn.

#include "sim/craft.hpp"

namespace pd {
namespace {

void enter_gunship(World& world, Enemy& gunship) {
  enter_craft(world, gunship, world.level->gunship.craft);
  mount_gun(world, gunship);
  work_craft(world, gunship, false);
}

Vec2 move_gunship(const World& world, Enemy& gunship) {
  return fly_craft(gunship, world.level->gunship.craft);
}

void work_gunship(World& world, Enemy& gunship) {
  work_craft(world, gunship, has_reached_orbit(gunship));
}

const TurretRules& gunship_gun(const World& world, const Turret& /*gun*/) {
  return world.level->gunship.gun;
}

}  // namespace

extern const EnemyBehaviour gunship_behaviour{.enter = enter_gunship,
                                              .move = move_gunship,
                                              .act = work_gunship,
                                              .gun = gunship_gun,
                                              .explodes = true,
                                              .holds_wave = false};

}  // namespace pd
