#include <algorithm>
#include <cmath>

#include "gfx/canvas.hpp"
#include "gfx/typesetter.hpp"

namespace pd {

double Canvas::text_width(std::string_view text, const TextStyle& style) {
  return ruler_.width(text, style);
}

double Canvas::text(std::string_view text, Vec2 at, const TextStyle& wanted) {
  return set_line(text, at, wanted, false);
}

double Canvas::set_line(std::string_view text, Vec2 at, const TextStyle& wanted, bool broken) {
  const TextStyle style = ruler_.readable(wanted);
  const Ruler::Line shown = ruler_.line(text, style);
  const double width = shown.width * style.zoom;
  if (text.empty() || style.color.a * state_.opacity <= 0) return width;
  const double before = style.align == Align::left ? 0 : (style.align == Align::right ? 1 : 0.5);
  const double em = style.size * style.zoom;
  at.x -= width * before;
  note({.rect = {at.x, at.y - 0.45 * em, width, 0.9 * em},
        .text = text,
        .size = em,
        .cut = shown.cut || broken,
        .opacity = style.color.a});
  Vec2 pen = to_pixel(at);
  pen.y += ruler_.typesetter().capital_height() / 2 * em * pixels_per_unit();
  const bool ends_on_left = shown.cut && ruler_.typesetter().line(shown.text, style.bold).backward;
  if (ends_on_left) pen.x = letters(Ruler::ellipsis, pen, style);
  pen.x = letters(shown.text, pen, style);
  if (shown.cut && !ends_on_left) letters(Ruler::ellipsis, pen, style);
  return width;
}

// Draws from a pen on the baseline and returns where it ends.
double Canvas::letters(std::string_view text, Vec2 pixel, const TextStyle& style) {
  const double em = style.size * pixels_per_unit();
  const double whole_em = std::max(1.0, std::round(em));
  const double gap = style.spacing * pixels_per_unit();
  const Vertex tinted = vertex({}, 0, 0, style.color);
  const ShapedLine line = ruler_.typesetter().line(text, style.bold);
  for (const Glyph& glyph : line.glyphs) {
    const double largest = Typesetter::largest_size(glyph);
    const Region ink = Typesetter::picture(*atlas_, glyph, text, style.bold,
                                           static_cast<int>(std::min(whole_em, largest)));
    if (ink.width == 0) continue;
    const double stretch = style.zoom * std::max(1.0, em / largest);
    Vec2 pen = pixel + Vec2{glyph.x * em + glyph.gaps * gap, -glyph.y * em} * style.zoom;
    if (stretch == 1) pen = {std::round(pen.x), std::round(pen.y)};
    const Vec2 from = pen + Vec2{ink.x, ink.y} * stretch;
    const Vec2 to = from + Vec2{ink.width, ink.height} * stretch;
    batch_->quad(placed(tinted, from, ink.left, ink.top),
                 placed(tinted, {to.x, from.y}, ink.right, ink.top),
                 placed(tinted, to, ink.right, ink.bottom),
                 placed(tinted, {from.x, to.y}, ink.left, ink.bottom));
  }
  return pixel.x + (line.ems * em + (text.empty() ? 0 : line.gaps + 1) * gap) * style.zoom;
}

int Canvas::paragraph(std::string_view text, Vec2 at, const TextStyle& style, double line_height,
                      int max_lines) {
  line_height = std::max(line_height, 1.1 * options_.least_text);
  int lines = 0;
  for (; !text.empty() && lines < max_lines; ++lines) {
    const bool last = lines + 1 == max_lines;
    const Ruler::Line line = last ? Ruler::Line{text} : ruler_.take_line(text, style);
    set_line(line.text, at, style, line.cut);
    at.y += std::copysign(line_height, state_.scale.y);
  }
  return lines;
}

int Canvas::paragraph_lines(std::string_view text, const TextStyle& style) {
  return ruler_.paragraph(text, style).lines;
}

}  // namespace pd
