#include "ui/fitted_text.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/layout.hpp"

namespace pd {
namespace {

struct Squeeze {
  double scale;
  double leading;
};

// A few fixed steps, since each size is rasterised afresh.
constexpr std::array<Squeeze, 4> squeezes{
    {{1, Ruler::usual_leading}, {1, 1.12}, {0.82, 1.12}, {0.68, 1.12}}};

}  // namespace

FittedText fit_text(const Ruler& ruler, std::string_view text, Vec2 room, const TextStyle& style) {
  FittedText fitted;
  for (const auto [scale, leading] : squeezes) {
    TextStyle squeezed = style;
    squeezed.size = scale < 1 ? std::round(style.size * scale) : style.size;
    squeezed.spacing *= scale * scale;
    squeezed.max_width = std::max(room.x, 1.0);
    squeezed = ruler.readable(squeezed);
    const double line_height = leading * squeezed.size;
    const int most = std::max(1, 1 + static_cast<int>((room.y - squeezed.size) / line_height));
    const Ruler::Paragraph set = ruler.paragraph(text, squeezed);
    const int lines = std::min(set.lines, most);
    const bool all_lines = set.lines <= most;
    const bool whole = all_lines && !set.breaks_a_word;
    fitted = {squeezed, line_height, lines,
              Vec2{all_lines ? set.width : room.x, std::min(lines * line_height, room.y)}, whole};
    if (whole && squeezed.size <= room.y) break;
  }
  return fitted;
}

std::string_view first_that_fits(const Ruler& ruler, std::initializer_list<std::string_view> texts,
                                 double width, const TextStyle& style) {
  const auto fits = [&](std::string_view text) { return ruler.width(text, style) <= width; };
  return *std::find_if(texts.begin(), texts.end() - 1, fits);
}

Rect draw_text(Canvas& canvas, std::string_view text, Rect box, const TextStyle& style,
               Anchor anchor) {
  const FittedText fitted = fit_text(canvas.ruler(), text, {box.width, box.height}, style);
  const double across = static_cast<int>(style.align) / 2.0;
  const double down = static_cast<int>(anchor) / 2.0;
  const Rect taken{box.x + (box.width - fitted.size.x) * across,
                   box.y + (box.height - fitted.size.y) * down, fitted.size.x, fitted.size.y};
  const Vec2 first{box.x + box.width * across,
                   taken.centre().y - fitted.line_height * (fitted.lines - 1) / 2};
  canvas.paragraph(text, first, fitted.style, fitted.line_height, fitted.lines);
  return taken;
}

void flow_text(Canvas& canvas, std::string_view text, Rect& area, const TextStyle& style,
               double gap) {
  if (!text.empty()) cut_top(area, draw_text(canvas, text, area, style, Anchor::top).height, gap);
}

}  // namespace pd
