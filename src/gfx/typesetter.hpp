#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <vector>

#include "gfx/atlas.hpp"

namespace pd {

// Measures and rasterises single characters, from a system font where ours lacks them.
class Typesetter {
 public:
  static constexpr int max_pixel_size = 360;

  explicit Typesetter(const std::filesystem::path& fonts);
  ~Typesetter();
  Typesetter(const Typesetter&) = delete;
  Typesetter& operator=(const Typesetter&) = delete;

  // In ems and unhinted, so that text is laid out alike at every size.
  double advance(char32_t code, bool bold);
  double capital_height() const { return capital_height_; }

  // The region's x and y are measured from the pen on the baseline.
  Region glyph(Atlas& atlas, char32_t code, bool bold, int pixel_size);

 private:
  class Library;
  class Face;

  struct Advance {
    std::uint32_t key = 0;
    double ems = 0;
  };

  // Null if no font has the character.
  Face* face_for(char32_t code, bool bold);

  std::unique_ptr<Library> library_;
  std::vector<std::unique_ptr<Face>> faces_;  // regular, bold, then the fallbacks opened so far
  std::size_t fallbacks_tried_ = 0;
  std::array<Advance, 2048> advances_{};
  double capital_height_ = 0.7;
};

}  // namespace pd
