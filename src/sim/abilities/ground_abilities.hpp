#pragma once

// What the [ground] keys add, but for the gun: repairs from chains, and the moonlet.

#include "sim/world.hpp"

namespace pd {

inline constexpr double moonlet_radius = 17;

// A player's own hit powers the mending, the thorns, the moonlet's return and the reactions to
// chains for a few seconds. Otherwise they would hold the planet with nobody playing.
void power_ground(World& world, Player player);
bool is_ground_powered(const World& world);

// For a kill that `links` others led to. A long chain is worth more than as many short ones.
void harvest_chain(World& world, Player player, std::int32_t links);

// `ticks` may fall between two, for drawing.
Vec2 moonlet_position(const Level& level, double ticks);

// During the collisions. It smashes what it meets, and is then dust for a while.
void collide_moonlet(World& world);

}  // namespace pd
