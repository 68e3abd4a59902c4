#pragma once

#include "math/random.hpp"
#include "sim/level.hpp"

namespace pd::test {

// A level that the loader accepts, with every key drawn from its whole range: often absurd.
Level random_level(Random& random);

}  // namespace pd::test
