#pragma once

#include <optional>

#include "sim/world.hpp"

namespace pd {

// Moves the ghost, after the moon has moved, and lets it fade.
void fly_decoy(World& world, Satellite& satellite);

// Releases a ghost, or hops. Does nothing unless the meter is full.
void drop_decoy(World& world, Satellite& satellite);

// The same for a satellite that has no gun, and throws its ghost along its aim.
void throw_decoy(World& world, Satellite& satellite);

// What a ghost thrown along `aim` would land on, if anything.
std::optional<Vec2> throw_target(const World& world, Player player, Vec2 aim);

// The size of the other orbit, for a satellite that hops.
double hop_radius(const World& world, Player player);

// The meter does not fill while a ghost is out, or one decoy could pay for the next.
void charge_decoy(World& world, Satellite& satellite, std::int32_t charge);

}  // namespace pd
