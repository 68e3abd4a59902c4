#pragma once

// Two duellists face each other along a line that crosses the orbit and clears the planet. Each has
// a buckler that only the other's shot breaks, so the player puts the mark on that line.

#include "sim/world.hpp"

namespace pd {

// They are sides 0 and 1. Gun number `side` is that one's rapier, and `side + 2` its pistol.
inline constexpr std::int32_t duellists = 2;

Vec2 duellist_position(const World& world, std::int32_t side, double seconds_ahead = 0);

// Null while it has none.
const Enemy* buckler_of(const World& world, std::int32_t side);

// The rapier that will fire next, or null while neither is awake.
const Turret* next_rapier(const World& world);

// Whether that rapier's shot at `mark` would go on into the rival's buckler, if it left in `delay`
// seconds.
bool runs_rival_through(const World& world, const Turret& rapier, Vec2 mark, double delay = 0);

}  // namespace pd
