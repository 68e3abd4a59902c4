#pragma once

// The one way in which anything on the enemy's side is harmed and paid for.

#include <cstddef>
#include <cstdint>

#include "sim/combat/contact.hpp"
#include "sim/world.hpp"

namespace pd {

// Applies a hit to a bomb, missile, turret or enemy, and says what it did. It takes the victim's
// place in its list, because a cluster's pieces may move the bombs in memory.
HitEffect strike(World& world, ObjectKind victim, std::size_t index, const Hit& hit);

// Strikes all that is within `reach` of the hit, but `spared`, and returns how many it destroyed.
std::int32_t strike_within(World& world, double reach, const Hit& hit, Id spared = 0);

// After the burst of one of the enemy's shells or missiles has taken so many.
void count_burst(World& world, const Hit& hit, std::int32_t taken);

// Pays `points`, before the multiplier, for what `death` tells of, and announces it. Only a kill
// that no hit makes needs this.
void count_kill(World& world, Event death, const Hit& hit, std::int64_t points);

}  // namespace pd
