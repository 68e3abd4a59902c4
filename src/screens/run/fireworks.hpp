#pragma once

#include "gfx/canvas.hpp"

namespace pd {

// To either side of a page, `seconds` after they began.
void draw_fireworks(Canvas& canvas, double seconds);

}  // namespace pd
