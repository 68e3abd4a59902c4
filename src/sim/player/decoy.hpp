#pragma once

#include "sim/world.hpp"

namespace pd {

// Moves the ghost, after the moon has moved, and lets it fade.
void fly_decoy(World& world, Satellite& satellite);

// Does nothing unless the meter is full.
void drop_decoy(World& world, Satellite& satellite);

// The meter does not fill while a ghost is out, or one decoy could pay for the next.
void charge_decoy(World& world, Satellite& satellite, std::int32_t charge);

}  // namespace pd
