#pragma once

#include "math/vec.hpp"

namespace pd {

class Canvas;
struct World;

// Whatever is hostile within `radius` of a thumb, drawn again in a ring clear of it. Nothing is
// drawn while the thumb hides nothing. Both are in layout space.
void draw_thumb_echo(Canvas& canvas, const World& world, Vec2 thumb, double radius);

}  // namespace pd
