#pragma once

// The ways past a circle.

#include "guidance/airframe.hpp"
#include "math/vec.hpp"

namespace pd {

struct Tangents {
  Vec2 from{0, 0};
  Vec2 centre{0, 0};
  double radius = 0;
  Vec2 left{1, 0};  // unit vectors
  Vec2 right{1, 0};
  double length = 0;  // to where they touch

  Vec2 on(Side side) const { return side == Side::left ? left : right; }
  bool enclose(Vec2 direction) const {
    return glm::dot(direction, centre - from) > glm::dot(left, centre - from);
  }
};

// True tangents dip below the level by an angle that grows as the square root of the height above
// the circle. That is infinitely steep on the circle and makes a missile shiver, so tangents
// shorter than about `easing_length` are eased toward the level. On the circle and inside it there
// is no dip: every heading that leads inward lies between the two.
Tangents tangents_to(Vec2 from, Vec2 centre, double radius, double easing_length);

struct Route {
  double length;
  Vec2 arrival;  // the direction of its last leg
};

// Tangent, arc and tangent, passing on `side` of a circle that lies between the two points.
Route route_round(Vec2 from, Vec2 to, Vec2 centre, double radius, Side side);

// The shortest way that keeps out of a circle at the origin.
Route shortest_route(Vec2 from, Vec2 to, double radius);

}  // namespace pd
