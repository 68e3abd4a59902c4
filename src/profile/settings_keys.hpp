#pragma once

#include <array>
#include <span>
#include <string_view>
#include <variant>

#include "profile/settings.hpp"

namespace pd {

inline constexpr std::array<std::string_view, 4> quality_words{"automatic", "low", "medium",
                                                               "high"};
inline constexpr std::array<std::string_view, 3> difficulty_words{"easy", "normal", "hard"};

inline constexpr int min_window_width = 320;
inline constexpr int min_window_height = 180;
inline constexpr int max_window_side = 16384;  // the largest texture of most drivers
inline constexpr int min_frame_cap = 30;
inline constexpr int min_dead_zone = 5;
inline constexpr int max_dead_zone = 70;

struct WholeSetting {
  int Settings::*member;
  int least;
  int most;
  bool or_zero = false;
};

// The id of one of the game's files. One that is unknown does no harm.
struct IdSetting {
  std::string Settings::*member;
};

// One line of settings.toml. Reading and writing both work from these.
struct SettingKey {
  std::string_view table;
  std::string_view name;
  std::variant<bool Settings::*, WholeSetting, QualitySetting Settings::*, Difficulty Settings::*,
               std::string Settings::*, IdSetting>
      field;
  std::string_view note;
};

// In the file's order, with each table's keys together.
std::span<const SettingKey> setting_keys();

}  // namespace pd
