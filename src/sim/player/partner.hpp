#pragma once

// The second player: joining, sharing the enemy's attention, and wrecks.

#include "sim/world.hpp"

namespace pd {

// Adds the second satellite across the orbit. Waves that are planned from now on are larger.
void add_partner(World& world);

// The same in the middle of a level, with a moment of safety.
void join_partner(World& world);

// Whom an enemy goes after next: the other player, if that one is flying, or else the same.
Player next_target(const World& world, Player last);

// A satellite with no hull becomes a wreck while its partner flies on, and may be revived.
void tend_wrecks(World& world);

}  // namespace pd
