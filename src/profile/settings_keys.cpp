#include "profile/settings_keys.hpp"

namespace pd {
namespace {

constexpr WholeSetting percent(int Settings::*member, int least = 0) {
  return {member, least, 100};
}

constexpr SettingKey every_setting[] = {
    {"sound", "master_volume", percent(&Settings::master_volume_percent), "percent"},
    {"sound", "music_volume", percent(&Settings::music_volume_percent), "percent"},
    {"sound", "effects_volume", percent(&Settings::effects_volume_percent), "percent"},

    {"display", "fullscreen", &Settings::fullscreen, ""},
    {"display", "width", WholeSetting{&Settings::window_width, min_window_width, max_window_side},
     "of the window"},
    {"display", "height",
     WholeSetting{&Settings::window_height, min_window_height, max_window_side}, "of the window"},
    {"display", "monitor", WholeSetting{&Settings::monitor, 1, 64}, "counted from 1"},
    {"display", "vsync", &Settings::vsync, ""},
    {"display", "frame_cap", WholeSetting{&Settings::frame_cap, min_frame_cap, 1000, true},
     "frames a second; 0 follows the monitor"},
    {"display", "effects", &Settings::quality, "automatic, low, medium or high"},

    {"game", "language", IdSetting{&Settings::language}, "such as de; empty follows the system"},
    {"game", "difficulty", &Settings::difficulty, "easy, normal or hard"},
    {"game", "initials", &Settings::initials, "offered for the next high score"},
    {"game", "initials_2", &Settings::initials_2, "player two's"},
    {"game", "satellite", IdSetting{&Settings::satellite}, "last chosen for the campaign"},
    {"game", "satellite_2", IdSetting{&Settings::satellite_2}, "player two's"},
    {"game", "cue", &Settings::cue, "marks which throttle is safe"},
    {"game", "aim_assist", &Settings::aim_assist, "for a stick or the arrow keys"},
    {"game", "rumble", percent(&Settings::rumble_percent), "percent"},
    {"game", "dead_zone", WholeSetting{&Settings::dead_zone_percent, min_dead_zone, max_dead_zone},
     "percent of a stick's travel"},

    {"access", "colour_blind_palette", &Settings::colour_blind_palette, ""},
    {"access", "high_contrast", &Settings::high_contrast, ""},
    {"access", "shake", percent(&Settings::shake_percent), "percent"},
    {"access", "flashes", percent(&Settings::flash_percent), "percent"},
    {"access", "game_speed", percent(&Settings::game_speed_percent, 50), "percent, from 50"},
    {"access", "auto_fire", &Settings::auto_fire, ""},
    {"access", "lead_marker", &Settings::lead_marker, "shows where to aim"},
    {"access", "one_button", &Settings::one_button, "one switch works throttle and menus"},
    {"access", "large_layout", &Settings::large_layout, "larger text and buttons"},
    {"access", "left_handed", &Settings::left_handed, "on a touch screen, the left thumb aims"},
};

}  // namespace

std::span<const SettingKey> setting_keys() {
  return every_setting;
}

}  // namespace pd
