#include "gfx/fonts.hpp"

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>
#include <hb.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "io/disk.hpp"
#include "platform/sdl_ptr.hpp"

namespace pd {
namespace {

constexpr std::size_t max_font_bytes = std::size_t{128} * 1024 * 1024;
constexpr int ems_per_added_weight = 36;  // any more would close up a Chinese character

}  // namespace

void FontDeleter::operator()(FT_FaceRec_* face) const {
  FT_Done_Face(face);
}

void FontDeleter::operator()(FT_LibraryRec_* library) const {
  FT_Done_FreeType(library);
}

void FontDeleter::operator()(hb_font_t* font) const {
  hb_font_destroy(font);
}

bool Face::has(char32_t code) const {
  hb_codepoint_t glyph = 0;
  return hb_font_get_nominal_glyph(shaper.get(), code, &glyph) != 0;
}

Region Face::paint(Atlas& atlas, std::uint64_t key, std::uint32_t glyph, bool bold, int em) const {
  FT_GlyphSlot slot = outlines->glyph;
  if (outlines->size->metrics.y_ppem != em) FT_Set_Pixel_Sizes(outlines.get(), 0, em);
  bool drawn = FT_Load_Glyph(outlines.get(), glyph, FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) == 0;
  if (drawn && bold && is_fallback) {
    FT_Outline_EmboldenXY(&slot->outline, 64 * em / ems_per_added_weight, 0);
  }
  drawn = drawn && FT_Render_Glyph(slot, FT_RENDER_MODE_NORMAL) == 0;
  const FT_Bitmap& ink = slot->bitmap;
  const PixelBox box{slot->bitmap_left, -slot->bitmap_top, static_cast<int>(ink.width),
                     static_cast<int>(ink.rows)};
  return atlas.get(key, drawn ? box : PixelBox{},
                   [&](int x, int y) { return ink.buffer[y * ink.pitch + x] * 0x01010101U; });
}

Fonts::Fonts(std::filesystem::path folder) : folder_(std::move(folder)) {
  FT_Library library = nullptr;
  FT_Init_FreeType(&library);
  library_.reset(library);
  for (const char* name : {"regular.ttf", "bold.ttf"}) {
    if (open({folder_ / name})) continue;
    throw std::runtime_error(to_utf8(folder_ / name) + ": the font is missing or damaged");
  }
  const Face& regular = typeface(false);
  FT_Load_Char(regular.outlines.get(), 'H', FT_LOAD_NO_SCALE);
  capital_height_ =
      static_cast<double>(regular.outlines->glyph->metrics.horiBearingY) * regular.ems_per_unit;
}

bool Fonts::open(const FontFile& file) {
  if (std::ranges::find(tried_, file) != tried_.end()) return false;
  tried_.push_back(file);
  auto face = std::make_unique<Face>();
  face->bytes = read_file(file.path, max_font_bytes).value.value_or("");
  const std::string& bytes = face->bytes;
  FT_Face outlines = nullptr;
  FT_New_Memory_Face(library_.get(), reinterpret_cast<const FT_Byte*>(bytes.data()),
                     static_cast<FT_Long>(bytes.size()), file.index, &outlines);
  face->outlines.reset(outlines);
  if (outlines == nullptr || !FT_IS_SCALABLE(outlines)) return false;
  const Owned<hb_blob_t, hb_blob_destroy> blob(
      hb_blob_create(bytes.data(), static_cast<unsigned>(bytes.size()), HB_MEMORY_MODE_READONLY,
                     nullptr, nullptr));
  const Owned<hb_face_t, hb_face_destroy> tables(hb_face_create(blob.get(), file.index));
  face->shaper.reset(hb_font_create(tables.get()));
  face->ems_per_unit = 1 / static_cast<float>(hb_face_get_upem(tables.get()));
  face->is_fallback = faces_.size() >= 2;
  faces_.push_back(std::move(face));
  return true;
}

const Face* Fonts::fallback_for(char32_t code) const {
  for (const auto& face : faces_) {
    if (face->is_fallback && face->has(code)) return face.get();
  }
  return nullptr;
}

const Face* Fonts::face_for(char32_t code, bool bold) {
  if (typeface(bold).has(code)) return &typeface(bold);
  const Face* face = fallback_for(code);
  if (face != nullptr || !sought_.insert(code).second) return face;
  // Listed each time, since a page adds a language's font when it is first spoken.
  for (const std::filesystem::path& path : list_folder(folder_)) open({path});
  if (face = fallback_for(code); face != nullptr) return face;
  for (const FontFile& file : system_fonts_for(code)) {
    if (open(file) && faces_.back()->has(code)) return faces_.back().get();
  }
  return nullptr;
}

}  // namespace pd
