#pragma once

#include <array>

#include "gfx/palette.hpp"
#include "sim/rules/reaction.hpp"

namespace pd {

// The colour of a fusion, by what it does. All lie between green and indigo, where no enemy does.
inline Color response_color(const Palette& palette, Response response) {
  constexpr std::array<std::array<std::uint32_t, 2>, 14> standard_and_safe{{
      {0x38f068, 0x58b8f0},  // ring
      {0xd8fff4, 0xd0f0ff},  // splinters
      {0x6ca4ff, 0x6ca4ff},  // seekers
      {0x8c94ff, 0x8c94ff},  // bolts
      {0x10f4ff, 0x40d8ff},  // beam
      {0x70ffd8, 0x90e4ff},  // shells
      {0x10d0a8, 0x3898e0},  // mines
      {0x2468ff, 0x2468ff},  // fire
      {0xa8dcff, 0xa8dcff},  // frost
      {0x6458ff, 0x5860ff},  // well
      {0x98ffb0, 0xb4c8ff},  // orbiters
      {0x78b4c0, 0x80a4cc},  // scrap
      {0x6cf0a6, 0x78c0ff},  // mend
      {0x52dcff, 0x4aa8ff},  // decoy
  }};
  const auto [standard, safe] = standard_and_safe.at(static_cast<std::size_t>(response));
  return palette.either(rgb(standard), rgb(safe));
}

}  // namespace pd
