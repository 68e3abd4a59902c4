#pragma once

// A hulk is large and slow. The player's gun barely scratches it, and the enemy's own fire breaks
// it at once.

#include "sim/world.hpp"

namespace pd {

// The one that will land first, or null if there is none.
const Enemy* pressing_hulk(const World& world);

double seconds_to_landing(const World& world, const Enemy& enemy);

}  // namespace pd
