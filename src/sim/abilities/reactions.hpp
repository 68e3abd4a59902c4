#pragma once

// Carries out a loadout's reactions. A trigger is only noted, and each reaction responds once in a
// phase of its own and then waits, so no reaction can run away with itself.

#include "sim/world.hpp"

namespace pd {

// A kill that so many others led to is a Trigger::chain.
inline constexpr std::int32_t links_of_a_chain = 2;

void trigger(World& world, Trigger what, Vec2 position, Player player);

// During the collisions.
void work_reactions(World& world);

// The reaction that a shot, blast, zone or kill came from, or null.
const ReactionRules* reaction_of(const World& world, Player player, Cause cause);

}  // namespace pd
