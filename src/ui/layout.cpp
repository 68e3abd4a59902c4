#include "ui/layout.hpp"

#include "ui/frame_input.hpp"

namespace pd {

Page page_of(const FrameInput& input) {
  Rect rest = inset(layout_rect, input.space(120, 40), 0);
  cut_top(rest, input.space(56, 8));
  cut_bottom(rest, input.space(48, 8));
  const Rect heading = cut_top(rest, 100, input.space(44, 20));
  const Rect footer = cut_bottom(rest, input.target(56), input.space(36, 16));
  return {heading, rest, footer};
}

Rect beside_title(const FrameInput& input, double share) {
  Rect heading = page_of(input).heading;
  Rect right = cut_right(heading, share * heading.width);
  Rect strip = cut_bottom(right, input.target(60));
  strip.y = std::max(strip.y, 0.0);
  return strip;
}

}  // namespace pd
