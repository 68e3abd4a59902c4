#pragma once

// Words and figures that several screens print.

#include <array>
#include <cstddef>

#include "sim/rules/level.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"

namespace pd {

class Menu;
struct Run;

inline constexpr std::array difficulty_labels{phrase("Easy"), phrase("Normal"), phrase("Hard")};

inline Text difficulty_label(Difficulty difficulty) {
  return tr(difficulty_labels[static_cast<std::size_t>(difficulty)]);
}

// A menu item; true if it changed `difficulty`.
bool choose_difficulty(Menu& menu, Difficulty& difficulty);

// What these buttons do for this satellite.
Phrase fire_label(const Loadout& own);
Phrase brake_label(const Loadout& own);
Phrase decoy_label(const Loadout& own);

Text progress_text(const Run& run);  // "MOON · WAVE 2 OF 5"

}  // namespace pd
