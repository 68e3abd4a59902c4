#pragma once

// The game's drawn lettering and emblems, in layout space.

#include "gfx/canvas.hpp"

namespace pd {

enum class Medal : std::uint8_t;

// At scale 1 the logo's letters fill this much, right and down from its corner.
inline constexpr Vec2 logo_size{860, 200};

// `seconds` since it appeared: the letters fly in, and then a satellite keeps circling them.
void draw_logo(Canvas& canvas, Vec2 corner, double scale, double seconds);

// A winged star, with one, two or three bars for bronze, silver and gold.
void draw_medal(Canvas& canvas, Medal medal, Vec2 centre, double radius, double seconds);
Color medal_colour(Medal medal);

}  // namespace pd
