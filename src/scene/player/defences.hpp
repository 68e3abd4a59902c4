#pragma once

// The planet's shield and the players' shots, in field space.

#include "scene/effects/effects.hpp"

namespace pd {

void draw_shield(const Frame& frame);
void draw_shots(const Frame& frame);

}  // namespace pd
