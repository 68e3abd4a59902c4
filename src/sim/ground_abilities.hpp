#pragma once

// What the [ground] keys add, but for the gun: repairs from chains, and the moonlet.

#include "sim/world.hpp"

namespace pd {

inline constexpr double moonlet_radius = 17;

// For a hit by the satellite's own shot. Chains mend things only for a moment after one, or thorns
// and a moonlet could keep the shield whole with nobody playing.
void begin_harvest(const World& world, Satellite& satellite);

// For a kill that `links` others led to. A long chain is worth more than as many short ones.
void harvest_chain(World& world, Player player, std::int32_t links);

// `ticks` may fall between two, for drawing.
Vec2 moonlet_position(const Level& level, double ticks);

// During the collisions. It smashes what it meets, and is then dust for a while.
void collide_moonlet(World& world);

}  // namespace pd
