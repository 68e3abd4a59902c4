#include <fmt/format.h>
#include <fmt/ranges.h>

#include "io/disk.hpp"
#include "io/toml.hpp"
#include "profile/settings_file.hpp"
#include "profile/settings_keys.hpp"

namespace pd {
namespace {

constexpr std::string_view settings_preamble =
    "# Planetary Defense. Edit these values here or in the game's options.\n"
    "# A key left out has its default. The game rewrites this file, comments included.\n";

constexpr std::string_view bindings_preamble =
    "\n# Keys are places, named as on a US keyboard whatever your layout.\n"
    "# An action takes up to two keys, one mouse button and two pad buttons.\n"
    "[bindings]\n";

struct SettingSpeller {
  const Settings& settings;

  std::string operator()(bool Settings::*member) const {
    return settings.*member ? "true" : "false";
  }
  std::string operator()(const WholeSetting& whole) const {
    return std::to_string(settings.*whole.member);
  }
  std::string operator()(QualitySetting Settings::*member) const {
    return toml_string(quality_words[static_cast<std::size_t>(settings.*member)]);
  }
  std::string operator()(Difficulty Settings::*member) const {
    return toml_string(difficulty_words[static_cast<std::size_t>(settings.*member)]);
  }
  std::string operator()(std::string Settings::*member) const {
    return toml_string(settings.*member);
  }
};

std::string setting_line(const SettingKey& key, const Settings& settings) {
  const std::string line =
      fmt::format("{} = {}", key.name, std::visit(SettingSpeller{settings}, key.field));
  return key.note.empty() ? line + '\n' : fmt::format("{:<28} # {}\n", line, key.note);
}

std::string binding_line(const std::string& action, std::vector<std::string> places) {
  for (std::string& place : places) place = toml_string(place);
  return fmt::format("{} = [{}]\n", action, fmt::join(places, ", "));
}

}  // namespace

std::string settings_text(const Settings& settings) {
  std::string text = fmt::format("{}format = {}\n", settings_preamble, settings_format);
  std::string_view table;
  for (const SettingKey& key : setting_keys()) {
    if (key.table != table) text += fmt::format("\n[{}]\n", key.table);
    table = key.table;
    text += setting_line(key, settings);
  }
  text += bindings_preamble;
  for (const auto& [action, places] : settings.bindings) text += binding_line(action, places);
  if (!settings.sticks.empty()) text += "\n[sticks]\n";
  for (const auto& [model, mapping] : settings.sticks) {
    text += fmt::format("{} = {}\n", model, toml_string(mapping));
  }
  return text;
}

SettingsSaving save_settings(const std::filesystem::path& path, const Settings& before,
                             const Settings& after, const BindingRules& rules) {
  const FileLock lock(path);
  if (lock.problem()) return {.failure = lock.problem()};

  const SettingsReading stored = load_settings(path, rules);
  SettingsSaving saving;
  if (!stored.problems.empty()) {
    const auto aside = keep_aside(path, stored.newer ? "newer" : "damaged");
    if (!aside.value) return {.failure = aside.problems.front()};
    saving.kept_aside = aside.value;
  }

  saving.failure = write_file(path, settings_text(with_changes(stored.settings, before, after)));
  if (saving.failure && saving.kept_aside) {
    // With nothing to take its place, the original's good values are still wanted.
    std::error_code error;
    std::filesystem::rename(*saving.kept_aside, path, error);
    if (!error) saving.kept_aside.reset();
  }
  return saving;
}

}  // namespace pd
