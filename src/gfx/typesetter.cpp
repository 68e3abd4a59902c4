#include "gfx/typesetter.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "math/hash.hpp"

namespace pd {
namespace {

constexpr std::size_t line_slots = 4096;
constexpr std::size_t remembered_bytes = 32768;
constexpr double largest_glyph_size = 360;

// A stand-in's frame, in ems, has room for marks and tails.
constexpr double stand_in_margin = 0.2;
constexpr double stand_in_ascent = 1.15;
constexpr double stand_in_height = 1.6;

}  // namespace

Typesetter::Typesetter(const std::filesystem::path& fonts) : fonts_(fonts), known_(line_slots) {
  texts_.reserve(remembered_bytes);
  glyphs_.reserve(remembered_bytes);
}

Typesetter::Known& Typesetter::slot_for(std::string_view text, bool bold) {
  for (std::size_t index = std::hash<std::string_view>()(text);; ++index) {
    Known& known = known_[index % line_slots];
    const std::string_view held(texts_.data() + known.text_at, known.text_size);
    if (held.empty() || (known.bold == bold && held == text)) return known;
  }
}

ShapedLine Typesetter::line(std::string_view text, bool bold) {
  if (text.empty()) return {};
  if (const Known& known = slot_for(text, bold); known.text_size > 0) return known.line;
  const Glyph* const stored_at = glyphs_.data();
  const auto forget_lines = [this] {
    std::ranges::fill(known_, Known{});
    known_count_ = 0;
    texts_.clear();
  };
  if (known_count_ >= line_slots / 2 || texts_.size() + text.size() > remembered_bytes) {
    forget_lines();
    glyphs_.clear();
  }
  const ShapedLine shaped = shaper_.shape(fonts_, text, bold, glyphs_);
  if (glyphs_.data() != stored_at) forget_lines();  // a huge line has moved their glyphs
  slot_for(text, bold) = {texts_.size(), text.size(), bold, shaped};
  ++known_count_;
  texts_ += text;
  return shaped;
}

double Typesetter::largest_size(const Glyph& glyph) {
  if (glyph.face != nullptr) return largest_glyph_size;
  const double ems = std::max(stand_in_height, glyph.advance + 2 * stand_in_margin);
  return std::max(1.0, std::floor((Atlas::max_side - 1) / ems));
}

Region Typesetter::picture(Atlas& atlas, const Glyph& glyph, std::string_view text, bool bold,
                           int em) {
  const std::string_view stand_in = text.substr(glyph.begin, glyph.stand_in_bytes);
  const std::uint64_t key = glyph.face != nullptr
                                ? Hasher{}
                                      .add('c', reinterpret_cast<std::uintptr_t>(glyph.face),
                                           glyph.index, bold ? -em : em)
                                      .value()
                                : Hasher{}.add('s', stand_in, bold, em).value();
  if (const std::optional<Region> known = atlas.find(key)) return *known;
  if (glyph.face != nullptr) return glyph.face->paint(atlas, key, glyph.index, bold, em);

  const auto pixels = [em](double ems) { return static_cast<int>(std::ceil(ems * em)); };
  const StandInFrame frame{em, pixels(glyph.advance + 2 * stand_in_margin), pixels(stand_in_height),
                           pixels(stand_in_margin), pixels(stand_in_ascent)};
  const std::vector<std::uint8_t> coverage = draw_stand_in(stand_in, bold, frame);
  return atlas.get(key, {-frame.pen_x, -frame.baseline, frame.width, frame.height},
                   [&](int x, int y) { return coverage[y * frame.width + x] * 0x01010101U; });
}

}  // namespace pd
