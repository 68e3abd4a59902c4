#pragma once

#include "sim/world.hpp"

namespace pd {

// For the next player.
void add_satellite(World& world);

void fly_satellite(World& world, Satellite& satellite, Throttle throttle);

// A new shot starts at the satellite's centre and first moves in the next tick.
void work_gun(World& world, Satellite& satellite, Input input);

// Costs one hull, unless the satellite is invulnerable.
void hurt_satellite(World& world, Satellite& satellite, Id cause, EnemyKind kind, HarmWay way);

// By a missile. Does nothing while the gun is out or has just come back.
void knock_out_gun(World& world, Satellite& satellite, Id missile);

// Where an orbit round the satellite's centre, the planet or the moon, is now.
Vec2 place_on(const World& world, const Orbit& orbit);

// Keeps the angle small, so that precision does not fade over a long game.
Orbit after_one_tick(const Orbit& orbit);

}  // namespace pd
