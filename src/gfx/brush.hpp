#pragma once

// Paints one texel of a sprite from signed distances: negative inside a shape, positive outside.

#include <initializer_list>

#include "gfx/image.hpp"

namespace pd {

double circle_distance(Vec2 p, Vec2 centre, double radius);
double box_distance(Vec2 p, Vec2 centre, Vec2 half_size);
// The distance to a shape with this upper half, from its nose to its tail on the x axis.
double mirrored_distance(Vec2 p, std::initializer_list<Vec2> upper_half);

// `p` turned into the first of `count` equal sectors, which is centred on +x. A shape drawn there
// repeats round the origin.
Vec2 folded(Vec2 p, int count);
double regular_distance(Vec2 p, int sides, double apothem);

struct Brush {
  Vec2 p;         // in radii of the thing painted, which faces +x
  double texel;   // in the same unit
  double weight;  // of outlines
  Color color;
  Coats coats;

  void fill(double distance, Color paint);
  void line(double distance, double width, Color paint);
  // Light round the outside of a shape.
  void halo(double distance, double reach, double strength);
  // A dark body lit from within, with a bright edge. `facet` from 0 to 1 shades its faces.
  void hull(double distance, double facet = 0.5);
  // A white-hot point.
  void core(Vec2 centre, double radius);
};

}  // namespace pd
