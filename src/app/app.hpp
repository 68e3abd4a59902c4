#pragma once

#include <filesystem>
#include <optional>

#include "app/command_line.hpp"
#include "app/settings_store.hpp"
#include "app/verbose_log.hpp"
#include "audio/audio.hpp"
#include "gfx/canvas.hpp"
#include "gfx/governor.hpp"
#include "platform/devices.hpp"
#include "platform/pacer.hpp"
#include "platform/window.hpp"
#include "profile/worker.hpp"
#include "screens/game.hpp"
#include "ui/frame_graph.hpp"

namespace pd {

// The game in its window: devices in, picture and sound out. It is told how much time has passed,
// so a test can run it at any rate.
class App {
 public:
  // Throws std::runtime_error for a bad level or replay, a missing asset or no display.
  App(const CommandLine& command_line, const Launch& launch);

  // Reads the devices, advances and draws. False once the game has saved and should end.
  bool frame(double seconds);

  // For an end that comes between frames.
  void save_on_exit();

  // After the end: why something earned could not be saved.
  const std::optional<Problem>& unsaved() const { return unsaved_; }

  // When the next frame should start.
  Pacing pacing() const;

  Game& game() { return game_; }
  Window& window() { return window_; }
  Canvas& canvas() { return canvas_; }

 private:
  void finish_starting();
  void take_window_keys(const Controls& controls);
  void follow_window();
  void apply_settings();
  void obey(const Requests& requests);
  void place_caret(Rect caret);
  void draw(Viewport viewport, double seconds, double started_seconds);
  static void report(const SavingNews& news);
  void keep_settings(double seconds);
  void start_saving_settings();
  void report_settings_saving();

  std::filesystem::path assets_dir_;
  bool mute_;
  bool kiosk_;
  VerboseLog verbose_log_;

  // The game comes before the window, so that a bad file is reported without one flashing up.
  SettingsStore settings_store_;
  Audio audio_;
  Game game_;
  Window window_;
  Canvas canvas_;
  Devices devices_;

  Settings applied_;
  Placement placement_;
  QualityGovernor governor_{canvas_.can_bloom()};
  FrameGraph graph_;
  std::optional<Problem> unsaved_;
  bool graph_shown_ = false;
  bool started_ = false;
  bool has_touch_ = false;
  bool drew_last_frame_ = false;
  bool said_cannot_save_ = false;
  bool settings_changed_ = false;

  // These and the store are the worker's while it is busy, so that no frame waits for a lock.
  Settings settings_to_save_;
  SettingsSaving settings_saving_;
  Worker settings_worker_;
};

// Plays until the player quits. Throws std::runtime_error if what was earned cannot be saved.
void run_app(const CommandLine& command_line, const Launch& launch);

}  // namespace pd
