#pragma once

// The drone, the ghost's gun and the ground gun. Each marks the meeting point, as a turret does,
// and then fires at it. They run on the player's own hits and decoys, so none fights alone.

#include "sim/world.hpp"

namespace pd {

inline constexpr double gunner_warning_seconds = 0.3;

// For a hit by the satellite's own shot.
void load_gunners(World& world, Satellite& satellite);

// A late phase of a tick.
void work_gunners(World& world);

// From its satellite. `ticks` may fall between two, for drawing.
Vec2 drone_offset(double ticks);

// The ground gun runs round the surface to stand under its target. Of twins, it guards the one that
// its owner has left.
Vec2 ground_gun_centre(const World& world);
Vec2 ground_gun_muzzle(const World& world);

}  // namespace pd
