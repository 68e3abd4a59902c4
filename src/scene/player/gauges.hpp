#pragma once

// What a player must know without looking away, drawn on the thing that it tells of, in field
// space.

#include "scene/effects/effects.hpp"

namespace pd {

// Hull below and the decoy's meter above, each only just after it changes, since the HUD has them
// too. Also a dead gun's countdown, and a wreck's revival.
void draw_satellite_gauges(const Frame& frame, const Satellite& satellite);
// Health, and the twin of the low-health alarm.
void draw_planet_gauge(const Frame& frame);

// How full the decoy's meter is, from 0 to 1, with the part of a charge that is coming by itself.
double decoy_share(const World& world, const Satellite& satellite);

struct ArcGauge {
  double middle = 0;  // the angle on which it is centred
  double sweep = 0;   // from the empty end
  int value = 0;
  int full = 1;
  Color color;
  double width = 5;
  double backing = 0.25;  // the opacity of the dark band under it
};

// A thick pip for each unit left and a thin one for each gone, or a bar if they are many.
void draw_arc_gauge(Canvas& canvas, Vec2 centre, double radius, const ArcGauge& gauge);

}  // namespace pd
