#include "gfx/ruler.hpp"

#include <algorithm>
#include <cmath>

#include "gfx/typesetter.hpp"
#include "io/text.hpp"

namespace pd {
namespace {

constexpr double slack = 1e-6;  // text measured to fit exactly must fit

// The longest start of some text that fits a width.
Ruler::Line fit(Typesetter& typesetter, std::string_view text, const TextStyle& style,
                double room = HUGE_VAL) {
  Ruler::Line fitted;
  for (std::string_view rest = text; !rest.empty();) {
    const double width = fitted.width + (fitted.text.empty() ? 0 : style.spacing) +
                         typesetter.advance(take_glyph(rest), style.bold) * style.size;
    if (width > room + slack) break;
    fitted = {text.substr(0, text.size() - rest.size()), false, width};
  }
  return fitted;
}

double room_of(const TextStyle& style) {
  return style.max_width > 0 ? style.max_width : HUGE_VAL;
}

}  // namespace

char32_t take_glyph(std::string_view& text) {
  const char32_t code = take_character(text);
  return code < U' ' || (code >= 0x7f && code < 0xa0) ? U' ' : code;
}

Ruler::Ruler(const std::filesystem::path& fonts)
    : typesetter_(std::make_shared<Typesetter>(fonts)) {}

// Text that has to grow gives up its spacing, to stay as near its width as it can.
TextStyle Ruler::readable(TextStyle style) const {
  if (style.size >= least_text_) return style;
  style.size = least_text_;
  style.spacing = 0;
  return style;
}

double Ruler::width(std::string_view text, const TextStyle& style) const {
  return line(text, style).width * style.zoom;
}

double Ruler::height(std::string_view text, TextStyle style, double width) const {
  style.max_width = width;
  return paragraph(text, style).lines * line_height(style.size);
}

Ruler::Line Ruler::line(std::string_view text, const TextStyle& style) const {
  const TextStyle set = readable(style);
  const Line whole = fit(*typesetter_, text, set, room_of(set));
  if (whole.text.size() == text.size()) return whole;
  const double mark = fit(*typesetter_, ellipsis, set).width + set.spacing;
  const Line start = fit(*typesetter_, text, set, set.max_width - mark);
  return {start.text, true, start.width + mark};
}

Ruler::Line Ruler::take_line(std::string_view& text, const TextStyle& style) const {
  const TextStyle set = readable(style);
  const std::string_view written = text.substr(0, text.find('\n'));
  Line first = fit(*typesetter_, written, set, room_of(set));
  if (std::size_t end = first.text.size(); end < written.size()) {
    std::string_view rest = written;
    take_glyph(rest);
    const std::size_t space = written.rfind(' ', end);
    const bool between_words = space != std::string_view::npos && space > 0;
    end = between_words ? space : std::max(end, written.size() - rest.size());
    first = fit(*typesetter_, written.substr(0, end), set);
    first.cut = !between_words;
  }
  text.remove_prefix(first.text.size());
  if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  return first;
}

Ruler::Paragraph Ruler::paragraph(std::string_view text, const TextStyle& style) const {
  Paragraph whole;
  while (!text.empty()) {
    const Line next = take_line(text, style);
    whole = {whole.lines + 1, std::max(whole.width, next.width), whole.breaks_a_word || next.cut};
  }
  return whole;
}

}  // namespace pd
