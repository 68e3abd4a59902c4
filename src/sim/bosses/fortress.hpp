#pragma once

// The fortress's shield is fed by generators that only its own shots can break. Its cannon never
// misses its mark, so the player moves the mark until the line of fire runs through one.

#include "sim/world.hpp"

namespace pd {

// Its gun number 0, or null when there is no fortress.
const Turret* cannon_of(const World& world);

// After the first phase they take up the load one at a time, and the others lie folded and safe.
bool is_exposed(const World& world, const Enemy& generator);

// The generator, if any, that a cannon shot at `mark` would break if it left in `delay` seconds.
const Enemy* generator_behind(const World& world, Vec2 mark, double delay = 0);

}  // namespace pd
