#pragma once

#include "art/subject.hpp"
#include "gfx/canvas.hpp"

namespace pd {

// The nebula and the stars, opaque, for a window of this size.
Image paint_sky(Subject subject, int width, int height);

// Both are called in layout space.
void draw_sky(Canvas& canvas, Subject subject, double seconds);
void draw_small_sky(Canvas& canvas, Subject subject, Rect rect);

}  // namespace pd
