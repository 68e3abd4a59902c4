#pragma once

#include "sim/world.hpp"

namespace pd {

void place_satellite(World& world);
void fly_satellite(World& world, Throttle throttle);

// A new shot starts at the satellite's centre and first moves in the next tick.
void work_gun(World& world, Input input);

// By a bomb or a turret shot. Does nothing while the satellite is invulnerable.
void hurt_satellite(World& world, Id cause);

// By a missile. Does nothing while the gun is out or has just come back.
void knock_out_gun(World& world, Id missile);

// Keeps the angle small, so that precision does not fade over a long game.
Orbit after_one_tick(const Orbit& orbit);

}  // namespace pd
