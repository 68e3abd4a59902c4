#pragma once

// The planet's shield, the orbits and the players' shots, in field space.

#include "scene/effects/effects.hpp"

namespace pd {

// Of the satellites' orbit: the planet or the moon.
Vec2 orbit_centre(const Frame& frame);
bool orbits_moon(const World& world);

void draw_orbits(const Frame& frame);
void draw_shield(const Frame& frame);
void draw_shots(const Frame& frame);

}  // namespace pd
