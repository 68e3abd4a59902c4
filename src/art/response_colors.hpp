#pragma once

#include <array>

#include "gfx/palette.hpp"
#include "sim/rules/reaction.hpp"

namespace pd {

// The colour of a fusion, by what it does. All lie between green and indigo, where no enemy does.
inline Color response_color(const Palette& palette, Response response) {
  constexpr std::array<std::array<std::uint32_t, 2>, 14> standard_and_safe{{
      {0x38f068, 0x58b8f0},  // ring
      {0xc0fff0, 0xc0ecff},  // splinters
      {0x38a4ff, 0x38a4ff},  // seekers
      {0x7c90ff, 0x7c90ff},  // bolts
      {0x10f4ff, 0x40d8ff},  // beam
      {0x70ffd8, 0x90e4ff},  // shells
      {0x10d0a8, 0x3898e0},  // mines
      {0x2468ff, 0x2468ff},  // fire
      {0x88ccff, 0x88ccff},  // frost
      {0x5054ff, 0x5060ff},  // well
      {0x80ffa8, 0xa0bcff},  // orbiters
      {0x30b4cc, 0x4890d0},  // scrap
      {0x6cf0a6, 0x78c0ff},  // mend
      {0x52dcff, 0x4aa8ff},  // decoy
  }};
  const auto [standard, safe] = standard_and_safe.at(static_cast<std::size_t>(response));
  return palette.either(rgb(standard), rgb(safe));
}

}  // namespace pd
