#pragma once

#include "editor/backups.hpp"
#include "play/demo.hpp"
#include "play/run_starter.hpp"
#include "play/tutorial.hpp"
#include "profile/profile.hpp"
#include "screens/language_switch.hpp"
#include "screens/launch.hpp"
#include "screens/screen.hpp"
#include "transfer/import.hpp"
#include "ui/feedback.hpp"
#include "ui/frame_input.hpp"

namespace pd {

// Owns the parts that outlive any one screen. Only screens see it whole: they hand a menu, a
// session or a card just the parts that it uses.
struct Context {
  // Throws std::runtime_error if a shipped level cannot be loaded.
  Context(Launch how, Settings settings, Audio& audio);

  Launch launch;
  LanguageSwitch language;
  FrameInput input;
  Feedback feedback;
  Profile profile;
  Backups backups;  // of the editor's unsaved work
  RunStarter starter;
  Tutorial tutorial;
  Backdrop backdrop;
  ScreenStack screens;
};

// The launch's profile, which must have a data directory, as something to import into.
ImportTarget import_target(const Launch& launch, Settings settings);

}  // namespace pd
