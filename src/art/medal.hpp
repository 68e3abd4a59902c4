#pragma once

#include <cstdint>

#include "gfx/canvas.hpp"

namespace pd {

enum class Medal : std::uint8_t;

// A winged star, with one, two or three bars for bronze, silver and gold.
void draw_medal(Canvas& canvas, Medal medal, Vec2 centre, double radius, double seconds);
Color medal_colour(Medal medal);

}  // namespace pd
