#pragma once

#include "sim/world.hpp"

namespace pd {

// The blast of something that `kill` has destroyed. A `reach` of 0 is a bomb's. Returns its id.
Id set_off_blast(World& world, Vec2 centre, const Hit& kill, double reach = 0);

// A blast that no kill led to. Unlike a bomb's, it also destroys missiles.
void set_off_burst(World& world, Vec2 centre, double reach, Player owner, Cause cause,
                   std::int32_t power = 1);

void grow_blasts(World& world);

}  // namespace pd
