#pragma once

#include <SDL_events.h>

#include <array>
#include <cstdint>
#include <optional>

#include "platform/controls.hpp"

namespace pd {

// Follows fingers. The first one down also works the pointer: a tap clicks when it lifts, a drag
// straight sideways slides, as a slider wants, and any other drag swipes.
class Touchscreen {
 public:
  // SDL makes mouse events of the first finger, and those are ours too.
  static bool wants(const SDL_Event& event);

  void begin_frame();
  void handle(const SDL_Event& event, Controls& controls);
  // Moves `pointer`, which is in window points, if a finger has.
  void end_frame(Controls& controls, SDL_Point& pointer);
  void release_all() { *this = {}; }

 private:
  enum class Gesture : std::uint8_t { none, undecided, slide, swipe };

  struct Contact {
    SDL_FingerID id = 0;
    Fingertip finger;
    bool lifted = false;
  };

  void follow_finger(const SDL_TouchFingerEvent& event);
  void follow_button(const SDL_MouseButtonEvent& event, Controls& controls);
  void follow_motion(SDL_Point to, Controls& controls);

  std::array<Contact, most_fingers> contacts_;
  Gesture gesture_ = Gesture::none;
  SDL_Point start_{};
  SDL_Point latest_{};
  Uint32 start_ms_ = 0;
  std::optional<SDL_Point> pointed_;  // in this frame
};

}  // namespace pd
