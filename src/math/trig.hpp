#pragma once

// Trigonometry from + - * / and sqrt alone. The C library's differs in its last bits between
// platforms, which is enough to make a replay drift.

#include <cmath>
#include <numbers>

#include "math/vec.hpp"

namespace pd {

inline constexpr double pi = std::numbers::pi;
inline constexpr double full_turn = 2 * pi;

constexpr double to_radians(double degrees) {
  return degrees * (pi / 180);
}

constexpr double to_degrees(double radians) {
  return radians * (180 / pi);
}

// (cos, sin), within a few units in the last place for angles up to a million radians.
Vec2 unit_at(double radians);

// The angle of `v` in [-pi, pi]; 0 for the zero vector.
double angle_of(Vec2 v);

// The same direction in [-pi, pi].
inline double wrapped(double radians) {
  return radians - full_turn * std::floor(radians / full_turn + 0.5);
}

}  // namespace pd
