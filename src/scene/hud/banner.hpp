#pragma once

#include "gfx/canvas.hpp"

namespace pd {

struct World;

// Announces the wave for its first few seconds, in layout space.
void draw_wave_banner(Canvas& canvas, const World& world);

}  // namespace pd
