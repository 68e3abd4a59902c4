#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "audio/audio.hpp"
#include "screens/context.hpp"
#include "screens/game.hpp"
#include "support/paths.hpp"
#include "support/presses.hpp"

namespace pd {
class Offscreen;
}

namespace pd::test {

// The bodies of level files.
inline constexpr std::string_view easy_win = "[[wave]]\nseconds = 1\nrest_seconds = 0\nbombs = 0\n";
inline constexpr std::string_view quick_loss =
    "[planet]\nhealth = 1\nshield_segments = 0\n[[wave]]\nseconds = 1\nbombs = 6\nbomb_speed = "
    "600\n";
inline constexpr std::string_view long_calm =
    "[[wave]]\nseconds = 200\nbombs = 0\n[[wave]]\nseconds = 200\nbombs = 0\n"
    "[[wave]]\nseconds = 200\nbombs = 0\n";

inline constexpr std::int64_t christmas_2026 = 1'798'156'800;  // 00:00 UTC

// Someone in front of the game, with a data directory of their own and no window.
class Sitting {
 public:
  static constexpr double frame_seconds = 1.0 / 60;

  Sitting();
  ~Sitting();
  Sitting(const Sitting&) = delete;
  Sitting& operator=(const Sitting&) = delete;

  // Before `start`: all three of Arcade's levels get this body, and the campaign is the example.
  void replace_arcade_levels(std::string_view body);
  // After that: the example campaign has slots, levels, fusions and satellites.
  void add_builds_to_campaign() const;
  // Writes a level named Test, or writes over it.
  std::filesystem::path save_level(std::string_view body) const;

  void start(Opening opening = Opening::title, std::string subject = {});
  void start_level(std::string_view body);
  void quit();

  Requests frame(const Controls& controls = {}, double seconds = frame_seconds);
  void wait(double seconds, const Controls& controls = {});
  [[nodiscard]] bool wait_for(std::string_view name, double seconds = 30);
  void wait_for_calm();  // until a guarded menu takes presses
  // Finds a menu item by its English with the arrow keys, and presses it.
  [[nodiscard]] bool find(std::string_view label);
  [[nodiscard]] bool choose(std::string_view label);
  // From the title into its first sector.
  [[nodiscard]] bool choose_daily_run();
  // Waits out the count on the results.
  [[nodiscard]] bool reach_results(std::string_view name);
  // Gives the pixels of a small picture.
  std::vector<std::uint8_t> picture();
  // The same for the top screen's page alone, on black.
  std::vector<std::uint8_t> page_picture();
  std::vector<std::string> words_shown();
  void draw();
  Offscreen& offscreen();

  Game& game() { return *game_; }
  const Context& context() const { return game_->context(); }
  std::string_view screen() const { return game_->screen_name(); }
  std::string_view notice() const { return context().feedback.notices.showing(); }
  const World& world() const { return *context().screens.world(); }
  std::filesystem::path data_dir() const { return scratch_.path() / "data"; }

  Launch launch;
  Settings settings;
  Audio audio;

 private:
  ScratchDir scratch_;
  std::unique_ptr<Game> game_;
  std::unique_ptr<Offscreen> offscreen_;
};

}  // namespace pd::test
