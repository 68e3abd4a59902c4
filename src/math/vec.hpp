#pragma once

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>

namespace pd {

using Vec2 = glm::dvec2;

inline double length_squared(Vec2 v) {
  return glm::dot(v, v);
}

// Positive when `b` is counter-clockwise from `a`.
inline double cross(Vec2 a, Vec2 b) {
  return a.x * b.y - a.y * b.x;
}

// `v` turned a quarter turn counter-clockwise.
inline Vec2 left_of(Vec2 v) {
  return {-v.y, v.x};
}

// `v` turned by the angle of the unit vector `turn`.
inline Vec2 rotated(Vec2 v, Vec2 turn) {
  return {v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x};
}

// The unit vector along `v`, or `fallback` when `v` has no direction.
inline Vec2 direction_of(Vec2 v, Vec2 fallback = {1, 0}) {
  const double length = glm::length(v);
  return length > 0 ? v / length : fallback;
}

}  // namespace pd
