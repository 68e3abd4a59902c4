#pragma once

#include "gfx/canvas.hpp"

namespace pd {

struct World;

// In layout space, on the line `bottom`: its name, its phase, what is left of each, and the hint
// when one is due. Draws nothing without a boss.
void draw_boss_bar(Canvas& canvas, const World& world, double bottom);

}  // namespace pd
