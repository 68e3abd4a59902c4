#pragma once

#include <cstdint>

#include "art/light.hpp"
#include "gfx/canvas.hpp"

namespace pd {

// In field space. Its outline keeps close to `radius`, which is what stops a shot.
void draw_rock(Canvas& canvas, std::int32_t number, Vec2 centre, double radius, Lights lights = {});

}  // namespace pd
