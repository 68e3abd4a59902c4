#pragma once

// A sprite is a function that paints one texel. It is painted into the atlas when first drawn, at
// about the size it is shown. Any file may define a Shape, as scene/enemies/skimmer.cpp does.

#include "art/light.hpp"
#include "gfx/brush.hpp"
#include "gfx/canvas.hpp"

namespace pd {

struct Sprite;

// It must outlive the canvas, which knows it by its address. Painting takes time in proportion to
// the area, so build anything much over 100 units in radius from parts.
struct Shape {
  void (*paint)(Brush&, const Sprite&) = nullptr;
  Vec2 reach{1, 1};  // in radii, halo included: the tighter, the fewer pixels to fill
  int texels = 0;    // to a radius, for one so soft that a single size will do
};

// Each different Sprite is painted apart, so animate the tint, the size or the facing instead.
struct Sprite {
  const Shape* shape = nullptr;
  Color color = white;
  int parts = 0;  // for the painter to use as it likes, such as for plates of armour
  int parts_left = 0;
};

inline constexpr Color steel = rgb(0x171b26);

extern const Shape bomb_shape, dart_shape, armoured_shape, cluster_shape, piece_shape;
extern const Shape turret_base_shape, turret_head_shape, bolt_shape, missile_shape;
extern const Shape puff_shape, cracks_shape;

// `facing` is a unit vector.
void draw_sprite(Canvas& canvas, const Sprite& sprite, Vec2 at, double radius, Vec2 facing,
                 Color tint = white, Lights lights = {});
// With its own x and y radii along two axes of any length.
void draw_squashed(Canvas& canvas, const Sprite& sprite, Vec2 at, Vec2 axis, Vec2 other_axis,
                   Color tint, Lights lights = {});
// Only the part within `corners`, which are in its own radii and in sight of the first.
void draw_sprite_part(Canvas& canvas, const Sprite& sprite, std::span<const Vec2> corners, Vec2 at,
                      double radius, Vec2 facing, Color tint);

}  // namespace pd
