#pragma once

#include "sim/world.hpp"

namespace pd {

// Tests every move of this tick along its whole length, so no speed passes through anything. What
// is used up is marked `gone`, to be removed afterwards.
void collide(World& world);

}  // namespace pd
