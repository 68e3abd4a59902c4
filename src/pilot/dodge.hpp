#pragma once

#include "sim/world.hpp"

namespace pd {

// `wanted`, unless it would fly into a bomb or into a turret shot that has been in sight for
// `reaction_seconds`. Then the throttle that misses by most.
Throttle safe_throttle(const World& world, Throttle wanted, double reaction_seconds);

// Boost while the most pressing bomb is hidden behind the planet, to come round to it.
Throttle hunting_throttle(const World& world);

}  // namespace pd
