#pragma once

// The X-ray overlay: what the turrets' and missiles' solvers computed in the last tick.

#include <string_view>

namespace pd {

class Canvas;
struct World;

// In field space, over the scene. `alpha` is how far the picture is through the last tick.
void draw_xray(Canvas& canvas, const World& world, double alpha);

// One line that explains the overlay for the enemies of the present wave.
std::string_view xray_caption(const World& world);

}  // namespace pd
