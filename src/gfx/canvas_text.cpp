#include <algorithm>
#include <cmath>

#include "gfx/canvas.hpp"
#include "gfx/typesetter.hpp"
#include "io/text.hpp"

namespace pd {
namespace {

constexpr std::string_view ellipsis = "\u2026";
constexpr double slack = 1e-6;  // text measured to fit exactly must fit

// A control character shows as a space.
char32_t take_glyph(std::string_view& text) {
  const char32_t code = take_character(text);
  return code < U' ' || (code >= 0x7f && code < 0xa0) ? U' ' : code;
}

// The longest start of some text that fits a width.
struct Fit {
  std::string_view text;
  double width = 0;
};

Fit fit(Typesetter& typesetter, std::string_view text, const TextStyle& style, double room) {
  Fit fitted;
  for (std::string_view rest = text; !rest.empty();) {
    const double width = fitted.width + (fitted.text.empty() ? 0 : style.spacing) +
                         typesetter.advance(take_glyph(rest), style.bold) * style.size;
    if (width > room + slack) break;
    fitted = {text.substr(0, text.size() - rest.size()), width};
  }
  return fitted;
}

double room_of(const TextStyle& style) {
  return style.max_width > 0 ? style.max_width : HUGE_VAL;
}

// What is shown of one line: all of it, or its start and an ellipsis.
struct Shown {
  std::string_view text;
  bool cut = false;
  double width = 0;
};

Shown shown_part(Typesetter& typesetter, std::string_view text, const TextStyle& style) {
  const Fit whole = fit(typesetter, text, style, room_of(style));
  if (whole.text.size() == text.size()) return {text, false, whole.width};
  const double mark = fit(typesetter, ellipsis, style, HUGE_VAL).width + style.spacing;
  const Fit start = fit(typesetter, text, style, style.max_width - mark);
  return {start.text, true, start.width + mark};
}

// Removes the first line from a paragraph. A word wider than the line is broken.
std::string_view take_line(Typesetter& typesetter, std::string_view& text, const TextStyle& style) {
  const std::string_view written = text.substr(0, text.find('\n'));
  std::size_t end = fit(typesetter, written, style, room_of(style)).text.size();
  if (end < written.size()) {
    std::string_view rest = written;
    take_glyph(rest);
    const std::size_t space = written.rfind(' ', end);
    const bool between_words = space != std::string_view::npos && space > 0;
    end = between_words ? space : std::max(end, written.size() - rest.size());
  }
  text.remove_prefix(end);
  if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  return written.substr(0, end);
}

}  // namespace

// Text that has to grow gives up its spacing, to stay as near its width as it can.
TextStyle Canvas::readable(TextStyle style) const {
  if (style.size >= options_.least_text) return style;
  style.size = options_.least_text;
  style.spacing = 0;
  return style;
}

double Canvas::text_width(std::string_view text, const TextStyle& style) {
  return shown_part(*typesetter_, text, readable(style)).width * style.zoom;
}

double Canvas::text(std::string_view text, Vec2 at, const TextStyle& wanted) {
  const TextStyle style = readable(wanted);
  const Shown shown = shown_part(*typesetter_, text, style);
  const double width = shown.width * style.zoom;
  if (style.color.a * state_.opacity <= 0) return width;
  const double before = style.align == Align::left ? 0 : (style.align == Align::right ? 1 : 0.5);
  Vec2 pen = to_pixel(at - Vec2{width * before, 0});
  pen.y += typesetter_->capital_height() / 2 * style.size * style.zoom * pixels_per_unit();
  pen.x = letters(shown.text, pen, style);
  if (shown.cut) letters(ellipsis, pen, style);
  return width;
}

// Draws from a pen on the baseline and returns where it ends.
double Canvas::letters(std::string_view text, Vec2 pixel, const TextStyle& style) {
  const double em = style.size * pixels_per_unit();
  const double rasterised =
      std::min(std::max(1.0, std::round(em)), 1.0 * Typesetter::max_pixel_size);
  const double stretch = style.zoom * std::max(1.0, em / Typesetter::max_pixel_size);
  const Vertex tinted = vertex({}, 0, 0, style.color);
  while (!text.empty()) {
    const char32_t code = take_glyph(text);
    const Region glyph = typesetter_->glyph(code, style.bold, static_cast<int>(rasterised));
    const Vec2 pen = stretch == 1 ? Vec2{std::round(pixel.x), std::round(pixel.y)} : pixel;
    const Vec2 from = pen + Vec2{glyph.x, glyph.y} * stretch;
    const Vec2 to = from + Vec2{glyph.width, glyph.height} * stretch;
    if (glyph.width > 0) {
      batch_->quad(placed(tinted, from, glyph.left, glyph.top),
                   placed(tinted, {to.x, from.y}, glyph.right, glyph.top),
                   placed(tinted, to, glyph.right, glyph.bottom),
                   placed(tinted, {from.x, to.y}, glyph.left, glyph.bottom));
    }
    pixel.x += (typesetter_->advance(code, style.bold) * em + style.spacing * pixels_per_unit()) *
               style.zoom;
  }
  return pixel.x;
}

int Canvas::paragraph(std::string_view text, Vec2 at, const TextStyle& style, double line_height,
                      int max_lines) {
  line_height = std::max(line_height, 1.1 * options_.least_text);
  int lines = 0;
  for (; !text.empty() && lines < max_lines; ++lines) {
    const bool last = lines + 1 == max_lines;
    this->text(last ? text : take_line(*typesetter_, text, readable(style)), at, style);
    at.y += std::copysign(line_height, state_.scale.y);
  }
  return lines;
}

int Canvas::paragraph_lines(std::string_view text, const TextStyle& style) {
  int lines = 0;
  for (; !text.empty(); ++lines) take_line(*typesetter_, text, readable(style));
  return lines;
}

}  // namespace pd
