#pragma once

// What reactions leave on the field, in field space. All of it lies under the threats and the
// marks. It is light, or solid and pale, where the enemy's things are dark with a warm edge.

#include "art/sprites.hpp"
#include "scene/effects/effects.hpp"

namespace pd {

// One zone as it is drawn in this frame.
struct ZoneView {
  const Frame& frame;
  const Zone& zone;
  Vec2 at;
  Color color;  // as light
  double age;   // in seconds
  double left;  // from 1 when it is made to 0 as it ends
};

void draw_zones(const Frame& frame);

// Fire, frost and wells: a thin edge, which always shows, and what fills it.
void draw_area_edge(const ZoneView& view);
void draw_area_filling(const ZoneView& view);

// Ice round a chilled bomb, and a leash round one that a well has tamed.
void draw_tamed_bombs(const Frame& frame);

// Solid and three-pointed, unlike anything of the enemy's. `reach` is where it goes off.
void draw_own_mine(Canvas& canvas, Vec2 at, double reach, double size, double angle, Color color);

extern const Shape moonlet_shape, spark_shape;

// A broken line from one point to another, the same for the same seed.
void draw_lightning(Canvas& canvas, Vec2 from, Vec2 to, std::uint64_t seed, const Stroke& stroke,
                    int forks = 0);

// A regular polygon's outline, with a corner at `angle`.
void draw_facets(Canvas& canvas, Vec2 at, double radius, std::size_t sides, double angle,
                 const Stroke& stroke);

// Glass splits a colour into its neighbours.
Color refracted(const Palette& palette, Color color, std::size_t turn);

}  // namespace pd
