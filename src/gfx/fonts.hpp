#pragma once

#include <filesystem>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "gfx/atlas.hpp"
#include "platform/system_fonts.hpp"

struct FT_FaceRec_;
struct FT_LibraryRec_;
struct hb_font_t;

namespace pd {

struct FontDeleter {
  void operator()(FT_FaceRec_* face) const;
  void operator()(FT_LibraryRec_* library) const;
  void operator()(hb_font_t* font) const;
};

// One font, as HarfBuzz shapes with it and FreeType draws it.
struct Face {
  std::string bytes;
  std::unique_ptr<FT_FaceRec_, FontDeleter> outlines;
  std::unique_ptr<hb_font_t, FontDeleter> shaper;
  float ems_per_unit = 0;
  bool is_fallback = false;  // and so serves for both weights

  bool has(char32_t code) const;
  // Paints a glyph into the atlas. The region's x and y are measured from the pen on the baseline.
  Region paint(Atlas& atlas, std::uint64_t key, std::uint32_t glyph, bool bold, int em) const;
};

// The typeface, and for what it lacks the other fonts in its folder and then the system's. Those
// are opened when they are first needed.
class Fonts {
 public:
  // Throws std::runtime_error if regular.ttf or bold.ttf cannot be read.
  explicit Fonts(std::filesystem::path folder);

  const Face& typeface(bool bold) const { return *faces_[bold ? 1 : 0]; }
  // Null if no font has the character.
  const Face* face_for(char32_t code, bool bold);
  double capital_height() const { return capital_height_; }

 private:
  bool open(const FontFile& file);
  const Face* fallback_for(char32_t code) const;

  std::filesystem::path folder_;
  std::unique_ptr<FT_LibraryRec_, FontDeleter> library_;
  std::vector<std::unique_ptr<Face>> faces_;
  std::vector<FontFile> tried_;
  std::set<char32_t> sought_;
  double capital_height_ = 0;
};

}  // namespace pd
