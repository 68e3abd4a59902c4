#include "gfx/shaper.hpp"

#include <fribidi/fribidi.h>
#include <hb.h>
#include <unilbrk.h>

#include <algorithm>
#include <numeric>

#include "io/text.hpp"
#include "platform/sdl_ptr.hpp"

namespace pd {
namespace {

constexpr std::size_t usual_line_characters = 1024;  // a longer line allocates, once
constexpr int most_stand_in_characters = 16;

// A ligature would undo letter spacing, and leave no place for a caret.
constexpr hb_feature_t no_ligatures{HB_TAG('l', 'i', 'g', 'a'), 0, HB_FEATURE_GLOBAL_START,
                                    HB_FEATURE_GLOBAL_END};

bool clings_to_the_last(hb_unicode_general_category_t category) {
  return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
         category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK ||
         category == HB_UNICODE_GENERAL_CATEGORY_FORMAT;
}

}  // namespace

// Each vector has an element for each character.
struct Shaper::Work {
  struct Character {
    std::uint32_t begin = 0;
    const Face* face = nullptr;
    hb_script_t script = HB_SCRIPT_COMMON;
  };

  std::vector<std::uint32_t> codes;
  std::vector<Character> characters;  // and one for the end
  std::vector<char> breaks;
  std::vector<FriBidiCharType> types;
  std::vector<FriBidiBracketType> brackets;
  std::vector<FriBidiLevel> levels;
  std::vector<FriBidiStrIndex> from_the_left;
  Owned<hb_buffer_t, hb_buffer_destroy> buffer{hb_buffer_create()};

  int size() const { return static_cast<int>(codes.size()); }

  void resize(std::size_t count) {
    const auto each = [count](auto&... vectors) { (vectors.assign(count, {}), ...); };
    each(breaks, types, brackets, levels, from_the_left);
  }

  void read(Fonts& fonts, std::string_view text, bool bold) {
    hb_unicode_funcs_t* unicode = hb_unicode_funcs_get_default();
    codes.clear();
    characters.clear();
    Character last{.face = &fonts.typeface(bold)};
    for (std::string_view rest = text; !rest.empty();) {
      last.begin = static_cast<std::uint32_t>(text.size() - rest.size());
      char32_t code = take_character(rest);
      if (code < U' ' || (code >= 0x7f && code < 0xa0)) code = U' ';
      const hb_unicode_general_category_t category = hb_unicode_general_category(unicode, code);
      if (category == HB_UNICODE_GENERAL_CATEGORY_SPACE_SEPARATOR) {
        last.face = &fonts.typeface(bold);  // HarfBuzz makes any kind of space from the usual one
      } else if (!clings_to_the_last(category)) {
        last.face = fonts.face_for(code, bold);
      }
      const hb_script_t script = hb_unicode_script(unicode, code);
      if (script != HB_SCRIPT_COMMON && script != HB_SCRIPT_INHERITED) last.script = script;
      codes.push_back(code);
      characters.push_back(last);
    }
    // What comes before the first letter goes with it.
    for (int i = size() - 1; i > 0; --i) {
      hb_script_t& before = characters[i - 1].script;
      if (before == HB_SCRIPT_COMMON) before = characters[i].script;
    }
    characters.push_back({.begin = static_cast<std::uint32_t>(text.size())});
    resize(codes.size());
  }

  void find_breaks() {
    u32_possible_linebreaks(codes.data(), codes.size(), "UTF-8", breaks.data());
    // Unicode lets Korean break after any syllable, but it reads better in whole words.
    for (int i = 1; i < size(); ++i) {
      const bool korean =
          characters[i].script == HB_SCRIPT_HANGUL || characters[i - 1].script == HB_SCRIPT_HANGUL;
      if (korean && codes[i - 1] != U' ') breaks[i] = UC_BREAK_PROHIBITED;
    }
  }

  // True if the line as a whole goes from right to left.
  bool find_order() {
    std::iota(from_the_left.begin(), from_the_left.end(), 0);
    fribidi_get_bidi_types(codes.data(), size(), types.data());
    // FriBidi allocates, so it is spared the lines that have nothing for it to do.
    if (std::ranges::none_of(types, [](auto type) { return FRIBIDI_IS_RTL(type); })) return false;
    fribidi_get_bracket_types(codes.data(), size(), types.data(), brackets.data());
    FriBidiParType direction = FRIBIDI_PAR_ON;
    return fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), size(), &direction,
                                               levels.data()) != 0 &&
           fribidi_reorder_line(0, types.data(), size(), 0, direction, levels.data(), nullptr,
                                from_the_left.data()) != 0 &&
           FRIBIDI_IS_RTL(direction);
  }

  // Whether two characters that are side by side are shaped together, after `count` others.
  bool share_a_run(int left, int right, int count) const {
    const Character& one = characters[left];
    const Character& other = characters[right];
    if (std::abs(left - right) != 1 || levels[left] != levels[right] || one.face != other.face ||
        one.script != other.script) {
      return false;
    }
    return one.face != nullptr ||
           (breaks[std::max(left, right)] != UC_BREAK_POSSIBLE && count < most_stand_in_characters);
  }

  Glyph glyph_at(int character, const ShapedLine& line) const {
    return {.face = characters[character].face,
            .begin = characters[character].begin,
            .gaps = static_cast<std::uint16_t>(line.gaps),
            .x = static_cast<float>(line.ems),
            .may_break = breaks[character] == UC_BREAK_POSSIBLE,
            .backward = levels[character] % 2 != 0};
  }

  void add_stand_in(int first, int count, std::string_view text, bool bold, ShapedLine& line,
                    std::vector<Glyph>& glyphs) const {
    Glyph& glyph = glyphs.emplace_back(glyph_at(first, line));
    glyph.stand_in_bytes =
        static_cast<std::uint16_t>(characters[first + count].begin - glyph.begin);
    glyph.advance =
        static_cast<float>(stand_in_ems(text.substr(glyph.begin, glyph.stand_in_bytes), bold));
    line.ems += glyph.advance;
  }

  void add_run(int first, int count, ShapedLine& line, std::vector<Glyph>& glyphs) const {
    const Face& face = *characters[first].face;
    const bool backward = levels[first] % 2 != 0;
    hb_buffer_t* run = buffer.get();
    hb_buffer_clear_contents(run);
    hb_buffer_add_utf32(run, codes.data(), size(), first, count);
    hb_buffer_set_direction(run, backward ? HB_DIRECTION_RTL : HB_DIRECTION_LTR);
    hb_buffer_set_script(run, characters[first].script);
    hb_shape(face.shaper.get(), run, &no_ligatures, face.is_fallback ? 0 : 1);
    const hb_glyph_info_t* infos = hb_buffer_get_glyph_infos(run, nullptr);
    const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(run, nullptr);
    for (unsigned i = 0; i < hb_buffer_get_length(run); ++i) {
      // Spacing would pull apart the letters that join.
      if (i > 0 && !backward && infos[i].cluster != infos[i - 1].cluster) ++line.gaps;
      Glyph& glyph = glyphs.emplace_back(glyph_at(static_cast<int>(infos[i].cluster), line));
      glyph.index = infos[i].codepoint;
      glyph.x += static_cast<float>(places[i].x_offset) * face.ems_per_unit;
      glyph.y = static_cast<float>(places[i].y_offset) * face.ems_per_unit;
      glyph.advance = static_cast<float>(places[i].x_advance) * face.ems_per_unit;
      line.ems += glyph.advance;
    }
  }
};

Shaper::Shaper() : work_(std::make_unique<Work>()) {
  work_->codes.reserve(usual_line_characters);
  work_->characters.reserve(usual_line_characters + 1);
  work_->resize(usual_line_characters);
  hb_buffer_pre_allocate(work_->buffer.get(), usual_line_characters);
}

Shaper::~Shaper() = default;

ShapedLine Shaper::shape(Fonts& fonts, std::string_view text, bool bold,
                         std::vector<Glyph>& glyphs) {
  if (text.empty()) return {};
  Work& work = *work_;
  work.read(fonts, text, bold);
  work.find_breaks();
  ShapedLine line{.backward = work.find_order()};
  const std::vector<FriBidiStrIndex>& order = work.from_the_left;
  const std::size_t before = glyphs.size();
  for (int left = 0, right = 0; left < work.size(); left = ++right) {
    while (right + 1 < work.size() &&
           work.share_a_run(order[right], order[right + 1], right + 1 - left)) {
      ++right;
    }
    if (left > 0) ++line.gaps;
    const int first = std::min(order[left], order[right]);
    if (work.characters[first].face != nullptr) {
      work.add_run(first, right + 1 - left, line, glyphs);
    } else {
      work.add_stand_in(first, right + 1 - left, text, bold, line, glyphs);
    }
  }
  const std::span<Glyph> added = std::span(glyphs).subspan(before);
  std::ranges::sort(added, {}, &Glyph::begin);
  line.glyphs = added;
  return line;
}

}  // namespace pd
