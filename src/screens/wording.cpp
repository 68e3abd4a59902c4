#include "screens/wording.hpp"

#include <fmt/format.h>

#include "gfx/label.hpp"
#include "sim/world.hpp"
#include "ui/menu.hpp"

namespace pd {

bool choose_difficulty(Menu& menu, Difficulty& difficulty) {
  int index = static_cast<int>(difficulty);
  const bool changed = menu.choice("Difficulty", index, difficulty_labels);
  difficulty = static_cast<Difficulty>(index);
  return changed;
}

std::string points_text(std::int64_t points) {
  return std::string(Label().add(points));
}

std::string duration_text(double seconds) {
  const auto whole = static_cast<std::int64_t>(seconds);
  return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string in_capitals(std::string_view text) {
  return std::string(Label().add_capitals(text));
}

std::string progress_text(const World& world) {
  const Level& level = *world.level;
  if (is_boss_fight(level)) return in_capitals(level.name);
  const std::size_t wave = world.waves.round * level.waves.size() + world.waves.index + 1;
  const std::string text = fmt::format("{} · WAVE {}", in_capitals(level.name), wave);
  const bool counted = !level.endless && wave <= level.waves.size();
  return counted ? fmt::format("{} OF {}", text, level.waves.size()) : text;
}

}  // namespace pd
