#pragma once

// The planet's shield, the orbits and the players' shots, in field space.

#include "scene/effects.hpp"

namespace pd {

// Of the satellites' orbit: the planet or the moon.
Vec2 orbit_centre(const Stage& stage);
bool orbits_moon(const World& world);

void draw_orbits(const Stage& stage);
void draw_shield(const Stage& stage);
void draw_shots(const Stage& stage);

}  // namespace pd
