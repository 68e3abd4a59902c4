#pragma once

#include <cstdint>
#include <vector>

#include "audio/audio.hpp"
#include "levels/catalogue.hpp"
#include "platform/bindings.hpp"
#include "platform/controls.hpp"
#include "play/demo.hpp"
#include "play/tutorial.hpp"
#include "profile/scores.hpp"
#include "profile/settings.hpp"
#include "screens/launch.hpp"
#include "screens/screen.hpp"
#include "ui/notices.hpp"

namespace pd {

// What all screens share.
struct Context {
  // Throws std::runtime_error if a shipped level cannot be loaded.
  Context(Launch how, Settings chosen, Audio& sound);

  Launch launch;
  Settings settings;  // whoever runs the game applies and saves changes
  Bindings bindings;  // follows `settings.bindings`
  Audio& audio;
  Random seeds;

  // This frame.
  Controls controls;
  Vec2 pointer{0, 0};          // in layout space
  Rect visible = layout_rect;  // the whole window in layout space
  double seconds = 0;          // since the last frame
  double screen_seconds = 0;   // since the top screen came to the top
  double idle_seconds = 0;     // since that, or since a device was touched
  std::string focused_label;   // of the menu item that has the focus, if there is one
  Requests requests;

  std::vector<LevelEntry> campaign;  // Arcade's levels, all loaded
  ScoreBook scores;
  Tutorial tutorial;
  Notices notices;
  Backdrop backdrop;
  ScreenStack screens;

  std::int64_t now() const;
  std::uint64_t fresh_seed();

  // What to press for `action`: on the pad if that was used last, or else on the keyboard.
  std::string key_for(Action action) const;

  // Posts the first problem, if there is one, as a notice.
  void report(const Problems& problems);

  // Takes in what other copies of the game have saved. A lasting problem is reported once.
  void reload_scores();

  // On the chosen difficulty, with no seed yet.
  RunPlan arcade_plan() const;
  RunPlan level_plan(std::shared_ptr<const Level> level) const;

  // Null if the table is empty.
  const ScoreEntry* best(const ScoreTableId& table) const;

 private:
  std::string scores_problem_;
};

}  // namespace pd
