#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "gfx/fonts.hpp"

namespace pd {

// Lengths are in ems and unhinted, so that text is laid out alike at every size.
struct Glyph {
  const Face* face = nullptr;  // null for a stand-in, which is a picture of the bytes below
  std::uint32_t index = 0;
  std::uint32_t begin = 0;  // where its cluster starts in the text
  std::uint16_t stand_in_bytes = 0;
  std::uint16_t gaps = 0;  // how many times letter spacing is added to its left
  float x = 0;             // from the line's left end
  float y = 0;             // up from the baseline
  float advance = 0;
  bool may_break = false;  // a line may start with it
  bool backward = false;   // it is read from right to left
};

struct ShapedLine {
  std::span<const Glyph> glyphs;  // in the order of the text
  double ems = 0;
  int gaps = 0;
  bool backward = false;  // the line as a whole
};

// Turns a line of text into glyphs: FriBidi orders it, HarfBuzz kerns and joins it, and
// libunistring says where it may break. A control character shows as a space.
class Shaper {
 public:
  Shaper();
  ~Shaper();
  Shaper(const Shaper&) = delete;
  Shaper& operator=(const Shaper&) = delete;

  // Adds the line's glyphs to the end of `glyphs`.
  ShapedLine shape(Fonts& fonts, std::string_view text, bool bold, std::vector<Glyph>& glyphs);

 private:
  struct Work;
  std::unique_ptr<Work> work_;
};

}  // namespace pd
