#pragma once

// Text that is given a box, and not a point.

#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "gfx/canvas.hpp"

namespace pd {

enum class Anchor : std::uint8_t { top, middle, bottom };

struct FittedText {
  TextStyle style;
  double line_height = 0;
  int lines = 0;
  Vec2 size{0, 0};
  bool whole = true;  // false if it will end in an ellipsis, or break a word
};

// Breaks the text into as many lines as the room has. If those are too few it closes them up, then
// shrinks the text by a third at most, and never below the ruler's least size. What is left is cut.
FittedText fit_text(const Ruler& ruler, std::string_view text, Vec2 room, const TextStyle& style);

// Of several wordings, from the fullest down, the first that fits on one line; or else the last.
std::string_view first_that_fits(const Ruler& ruler, std::initializer_list<std::string_view> texts,
                                 double width, const TextStyle& style);

// Draws it so, across the box by `style.align`. Returns the part of the box that it takes.
Rect draw_text(Canvas& canvas, std::string_view text, Rect box, const TextStyle& style,
               Anchor anchor = Anchor::middle);

// Draws at the top of `area`, on as many lines as it needs, and cuts those off `area`.
void flow_text(Canvas& canvas, std::string_view text, Rect& area, const TextStyle& style,
               double gap = 0);

}  // namespace pd
