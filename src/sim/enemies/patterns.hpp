#pragma once

#include "sim/world.hpp"

namespace pd {

// Plans where and when the current wave's enemies enter, into Waves::hidden.
void plan_arrivals(World& world);

}  // namespace pd
