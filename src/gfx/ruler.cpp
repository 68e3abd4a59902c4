#include "gfx/ruler.hpp"

#include <algorithm>
#include <cmath>

#include "gfx/typesetter.hpp"

namespace pd {
namespace {

constexpr double slack = 1e-6;  // text measured to fit exactly must fit

// Kerning can make a line this much narrower by itself than it is within a longer one.
constexpr double kerning_ems = 0.15;

Ruler::Line whole_line(Typesetter& typesetter, std::string_view text, const TextStyle& style) {
  const ShapedLine shaped = typesetter.line(text, style.bold);
  return {text, false, shaped.ems * style.size + shaped.gaps * style.spacing};
}

std::string_view without_last_spaces(std::string_view text) {
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

enum class EndAt : std::uint8_t { a_break, any_letter };

// The longest start of some text that fits a width, short of the whole. It may be empty.
Ruler::Line longest_start(Typesetter& typesetter, std::string_view text, const TextStyle& style,
                          double room, EndAt where) {
  for (std::size_t limit = text.size();;) {
    std::size_t end = 0;
    double pen = 0;
    for (const Glyph& glyph : typesetter.line(text, style.bold).glyphs) {
      if (glyph.begin >= limit) break;
      if (glyph.may_break || where == EndAt::any_letter) end = glyph.begin;
      pen += glyph.advance * style.size;
      if (text[glyph.begin] != ' ' && pen > room + kerning_ems * style.size) break;
      if (!glyph.backward && glyph.advance > 0) pen += style.spacing;
    }
    const Ruler::Line start =
        whole_line(typesetter, without_last_spaces(text.substr(0, end)), style);
    if (end == 0 || start.width <= room + slack) return start;
    limit = end;
  }
}

std::string_view first_cluster(Typesetter& typesetter, std::string_view text, bool bold) {
  for (const Glyph& glyph : typesetter.line(text, bold).glyphs) {
    if (glyph.begin > 0) return text.substr(0, glyph.begin);
  }
  return text;
}

double room_of(const TextStyle& style) {
  return style.max_width > 0 ? style.max_width : HUGE_VAL;
}

}  // namespace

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

double Ruler::caret(std::string_view text, std::size_t bytes, const TextStyle& style) const {
  const TextStyle set = readable(style);
  double x = 0;
  for (const Glyph& glyph : typesetter_->line(text, set.bold).glyphs) {
    const bool is_after = glyph.begin < bytes;
    if (!is_after && glyph.begin > 0) break;
    if (glyph.advance == 0) continue;
    x = (glyph.x + (is_after != glyph.backward ? glyph.advance : 0)) * set.size +
        glyph.gaps * set.spacing;
  }
  return x;
}

Ruler::Line Ruler::line(std::string_view text, const TextStyle& style) const {
  const TextStyle set = readable(style);
  const Line whole = whole_line(*typesetter_, text, set);
  if (whole.width <= room_of(set) + slack) return whole;
  const double mark = whole_line(*typesetter_, ellipsis, set).width + set.spacing;
  const Line start =
      longest_start(*typesetter_, text, set, set.max_width - mark, EndAt::any_letter);
  return {start.text, true, start.width + mark};
}

Ruler::Line Ruler::take_line(std::string_view& text, const TextStyle& style) const {
  const TextStyle set = readable(style);
  const double room = room_of(set);
  Typesetter& setter = *typesetter_;
  const std::string_view written = without_last_spaces(text.substr(0, text.find('\n')));
  Line first = whole_line(setter, written, set);
  if (first.width > room + slack) {
    first = longest_start(setter, written, set, room, EndAt::a_break);
    const bool cut = first.text.empty();
    if (cut) first = longest_start(setter, written, set, room, EndAt::any_letter);
    if (first.text.empty())
      first = whole_line(setter, first_cluster(setter, written, set.bold), set);
    first.cut = cut;
  }
  text.remove_prefix(std::min(text.find_first_not_of(' ', first.text.size()), text.size()));
  if (text.starts_with('\n')) text.remove_prefix(1);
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
