#include "screens/wording.hpp"

#include <fmt/core.h>

#include "screens/context.hpp"
#include "screens/menu.hpp"

namespace pd {

bool choose_difficulty(Menu& menu, Difficulty& difficulty) {
  int index = static_cast<int>(difficulty);
  const bool changed = menu.choice("Difficulty", index, difficulty_labels);
  difficulty = static_cast<Difficulty>(index);
  return changed;
}

std::string points_text(std::int64_t points) {
  std::string text = std::to_string(points);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, 1, ',');
  return text;
}

std::string duration_text(double seconds) {
  const auto whole = static_cast<std::int64_t>(seconds);
  return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string in_capitals(std::string text) {
  for (char& c : text) {
    if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
  }
  return text;
}

std::string progress_text(const World& world) {
  const Level& level = *world.level;
  const std::size_t wave = world.waves.round * level.waves.size() + world.waves.index + 1;
  const std::string text = fmt::format("{} · WAVE {}", in_capitals(level.name), wave);
  const bool counted = !level.endless && wave <= level.waves.size();
  return counted ? fmt::format("{} OF {}", text, level.waves.size()) : text;
}

std::string aim_keys(const Context& context) {
  const Device device = context.controls.last_device;
  if (device != Device::keyboard) return device == Device::mouse ? "Mouse" : "Stick";
  return context.key_for(Action::aim_left) + " / " + context.key_for(Action::aim_right);
}

std::string throttle_key(const Context& context, Throttle throttle) {
  const bool boost = throttle == Throttle::boost;
  if (context.settings.one_button) return boost ? "Switch" : "Tap, then hold";
  return context.key_for(boost ? Action::boost : Action::brake);
}

}  // namespace pd
