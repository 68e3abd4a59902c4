#pragma once

#include <string_view>

#include "gfx/canvas.hpp"

namespace pd {

// A six-sided badge, upright in any space, whose corners lie `radius` from `centre`. A fusion's is
// set in a golden star, and a satellite's is round. A name with no picture gets a plain badge.
void draw_module_icon(Canvas& canvas, std::string_view name, Vec2 centre, double radius);

// The colour of its family: gun, engine, trick or ground. A fusion has its own.
Color module_icon_color(const Palette& palette, std::string_view name);

}  // namespace pd
