#pragma once

#include "math/random.hpp"
#include "sim/world.hpp"

namespace pd::test {

// A level that the loader accepts, with every key drawn from its whole range: often absurd. Its
// satellite has a gun and a plain decoy, and no reactions.
Level random_level(Random& random);

// Adds reactions of any kind, and may have the satellite throw its ghost or hop.
void add_random_gear(Level& level, Random& random);

// Whether everything that moves, and every event, has a finite position.
bool all_finite(const World& world);

}  // namespace pd::test
