#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/problem.hpp"
#include "profile/settings.hpp"

namespace pd {

inline constexpr int settings_format = 1;
inline constexpr std::size_t max_settings_bytes = std::size_t{64} * 1024;

// What this folder cannot know about keys and buttons.
struct BindingRules {
  std::map<std::string, std::vector<std::string>> defaults;
  // Why a list of names cannot be used, or nothing.
  std::string (*problem)(const std::string& action,
                         const std::vector<std::string>& places) = nullptr;
  // The same for a stick's mapping.
  std::string (*stick_problem)(const std::string& model, const std::string& mapping) = nullptr;
};

struct SettingsReading {
  Settings settings;  // every good value in the file, and defaults for the rest
  Problems problems;
};

// A missing file is no problem. Reading never changes the file.
SettingsReading load_settings(const std::filesystem::path& path, const BindingRules& rules);

SettingsReading parse_settings(std::string_view bytes, const std::string& file,
                               const BindingRules& rules);

std::string settings_text(const Settings& settings);

struct SettingsSaving {
  std::optional<Problem> failure;
  std::optional<std::filesystem::path> kept_aside;
};

// Writes only what differs between `before` and `after` into the file as it is now. So a flag's
// value is never saved, and edits by hand or by another copy of the game survive, with comments
// and unknown keys. Only a file that cannot take the change is replaced, and a copy is kept.
SettingsSaving save_settings(const std::filesystem::path& path, const Settings& before,
                             const Settings& after, const BindingRules& rules);

}  // namespace pd
