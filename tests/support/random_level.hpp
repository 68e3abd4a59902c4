#pragma once

#include "math/random.hpp"
#include "sim/world.hpp"

namespace pd::test {

// A level that the loader accepts, with every key drawn from its whole range: often absurd.
Level random_level(Random& random);

// Whether everything that moves, and every event, has a finite position.
bool all_finite(const World& world);

}  // namespace pd::test
