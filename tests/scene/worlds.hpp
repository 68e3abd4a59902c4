#pragma once

#include "sim/world.hpp"

namespace pd::test {

// A turret, a moon and one long wave with nothing in it.
Level peaceful_level();
World world_of(Level level);

}  // namespace pd::test
