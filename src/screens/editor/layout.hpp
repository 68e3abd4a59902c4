#pragma once

#include "gfx/viewport.hpp"

// Where the editor's parts are, in layout space.
namespace pd::editor_layout {

inline constexpr double field_scale = 0.7;
inline constexpr Rect toolbar{16, 14, 1888, 48};
inline constexpr Rect field{16, 76, 1920 * field_scale, 1080 * field_scale};
inline constexpr Rect timeline{16, 844, field.width, 188};
inline constexpr Rect inspector{1374, 76, 530, field.height};
inline constexpr Rect ratings{inspector.x, timeline.y, inspector.width, timeline.height};
inline constexpr double footer_y = 1056;

inline Vec2 to_field(Vec2 point) {
  return (point - field.centre()) * Vec2{1, -1} / field_scale;
}

inline Vec2 from_field(Vec2 point) {
  return field.centre() + point * Vec2{1, -1} * field_scale;
}

}  // namespace pd::editor_layout
