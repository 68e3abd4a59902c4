#pragma once

#include <SDL_events.h>
#include <SDL_gamecontroller.h>

#include <array>
#include <bitset>
#include <optional>
#include <vector>

#include "platform/controls.hpp"
#include "platform/raw_sticks.hpp"
#include "platform/sdl_ptr.hpp"
#include "platform/stick.hpp"

namespace pd {

// Every connected controller. Any of them can play, at any time.
class Gamepads {
 public:
  struct Change {
    std::optional<int> pressed;  // the code of a `Button`
    std::optional<RawPress> raw_press;
    bool unplugged = false;
    bool unmapped_plugged = false;
  };

  // Looking for controllers can be slow, so it waits until this is called.
  void start();

  // A share of full travel, for sticks and triggers.
  void set_dead_zone(double dead_zone) { dead_zone_ = dead_zone; }
  void set_mappings(const StickMappings& mappings);

  Change handle(const SDL_Event& event);
  // Once a frame, after its events. True if a hand moved a stick.
  bool advance(double seconds);
  void release_all();

  bool is_down(int code) const;
  Stick furthest_stick() const;
  SDL_JoystickID last_used() const { return last_used_; }

  // Shakes the controller that was used last. `strength` is from 0 to 1.
  void rumble(double strength, double seconds);

 private:
  struct Pad {
    Owned<SDL_GameController, SDL_GameControllerClose> handle;
    SDL_JoystickID id = -1;
    std::bitset<64> down;
    std::array<StickFilter, 2> sticks;
  };

  Pad* find(SDL_JoystickID id);
  void add_mappings();
  void plug_in(int device_index);
  Change set_button(Pad& pad, int code, bool down);
  Change set_axis(Pad& pad, int axis, double value);

  std::optional<Subsystem> subsystem_;
  std::vector<Pad> pads_;
  RawSticks raw_sticks_;
  StickMappings mappings_;
  double dead_zone_ = 0.25;
  SDL_JoystickID last_used_ = -1;
};

}  // namespace pd
