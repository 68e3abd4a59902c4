#pragma once

// Three spaces, and the arithmetic between them:
//   field   1920 x 1080, origin in the middle, y up: the simulation's
//   layout  1920 x 1080, origin top left, y down: menus and the HUD
//   pixels  the drawable, origin top left, y down
// Field and layout cover the same rectangle, the largest of their shape that fits the drawable.

#include <algorithm>

#include "math/vec.hpp"

namespace pd {

// (x, y) is the corner with the least coordinates: top left in layout space.
struct Rect {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  double right() const { return x + width; }
  double bottom() const { return y + height; }
  Vec2 centre() const { return {x + width / 2, y + height / 2}; }
  bool contains(Vec2 p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
  Rect grown(double by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
};

inline constexpr Rect layout_rect{0, 0, 1920, 1080};

inline Vec2 field_to_layout(Vec2 p) {
  return {layout_rect.width / 2 + p.x, layout_rect.height / 2 - p.y};
}

inline Vec2 layout_to_field(Vec2 p) {
  return {p.x - layout_rect.width / 2, layout_rect.height / 2 - p.y};
}

struct Viewport {
  int width = 1920;  // drawable pixels, not window points
  int height = 1080;

  // Pixels to a unit.
  double scale() const {
    return std::min(std::max(width, 1) / layout_rect.width,
                    std::max(height, 1) / layout_rect.height);
  }

  Vec2 middle() const { return Vec2{width, height} / 2.0; }
  Vec2 layout_to_pixel(Vec2 p) const { return middle() + (p - layout_rect.centre()) * scale(); }
  Vec2 pixel_to_layout(Vec2 p) const { return layout_rect.centre() + (p - middle()) / scale(); }

  // The whole drawable in layout space: `layout_rect` and what the window's shape adds.
  Rect visible() const {
    const Vec2 corner = pixel_to_layout({0, 0});
    return {corner.x, corner.y, width / scale(), height / scale()};
  }
};

}  // namespace pd
