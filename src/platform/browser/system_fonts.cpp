// `Module.page` is the Page of page/game.d.ts.

#include "platform/system_fonts.hpp"

#include <emscripten.h>

#include <string>

namespace pd {

std::vector<FontFile> system_fonts_for(char32_t /*code*/) {
  return {};
}

// clang-format off
double stand_in_ems(std::string_view text, bool bold) {
  return EM_ASM_DOUBLE({ return Module.page.measureText(UTF8ToString($0), Boolean($1)); },
                       std::string(text).c_str(), bold);
}

std::vector<std::uint8_t> draw_stand_in(std::string_view text, bool bold, StandInFrame frame) {
  std::vector<std::uint8_t> coverage(static_cast<std::size_t>(frame.width) * frame.height);
  EM_ASM({ HEAPU8.set(Module.page.drawText(UTF8ToString($0), Boolean($1), $2, $3, $4, $5, $6), $7); },
         std::string(text).c_str(), bold, frame.em, frame.width, frame.height, frame.pen_x,
         frame.baseline, coverage.data());
  return coverage;
}
// clang-format on

}  // namespace pd
