#pragma once

// The enemy. Nothing here depends on the effect quality, bar the tails. All is in field space.

#include "art/sprites.hpp"
#include "scene/effects/effects.hpp"

namespace pd {

// Under the effects.
void draw_threat_tails(const Frame& frame);
// Over the effects, and under the marks.
void draw_large_threats(const Frame& frame);
// Over the marks.
void draw_threats(const Frame& frame);
// Entry markers, aim markers and the missile alarm. Words that `explain` them would double the
// X-ray's.
void draw_warnings(const Frame& frame, bool explain);

// Where its shots appear to leave it.
Vec2 muzzle_of(const World& world, const Turret& turret);

Sprite bomb_sprite(const Palette& palette, EnemyKind kind, int hits_left, int full_hits);
void draw_tail(Canvas& canvas, Vec2 at, Vec2 back, double width, Color color);
void draw_turret_figure(Canvas& canvas, Vec2 at, double radius, Vec2 barrel, double recoil = 0,
                        Color tint = white, Lights lights = {});
void draw_missile_figure(Canvas& canvas, Vec2 at, double radius, Vec2 heading, double burn);
// A stroke for a warning, which is heavier in high contrast.
Stroke bold(const Canvas& canvas, double width, Color color, double glow);
void draw_chevron(Canvas& canvas, Vec2 tip, Vec2 toward, double size, Color color);
// `lock` runs from 0 to 1 as the turret gets ready; `fired` makes it solid.
void draw_aim_marker(Canvas& canvas, Vec2 at, double radius, double lock, bool fired);

}  // namespace pd
