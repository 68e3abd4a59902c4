#pragma once

// The player's side, in field space.

#include "scene/effects.hpp"

namespace pd {

void draw_orbits(const Stage& stage);
void draw_shield(const Stage& stage);
void draw_shots(const Stage& stage);
void draw_satellite(const Stage& stage, Vec2 aim);
// The aim line, and the dead gun's countdown.
void draw_gun_state(const Stage& stage, Vec2 aim);
void draw_reticle(const Stage& stage, Vec2 at);
void draw_lead_marker(Canvas& canvas, Vec2 at);

void draw_satellite_figure(Canvas& canvas, Vec2 at, double radius, Vec2 ahead, Vec2 aim,
                           double recoil = 0, Color barrel_tint = white);

// Shots that the gun could fire now, reloading aside.
int shots_to_spare(const World& world);

}  // namespace pd
