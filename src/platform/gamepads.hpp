#pragma once

#include <SDL_events.h>
#include <SDL_gamecontroller.h>

#include <array>
#include <bitset>
#include <optional>
#include <vector>

#include "platform/controls.hpp"
#include "platform/sdl_ptr.hpp"

namespace pd {

// Zero inside a round dead zone, then rising smoothly to length 1 with the direction kept.
Stick past_dead_zone(Stick raw);

// Every connected controller. Any of them can play, at any time.
class Gamepads {
 public:
  struct Change {
    std::optional<int> pressed;  // the code of a `Place`
    bool used = false;
    bool unplugged = false;
  };

  // Looking for controllers can be slow, so it waits until this is called.
  void start();

  Change handle(const SDL_Event& event);
  void release_all();

  bool is_down(int code) const;
  Stick furthest_stick() const;

  // Shakes the controller that was used last. `strength` is from 0 to 1.
  void rumble(double strength, double seconds);

 private:
  struct Pad {
    Owned<SDL_GameController, SDL_GameControllerClose> handle;
    SDL_JoystickID id = -1;
    std::bitset<64> down;
    std::array<Stick, 2> sticks;
  };

  Pad* find(SDL_JoystickID id);
  void plug_in(int device_index);
  Change set_button(Pad& pad, int code, bool down);
  Change set_axis(Pad& pad, int axis, double value);

  std::optional<Subsystem> subsystem_;
  std::vector<Pad> pads_;
  SDL_JoystickID last_used_ = -1;
};

}  // namespace pd
