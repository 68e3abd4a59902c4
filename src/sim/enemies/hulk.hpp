#pragma once

// A hulk is large and slow. The player's gun barely scratches it, and the enemy's own fire breaks
// it at once. It hangs just off the orbit, sinking a little, and then plunges, but not before the
// player has had their chances.

#include "sim/world.hpp"

namespace pd {

// The one that will land first, or null if there is none.
const Enemy* pressing_hulk(const World& world);

// Whether any is on the field, or is yet to come in this wave.
bool hulks_remain(const World& world);

// Whether one has stopped to wait for a chance. Guns then fire shells, whatever their ammo.
bool is_a_hulk_waiting(const World& world);

// The first is negative once the plunge has begun.
double seconds_to_plunge(const World& world, const Enemy& hulk);
double seconds_to_landing(const World& world, const Enemy& hulk);

}  // namespace pd
