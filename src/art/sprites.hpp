#pragma once

#include "gfx/canvas.hpp"

namespace pd {

enum class Shape {
  mine,
  dart,
  armoured,
  cluster,
  piece,
  turret_base,
  turret_head,
  shell,
  missile,
  satellite,
  barrel,
  puff,
  cracks,
};

struct Sprite {
  Shape shape = Shape::mine;
  Color color = white;  // each colour is painted apart, so animate the tint instead
  int plates = 0;       // of armour
  int plates_left = 0;
};

// `facing` is a unit vector.
void draw_sprite(Canvas& canvas, const Sprite& sprite, Vec2 at, double radius, Vec2 facing,
                 Color tint = white);
// With its own x and y radii along two axes of any length.
void draw_squashed(Canvas& canvas, const Sprite& sprite, Vec2 at, Vec2 axis, Vec2 other_axis,
                   Color tint);

}  // namespace pd
