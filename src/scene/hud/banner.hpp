#pragma once

#include "gfx/canvas.hpp"
#include "text/text.hpp"

namespace pd {

struct World;

// From 1, and on through the repeats.
std::int64_t wave_number(const World& world);
Text points_missing_text(const World& world);

// Announces the wave for its first few seconds, in layout space.
void draw_wave_banner(Canvas& canvas, const World& world);

}  // namespace pd
