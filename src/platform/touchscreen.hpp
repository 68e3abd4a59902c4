#pragma once

#include <SDL_events.h>

#include <array>
#include <cstdint>
#include <optional>

#include "platform/controls.hpp"

namespace pd {

// Follows fingers. The last one to land also works the pointer: a tap clicks when it lifts, a drag
// straight sideways slides, as a slider wants, and any other drag swipes.
class Touchscreen {
 public:
  // SDL makes mouse events of the first finger, and those are taken only to be dropped.
  static bool wants(const SDL_Event& event);

  void set_window_size(SDL_Point points) { window_size_ = points; }
  void begin_frame();
  void handle(const SDL_Event& event, Controls& controls);
  // Moves `pointer`, which is in window points, if a finger has.
  void end_frame(Controls& controls, SDL_Point& pointer);
  void release_all() {
    contacts_ = {};
    gesture_ = Gesture::none;
    pointed_.reset();
  }

 private:
  enum class Gesture : std::uint8_t { none, undecided, slide, swipe };

  struct Contact {
    SDL_FingerID id = 0;
    Fingertip finger;
    bool lifted = false;
  };

  void follow_finger(const SDL_TouchFingerEvent& event);
  void follow_landing(SDL_Point at, Uint32 ms, Controls& controls);
  void follow_lifting(Uint32 ms, Controls& controls);
  void follow_motion(SDL_Point to, Controls& controls);

  std::array<Contact, most_fingers> contacts_;
  SDL_Point window_size_{};
  SDL_FingerID pointing_ = 0;
  Gesture gesture_ = Gesture::none;
  SDL_Point start_{};
  SDL_Point latest_{};
  Uint32 start_ms_ = 0;
  std::optional<SDL_Point> pointed_;  // in this frame
};

}  // namespace pd
