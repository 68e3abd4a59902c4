#pragma once

// The satellites' track, in field space.

#include <optional>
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

// The same for a satellite, by the way that it cruises even while it reverses. A negative distance
// is behind it.
TrackPlace place_on_course(const Frame& frame, const Satellite& satellite, double distance = 0);

// 1 if the satellites cruise counter-clockwise, and otherwise -1.
double course_sign(const World& world);

bool is_reversing(const World& world, const Satellite& satellite);

// The radius of the track that this player's hop leads to from the level's own, if they hop.
std::optional<double> second_track(const World& world, Player player);

// The level's track, any second one, and the moon's orbit.
void draw_orbits(const Frame& frame);

}  // namespace pd
