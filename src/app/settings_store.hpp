#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "app/command_line.hpp"
#include "io/write_back.hpp"
#include "profile/settings_file.hpp"

namespace pd {

// The settings' life on disk over one run: loads them, lays the flags over them, and saves what
// the player changes.
class SettingsStore {
 public:
  SettingsStore(const std::optional<std::filesystem::path>& data_dir, const CommandLine& call);

  const Settings& initial() const { return initial_; }
  const Problems& problems() const { return problems_; }

  // Call on every change. The save waits for a pause, as a slider changes many times a second.
  void note_change();
  bool is_due(double seconds_passed);

  // Once a frame. What a page has had to take back is due again at once.
  void follow(WriteBack write_back);

  // Writes nothing if the file is there and nothing has changed.
  SettingsSaving save(const Settings& live);

 private:
  std::optional<std::filesystem::path> file_;
  BindingRules rules_;
  Problems problems_;
  Settings initial_;
  Settings saved_;                  // the live settings as they were at the last save
  std::optional<Settings> stored_;  // as they were before the saves that may yet be taken back
  int rollbacks_ = 0;
  std::optional<double> wait_seconds_;
};

}  // namespace pd
