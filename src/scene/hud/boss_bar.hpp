#pragma once

#include "gfx/canvas.hpp"

namespace pd {

struct World;

// In layout space, from the line `top` down: its phase, what is left of each, and the hint when one
// is due. The level or the banner names it. The foot of the screen is left to prompts. Draws
// nothing without a boss.
void draw_boss_bar(Canvas& canvas, const World& world, double top);

}  // namespace pd
