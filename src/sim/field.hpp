#pragma once

// Space and time. The origin is the middle of the field, y is up, and angles run counter-clockwise
// from +x.

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "math/vec.hpp"

namespace pd {

inline constexpr double field_half_width = 960;
inline constexpr double field_half_height = 540;

inline constexpr std::int32_t ticks_per_second = 120;
inline constexpr double tick_seconds = 1.0 / ticks_per_second;

// Names one object for as long as its world lasts. 0 names none.
using Id = std::uint32_t;

// An index into World::satellites.
using Player = std::uint8_t;
inline constexpr std::size_t max_players = 2;

// The nearest whole number of ticks.
inline std::int32_t to_ticks(double seconds) {
  return static_cast<std::int32_t>(std::floor(seconds * ticks_per_second + 0.5));
}

constexpr double to_seconds(std::int64_t ticks) {
  return static_cast<double>(ticks) / ticks_per_second;
}

inline void count_down(std::int32_t& ticks) {
  if (ticks > 0) --ticks;
}

inline bool in_field(Vec2 point, double margin = 0) {
  return std::abs(point.x) <= field_half_width + margin &&
         std::abs(point.y) <= field_half_height + margin;
}

// Where a ray from the origin along `direction` leaves the field.
inline Vec2 edge_point(Vec2 direction) {
  return direction / std::max(std::abs(direction.x) / field_half_width,
                              std::abs(direction.y) / field_half_height);
}

}  // namespace pd
