#pragma once

// The large words in the middle of the screens that interrupt or end a run.

#include <string_view>

#include "gfx/canvas.hpp"

namespace pd {

// In capitals as tall as `rect` suits, over a glow.
void draw_run_title(Canvas& canvas, std::string_view words, Rect rect, Color ink, Color glow,
                    double zoom = 1);
// Small capitals.
void draw_run_caption(Canvas& canvas, std::string_view words, Rect rect, Color ink);

}  // namespace pd
