#pragma once

#include <string>
#include <string_view>

#include "screens/context.hpp"

namespace pd {

// Everything the player walks through, as a stack of screens with the title at the bottom. It needs
// no window: devices come in as Controls and the picture goes out through a Canvas.
class Game {
 public:
  // Throws std::runtime_error, with the cause, if the shipped levels or the launch's subject cannot
  // be loaded. `audio` must outlive the game.
  Game(Launch launch, Settings settings, Audio& audio);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  // Once a frame, with the real time since the last.
  Requests update(const Controls& controls, Viewport viewport, double seconds);

  // Between the canvas's `begin_frame` and `end_frame`. A frame need not be drawn.
  void draw(Canvas& canvas);

  // Call last. It keeps a run in progress for Continue, and a high score still awaiting initials.
  void save_on_exit();

  // The live settings, which screens change and the caller may too.
  Settings& settings();

  void notify(std::string text);

  // Only the first of these is shown, whatever failed to be saved.
  void notify_cannot_save(std::string_view cause);

  std::string_view screen_name() const;
  std::string_view screen_subject() const;  // the name of the level being played, or empty
  const Context& context() const { return context_; }

 private:
  void open_first_screen();
  void open_dropped(const std::string& file);
  void follow_settings();
  void take_controls(const Controls& controls, Viewport viewport, double seconds);
  bool offer_stick_setup();
  bool leave_idle_screen();
  void settle();
  void choose_music();

  Context context_;
  decltype(Settings::bindings) bound_names_;  // those that the context's bindings were made from
};

}  // namespace pd
