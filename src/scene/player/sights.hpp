#pragma once

// What a player aims with, in field space.

#include "scene/effects/effects.hpp"
#include "scene/labels/placer.hpp"

namespace pd {

void draw_aim_line(const Frame& frame, const Satellite& satellite, Vec2 aim);
// With the shots in hand under it.
void draw_reticle(const Frame& frame, const Satellite& satellite, Vec2 at);
// It is the least of the labels, so it is placed after all the others.
void draw_multiplier_beside(const Frame& frame, LabelPlacer& placer, Vec2 reticle);
void draw_lead_marker(Canvas& canvas, Vec2 at);

// From 1, just after a hit, to 0 as the multiplier is about to fall a step.
double multiplier_time_left(const World& world);

}  // namespace pd
