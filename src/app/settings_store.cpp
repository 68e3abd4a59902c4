#include "app/settings_store.hpp"

#include <utility>

#include "io/disk.hpp"
#include "platform/bindings.hpp"

namespace pd {
namespace {

constexpr double save_delay_seconds = 0.5;

Settings with_flags(Settings settings, const CommandLine& call) {
  // A size is only of use in a window.
  if (call.size) settings.fullscreen = false;
  if (call.kiosk) settings.fullscreen = true;
  if (call.fullscreen) settings.fullscreen = *call.fullscreen;
  if (call.size) {
    settings.window_width = call.size->width;
    settings.window_height = call.size->height;
  }
  if (call.language) settings.language = *call.language;
  if (call.difficulty && !call.has_difficulty_for_one_run()) settings.difficulty = *call.difficulty;
  return settings;
}

}  // namespace

SettingsStore::SettingsStore(const std::optional<std::filesystem::path>& data_dir,
                             const CommandLine& call)
    : rules_{to_names(default_bindings()), binding_problem, mapping_problem} {
  SettingsReading reading{.settings = {.bindings = rules_.defaults}};
  if (data_dir) {
    file_ = *data_dir / "settings.toml";
    if (!is_missing(*file_)) rules_.defaults = fixed_default_names();
    reading = load_settings(*file_, rules_);
  }
  problems_ = std::move(reading.problems);
  initial_ = saved_ = with_flags(std::move(reading.settings), call);
}

void SettingsStore::note_change() {
  wait_seconds_ = save_delay_seconds;
}

bool SettingsStore::is_due(double seconds_passed) {
  if (!wait_seconds_) return false;
  *wait_seconds_ -= seconds_passed;
  return *wait_seconds_ <= 0;
}

void SettingsStore::follow(WriteBack write_back) {
  const bool taken_back = std::exchange(rollbacks_, write_back.rollbacks) != write_back.rollbacks;
  if (taken_back && stored_) {
    saved_ = *stored_;
    wait_seconds_ = 0;
  }
  if (write_back.state == WriteBack::State::stored) stored_.reset();
}

SettingsSaving SettingsStore::save(const Settings& live) {
  wait_seconds_.reset();
  if (!file_) {
    return {.failure = Problem{.file = "settings.toml", .cause = no_home_folder}};
  }
  if (live == saved_ && !is_missing(*file_)) return {};
  SettingsSaving saving = save_settings(*file_, saved_, live, rules_);
  if (saving.failure) return saving;
  if (!stored_) stored_ = saved_;
  saved_ = live;
  return saving;
}

}  // namespace pd
