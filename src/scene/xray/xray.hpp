#pragma once

// The X-ray overlay: what the turrets' and missiles' solvers computed in the last tick.

#include "text/text.hpp"

namespace pd {

struct Frame;
struct World;

// In field space, over the scene.
void draw_xray(const Frame& frame);

// One line that explains the overlay for the enemies of the present wave.
Text xray_caption(const World& world);

}  // namespace pd
