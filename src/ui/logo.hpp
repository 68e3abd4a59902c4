#pragma once

// The game's drawn lettering, in layout space.

#include "gfx/canvas.hpp"

namespace pd {

// At scale 1 the logo's letters fill this much, right and down from its corner.
inline constexpr Vec2 logo_size{860, 200};

// `seconds` since it appeared: the letters fly in, and then a satellite keeps circling them.
void draw_logo(Canvas& canvas, Vec2 corner, double scale, double seconds);

}  // namespace pd
