#pragma once

#include <map>
#include <string>
#include <vector>

#include "sim/rules/level.hpp"

namespace pd {

// `automatic` starts at the best and steps down when frames are missed.
enum class QualitySetting { automatic, low, medium, high };

// Everything in settings.toml. Percentages run from 0 to 100 unless they say otherwise.
struct Settings {
  int master_volume_percent = 80;
  int music_volume_percent = 70;
  int effects_volume_percent = 100;

  bool fullscreen = false;
  int window_width = 1280;
  int window_height = 720;
  int monitor = 1;  // counted from 1
  bool vsync = true;
  int frame_cap = 0;  // frames a second; 0 follows the monitor
  QualitySetting quality = QualitySetting::automatic;

  std::string language;  // a code; empty follows the system
  Difficulty difficulty = Difficulty::normal;
  std::string initials = "AAA";    // those last entered for a high score
  std::string initials_2 = "BBB";  // player two's
  std::string satellite;           // the id of the one last chosen for the campaign
  std::string satellite_2;

  bool colour_blind_palette = false;
  bool high_contrast = false;
  int shake_percent = 100;
  int flash_percent = 100;
  int game_speed_percent = 100;  // from 50
  bool auto_fire = false;
  bool lead_marker = false;
  bool one_button = false;
  bool large_layout = false;  // a small touch screen has it anyway
  bool left_handed = false;   // the left thumb aims

  bool cue = true;         // marks on the orbit that say which throttle is safe
  bool aim_assist = true;  // for a stick or the arrow keys
  int rumble_percent = 100;
  int dead_zone_percent = 25;  // of a stick's or a trigger's travel

  // Action to key and button names, which `platform` resolves. One left out has its defaults.
  std::map<std::string, std::vector<std::string>> bindings;
  std::map<std::string, std::vector<std::string>> bindings_2;  // player two's
  // The sticks that the player has set up: a model's GUID to its mapping, both as SDL writes them.
  std::map<std::string, std::string> sticks;

  bool operator==(const Settings&) const = default;
};

}  // namespace pd
