#include "screens/wording.hpp"

#include <fmt/format.h>

#include "sim/world.hpp"
#include "ui/menu.hpp"

namespace pd {

bool choose_difficulty(Menu& menu, Difficulty& difficulty) {
  int index = static_cast<int>(difficulty);
  const bool changed = menu.choice(tr("Difficulty"), index, difficulty_labels);
  difficulty = static_cast<Difficulty>(index);
  return changed;
}

std::string points_text(std::int64_t points) {
  return number_text(points);
}

std::string progress_text(const World& world) {
  const Level& level = *world.level;
  if (is_boss_fight(level)) return in_capitals(level.name);
  const std::size_t wave = world.waves.round * level.waves.size() + world.waves.index + 1;
  const std::string text = fmt::format("{} · WAVE {}", in_capitals(level.name).view(), wave);
  const bool counted = !level.endless && wave <= level.waves.size();
  return counted ? fmt::format("{} OF {}", text, level.waves.size()) : text;
}

}  // namespace pd
