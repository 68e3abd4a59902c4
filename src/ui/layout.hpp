#pragma once

// Laying out a screen by splitting rectangles. Each `cut` takes a strip off a rectangle and returns
// it, and leaves the rest, less the gap:
//
//   Rect body = page_of(input).body;
//   const Rect tabs = cut_top(body, input.target(60), 30);
//   const Rect sample = cut_right(body, body.width / 3, 80);

#include <algorithm>
#include <cstddef>

#include "gfx/viewport.hpp"

namespace pd {

struct FrameInput;

inline Rect cut_top(Rect& rect, double height, double gap = 0) {
  const Rect strip{rect.x, rect.y, rect.width, height};
  rect.y += height + gap;
  rect.height -= height + gap;
  return strip;
}

inline Rect cut_bottom(Rect& rect, double height, double gap = 0) {
  const Rect strip{rect.x, rect.bottom() - height, rect.width, height};
  rect.height -= height + gap;
  return strip;
}

inline Rect cut_left(Rect& rect, double width, double gap = 0) {
  const Rect strip{rect.x, rect.y, width, rect.height};
  rect.x += width + gap;
  rect.width -= width + gap;
  return strip;
}

inline Rect cut_right(Rect& rect, double width, double gap = 0) {
  const Rect strip{rect.right() - width, rect.y, width, rect.height};
  rect.width -= width + gap;
  return strip;
}

inline Rect inset(Rect rect, double across, double down) {
  return {rect.x + across, rect.y + down, rect.width - 2 * across, rect.height - 2 * down};
}

// The middle of `rect`, no larger than this.
inline Rect middle_of(Rect rect, double width, double height) {
  return inset(rect, std::max(rect.width - width, 0.0) / 2,
               std::max(rect.height - height, 0.0) / 2);
}

// One of `count` equal parts.
inline Rect column_of(Rect rect, std::size_t index, std::size_t count, double gap = 0) {
  const double pitch = (rect.width + gap) / static_cast<double>(count);
  return {rect.x + pitch * static_cast<double>(index), rect.y, pitch - gap, rect.height};
}

inline Rect row_of(Rect rect, std::size_t index, std::size_t count, double gap = 0) {
  const double pitch = (rect.height + gap) / static_cast<double>(count);
  return {rect.x, rect.y + pitch * static_cast<double>(index), rect.width, pitch - gap};
}

// Every page has these between the same margins, which narrow as targets grow.
struct Page {
  Rect heading;
  Rect body;
  Rect footer;

  // For a page that has no heading.
  Rect above_footer() const { return {body.x, heading.y, body.width, body.bottom() - heading.y}; }
};

Page page_of(const FrameInput& input);

// For tabs or a choice that share the heading with the title: this part of its width, at the right.
Rect beside_title(const FrameInput& input, double share);

}  // namespace pd
