#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "screens/context.hpp"
#include "ui/thumbs.hpp"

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

  // Once a frame, with the real time since the last. `seats` share out `controls` by `seating`.
  Requests update(const Controls& controls, Viewport viewport, double seconds,
                  const SeatControls& seats = {});
  const PlayerDevices& seating() const { return context_.starter.party.seating; }

  // Between the canvas's `begin_frame` and `end_frame`. A frame need not be drawn.
  void draw(Canvas& canvas);

  // Call last. It leaves a run in progress under Continue and waits for the disk. Gives the cause
  // if something earned could not be saved.
  std::optional<Problem> save_on_exit();

  // What the last update learnt of the player's files. It is on the screen already.
  const SavingNews& saving_news() const { return saving_news_; }

  // The live settings, which screens change and the caller may too.
  Settings& settings();

  // Keeps targets and text large enough on a screen with this many points to a unit of layout
  // space. 0, which is for a mouse on a monitor, leaves them as they are.
  void fit_to(double scale) { fitted_scale_ = scale; }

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
  void choose_layout();
  void take_controls(const Controls& controls, Viewport viewport, double seconds);
  void take_seats(const SeatControls& seats);
  void steer_by_touch();
  bool offer_stick_setup();
  bool leave_idle_screen();
  void follow_saving();
  void settle();
  void choose_music();

  Context context_;
  Thumbs thumbs_;
  double fitted_scale_ = 0;
  SavingNews saving_news_;
  bool saving_has_failed_ = false;
  bool seats_unannounced_ = false;
  std::array<BindingNames, seat_count> bound_names_;  // what the context's bindings came from
};

}  // namespace pd
