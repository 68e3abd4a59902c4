#pragma once

#include "art/subject.hpp"
#include "gfx/canvas.hpp"

namespace pd {

// No star shines where small words stand, since it would pass for a point or a comma.
enum class SkyUse { play, menu };

// The nebula and the stars, opaque, for a window of this size.
Image paint_sky(Subject subject, int width, int height);
Image paint_menu_sky(Subject subject, int width, int height);

// How brightly stars shine at this place in the field, from 0 to 1.
double starlight_at(Vec2 place, SkyUse use);

// Both are called in layout space.
void draw_sky(Canvas& canvas, Subject subject, double seconds, SkyUse use = SkyUse::play);
void draw_small_sky(Canvas& canvas, Subject subject, Rect rect);

}  // namespace pd
