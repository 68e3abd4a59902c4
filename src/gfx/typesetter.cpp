#include "gfx/typesetter.hpp"

#include <SDL_ttf.h>

#include <stdexcept>
#include <string>

#include "io/disk.hpp"
#include "math/hash.hpp"

namespace pd {
namespace {

// Metrics come in whole pixels, so they are taken from a very large size.
constexpr int measuring_size = 1000;
constexpr double missing_ems = 0.7;

// Where Linux, Windows and macOS keep fonts with wide coverage.
constexpr std::array fallback_fonts{
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "/usr/share/fonts/dejavu-sans-fonts/DejaVuSans.ttf",
    "/usr/share/fonts/TTF/DejaVuSans.ttf",
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/noto-cjk/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
    "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc",
    "/usr/share/fonts/truetype/freefont/FreeSans.ttf",
#ifdef _WIN32
    "C:/Windows/Fonts/segoeui.ttf",
    "C:/Windows/Fonts/seguisym.ttf",
    "C:/Windows/Fonts/msyh.ttc",
    "C:/Windows/Fonts/malgun.ttf",
    "C:/Windows/Fonts/Nirmala.ttf",
#endif
    "/System/Library/Fonts/Supplemental/Arial Unicode.ttf",
};

Pixel coverage_at(const SDL_Surface& surface, int x, int y) {
  const auto* row = static_cast<const std::uint8_t*>(surface.pixels) + y * surface.pitch;
  return reinterpret_cast<const Pixel*>(row)[x] >> 24U;
}

// SDL_ttf gives a whole line's height; only the inked part is worth filling.
PixelBox inked_part(const SDL_Surface& surface) {
  int left = surface.w;
  int top = surface.h;
  int right = 0;
  int bottom = 0;
  for (int y = 0; y < surface.h; ++y) {
    for (int x = 0; x < surface.w; ++x) {
      if (coverage_at(surface, x, y) == 0) continue;
      left = std::min(left, x);
      top = std::min(top, y);
      right = std::max(right, x + 1);
      bottom = y + 1;
    }
  }
  return right > left ? PixelBox{left, top, right - left, bottom - top} : PixelBox{};
}

// Stands for a character that no font has. The typeface's own stand-in is blank.
Region missing_box(Atlas& atlas, std::uint64_t key, int em) {
  const int line = std::max(1, em / 14);
  const PixelBox box{em / 10, -em * 2 / 3, em / 2, em * 2 / 3};
  return atlas.get(key, box, [&](int x, int y) {
    return std::min({x, y, box.width - 1 - x, box.height - 1 - y}) < line ? ~Pixel{0} : 0;
  });
}

struct Metrics {
  int left = 0;
  int right = 0;
  int bottom = 0;
  int top = 0;
  int advance = 0;
};

Metrics metrics_of(TTF_Font* font, char32_t code) {
  Metrics m;
  TTF_GlyphMetrics32(font, code, &m.left, &m.right, &m.bottom, &m.top, &m.advance);
  return m;
}

}  // namespace

class Typesetter::Library {
 public:
  Library() {
    if (TTF_Init() != 0) throw std::runtime_error(std::string("no fonts: ") + TTF_GetError());
  }
  ~Library() { TTF_Quit(); }
  Library(const Library&) = delete;
  Library& operator=(const Library&) = delete;
};

class Typesetter::Face {
 public:
  explicit Face(const char* file) : font_(TTF_OpenFont(file, measuring_size)) {
    if (font_) TTF_SetFontHinting(font_.get(), TTF_HINTING_LIGHT);
  }

  bool is_open() const { return font_ != nullptr; }
  bool has(char32_t code) const { return TTF_GlyphIsProvided32(font_.get(), code) != 0; }

  TTF_Font* at_size(int size) {
    if (size != size_) TTF_SetFontSize(font_.get(), size);
    size_ = size;
    return font_.get();
  }

 private:
  Owned<TTF_Font, TTF_CloseFont> font_;
  int size_ = measuring_size;
};

Typesetter::Typesetter(const std::filesystem::path& fonts) : library_(std::make_unique<Library>()) {
  for (const char* name : {"regular.ttf", "bold.ttf"}) {
    const std::string file = to_utf8(fonts / name);
    faces_.push_back(std::make_unique<Face>(file.c_str()));
    if (!faces_.back()->is_open()) {
      throw std::runtime_error(file + ": the font is missing or damaged");
    }
  }
  capital_height_ = 1.0 * metrics_of(faces_[0]->at_size(measuring_size), 'H').top / measuring_size;
}

Typesetter::~Typesetter() = default;

Typesetter::Face* Typesetter::face_for(char32_t code, bool bold) {
  Face& own = *faces_[bold ? 1 : 0];
  if (own.has(code)) return &own;
  for (std::size_t i = 2; i < faces_.size(); ++i) {
    if (faces_[i]->has(code)) return faces_[i].get();
  }
  while (fallbacks_tried_ < fallback_fonts.size()) {
    Face fallback(fallback_fonts[fallbacks_tried_++]);
    if (!fallback.is_open()) continue;
    faces_.push_back(std::make_unique<Face>(std::move(fallback)));
    if (faces_.back()->has(code)) return faces_.back().get();
  }
  return nullptr;
}

double Typesetter::advance(char32_t code, bool bold) {
  const std::uint32_t key = code * 2 + (bold ? 1 : 0);
  Advance& known = advances_[key % advances_.size()];
  if (known.key != key) {
    Face* face = face_for(code, bold);
    known = {key, missing_ems};
    if (face != nullptr)
      known.ems = 1.0 * metrics_of(face->at_size(measuring_size), code).advance / measuring_size;
  }
  return known.ems;
}

Region Typesetter::glyph(Atlas& atlas, char32_t code, bool bold, int pixel_size) {
  const std::uint64_t key = Hasher{}.add('c', code, bold, pixel_size).value();
  if (const std::optional<Region> known = atlas.find(key)) return *known;

  Face* face = face_for(code, bold);
  if (face == nullptr) return missing_box(atlas, key, pixel_size);
  TTF_Font* font = face->at_size(pixel_size);
  const SurfacePtr surface{TTF_RenderGlyph32_Blended(font, code, {255, 255, 255, 255})};
  const PixelBox ink = surface ? inked_part(*surface) : PixelBox{};
  // SDL_ttf moves a glyph that would stick out to the left or above.
  const Metrics metrics = metrics_of(font, code);
  const PixelBox box{ink.x + std::min(metrics.left, 0),
                     ink.y - std::max(TTF_FontAscent(font), metrics.top), ink.width, ink.height};
  return atlas.get(key, box, [&](int x, int y) {
    return coverage_at(*surface, ink.x + x, ink.y + y) * 0x01010101U;
  });
}

}  // namespace pd
