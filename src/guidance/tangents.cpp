#include "guidance/tangents.hpp"

#include <algorithm>
#include <cmath>

#include "math/trig.hpp"

namespace pd {
namespace {

// The direction from a circle's centre to where a tangent from `offset` touches it. `turn` is 1 for
// the touching point that lies counter-clockwise, and -1 for the other.
Vec2 touching_spoke(Vec2 offset, double radius, double turn) {
  const double cosine = std::min(1.0, radius / glm::length(offset));
  return rotated(direction_of(offset), {cosine, turn * std::sqrt(1 - cosine * cosine)});
}

}  // namespace

Tangents tangents_to(Vec2 from, Vec2 centre, double radius, double easing_length) {
  const double distance = glm::length(centre - from);
  const double height = distance - radius;
  const Vec2 down = direction_of(centre - from);
  if (height <= 0) return {from, centre, radius, left_of(down), -left_of(down), 0};

  const double length = std::sqrt(height * (distance + radius));
  const double easing = length / std::sqrt(length * length + easing_length * easing_length);
  const double dip = std::min(1.0, easing * length / distance);
  const Vec2 level = left_of(down) * std::sqrt(1 - dip * dip);
  return {from, centre, radius, down * dip + level, down * dip - level, length};
}

Route route_round(Vec2 from, Vec2 to, Vec2 centre, double radius, Side side) {
  const double turn = -sign_of(side);  // passing on the left is clockwise
  const Vec2 on = touching_spoke(from - centre, radius, turn);
  const Vec2 off = touching_spoke(to - centre, radius, -turn);
  double arc = turn * angle_of({glm::dot(on, off), cross(on, off)});
  if (arc < -pi / 8) arc += full_turn;  // a graze may come out a little below zero
  const double legs =
      glm::distance(from, centre + on * radius) + glm::distance(to, centre + off * radius);
  return {legs + arc * radius, left_of(off) * turn};
}

Route shortest_route(Vec2 from, Vec2 to, double radius) {
  const Vec2 along = to - from;
  const double sideways = cross(from, along);
  const bool blocked = glm::dot(from, along) < 0 && glm::dot(to, along) > 0 &&
                       sideways * sideways < radius * radius * length_squared(along);
  if (blocked) return route_round(from, to, {0, 0}, radius, side_of(-from, along));
  return {glm::length(along), direction_of(along)};
}

}  // namespace pd
