#pragma once

// The satellites' track, in field space.

#include "scene/effects/effects.hpp"

namespace pd {

bool orbits_moon(const World& world);

// A place on the track, as it is drawn in this frame.
struct TrackPlace {
  Vec2 position;
  Vec2 ahead;    // the way that it is flown
  Vec2 outward;  // square to that, and away from the body that it goes round
};

// `distance` units ahead of something that flies `orbit`.
TrackPlace place_ahead(const Frame& frame, const Orbit& orbit, double distance = 0);

// The track, and the moon's orbit.
void draw_orbits(const Frame& frame);

}  // namespace pd
