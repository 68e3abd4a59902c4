#pragma once

// What reactions leave on the field: shells in the air, mines, fire, frost, wells and things in
// orbit.

#include "sim/world.hpp"

namespace pd {

// During the collisions.
void work_zones(World& world);

// Strikes once whatever a shot could harm within `reach` of the line, and any mote.
void burn_along(World& world, const Motion& line, double reach, Player owner, Cause cause);

}  // namespace pd
