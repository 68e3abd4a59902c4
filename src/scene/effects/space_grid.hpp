#pragma once

#include "scene/effects/effects.hpp"

namespace pd {

// A faint grid under everything, in field space. It shows where a body bends it or a shock passes,
// and nowhere else, which also saves its pixels. Its ripples follow the options for shake and
// flashes.
void draw_space_grid(const Frame& frame);

}  // namespace pd
