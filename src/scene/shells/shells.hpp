#pragma once

// Shells in the air, and their bursts, in field space.

#include "scene/effects/effect_site.hpp"
#include "scene/xray/xray_parts.hpp"

namespace pd {

// Each runs from 0 to 1: to the moment of firing, and from there to the burst.
double countdown_share(const Frame& frame, const Turret& gun);
double flight_share(const Frame& frame, const Shell& shell);

// The dotted arc of a lob, from `share` of the way on.
void draw_lob(const Frame& frame, Vec2 from, Vec2 to, double share, double strength);
// Over everything else, which is how they fly.
void draw_shells(const Frame& frame);
void draw_shell_figure(Canvas& canvas, Vec2 at, double radius, Vec2 heading);

void draw_shell_xrays(const Frame& frame, Callouts& callouts);

void respond_for_shells(const Site& site, const World& world, const Event& event);

}  // namespace pd
