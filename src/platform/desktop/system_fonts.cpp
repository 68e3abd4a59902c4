#include "platform/system_fonts.hpp"

#ifndef _WIN32
#include <fontconfig/fontconfig.h>
#endif

#include <algorithm>
#include <cstdlib>

#include "io/text.hpp"
#include "platform/sdl_ptr.hpp"

namespace pd {
namespace {

constexpr double missing_box_ems = 0.7;

}  // namespace

#ifdef _WIN32
std::vector<FontFile> system_fonts_for(char32_t /*code*/) {
  const char* windows = std::getenv("WINDIR");
  const std::filesystem::path folder = windows != nullptr ? windows : "C:/Windows";
  std::vector<FontFile> files;
  for (const char* name : {"segoeui.ttf", "seguisym.ttf", "msyh.ttc", "malgun.ttf", "Nirmala.ttf",
                           "Nirmala.ttc", "LeelawUI.ttf", "ebrima.ttf"}) {
    files.push_back({folder / "Fonts" / name});
  }
  return files;
}
#else
std::vector<FontFile> system_fonts_for(char32_t code) {
  static const Owned<FcConfig, FcConfigDestroy> config(FcInitLoadConfigAndFonts());
  const Owned<FcCharSet, FcCharSetDestroy> characters(FcCharSetCreate());
  FcCharSetAddChar(characters.get(), code);
  const Owned<FcPattern, FcPatternDestroy> wanted(
      FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif:outline=true:color=false")));
  FcPatternAddCharSet(wanted.get(), FC_CHARSET, characters.get());
  FcConfigSubstitute(config.get(), wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result{};
  const Owned<FcPattern, FcPatternDestroy> best(FcFontMatch(config.get(), wanted.get(), &result));
  FcChar8* file = nullptr;
  if (!best || FcPatternGetString(best.get(), FC_FILE, 0, &file) != FcResultMatch) return {};
  int index = 0;
  FcPatternGetInteger(best.get(), FC_INDEX, 0, &index);
  return {{reinterpret_cast<const char*>(file), index & 0xFFFF}};  // the rest names a variation
}
#endif

double stand_in_ems(std::string_view text, bool /*bold*/) {
  return missing_box_ems * static_cast<double>(count_characters(text));
}

std::vector<std::uint8_t> draw_stand_in(std::string_view text, bool /*bold*/, StandInFrame frame) {
  std::vector<std::uint8_t> coverage(static_cast<std::size_t>(frame.width) * frame.height);
  const int line = std::max(1, frame.em / 14);
  const int width = frame.em / 2;
  const int height = frame.em * 2 / 3;
  for (int box = 0; box < static_cast<int>(count_characters(text)); ++box) {
    const int left = frame.pen_x + static_cast<int>((box * missing_box_ems + 0.1) * frame.em);
    for (int y = 0; y < height; ++y) {
      for (int x = 0; x < width; ++x) {
        if (std::min({x, y, width - 1 - x, height - 1 - y}) >= line) continue;
        coverage[(frame.baseline - 1 - y) * frame.width + left + x] = 255;
      }
    }
  }
  return coverage;
}

}  // namespace pd
