#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "gfx/atlas.hpp"
#include "gfx/fonts.hpp"
#include "gfx/shaper.hpp"

namespace pd {

// Shapes lines and paints glyphs, and remembers both, so that a frame seldom does either.
class Typesetter {
 public:
  explicit Typesetter(const std::filesystem::path& fonts);

  // Its glyphs last until the next call.
  ShapedLine line(std::string_view text, bool bold);
  double capital_height() const { return fonts_.capital_height(); }

  // In pixels to the em. Anything larger is stretched from this.
  static double largest_size(const Glyph& glyph);
  // Of one of the text's glyphs. The region's x and y are measured from the pen on the baseline.
  static Region picture(Atlas& atlas, const Glyph& glyph, std::string_view text, bool bold, int em);

 private:
  struct Known {
    std::size_t text_at = 0;
    std::size_t text_size = 0;  // 0 in a free slot
    bool bold = false;
    ShapedLine line;
  };

  Known& slot_for(std::string_view text, bool bold);

  Fonts fonts_;
  Shaper shaper_;
  // These start again when one is full, and so never allocate.
  std::vector<Known> known_;
  std::size_t known_count_ = 0;
  std::string texts_;
  std::vector<Glyph> glyphs_;
};

}  // namespace pd
