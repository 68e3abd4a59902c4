#pragma once

#include <SDL_events.h>
#include <SDL_gamecontroller.h>

#include <array>
#include <bitset>
#include <optional>
#include <string>
#include <vector>

#include "platform/controls.hpp"
#include "platform/raw_sticks.hpp"
#include "platform/sdl_ptr.hpp"
#include "platform/stick.hpp"

namespace pd {

// Every connected controller. Any of them can play, at any time. Each has a number: see `Source`.
class Gamepads {
 public:
  struct Change {
    int pad = -1;
    std::optional<int> pressed;  // the code of a `Button`
    std::optional<RawPress> raw_press;
    bool plugged = false;
    bool unplugged = false;
    bool unmapped_plugged = false;
  };

  // Looking for controllers can be slow, so it waits until this is called.
  void start();

  // A share of full travel, for sticks and triggers.
  void set_dead_zone(double dead_zone) { dead_zone_ = dead_zone; }
  void set_mappings(const StickMappings& mappings);

  Change handle(const SDL_Event& event);
  void release_all();

  // How many numbers have been given out. A pad that is unplugged is at rest.
  int count() const { return static_cast<int>(pads_.size()); }
  bool is_plugged(int pad) const { return pad >= 0 && pad < count() && pads_[pad].handle; }

  // Once a frame, after its events. True if a hand moved a stick.
  bool advance(int pad, double seconds);
  bool is_down(int pad, int code) const { return pads_[pad].down[code]; }
  Stick furthest_stick(int pad) const;

  // `strength` is from 0 to 1.
  void rumble(int pad, double strength, double seconds);

 private:
  struct Pad {
    Owned<SDL_GameController, SDL_GameControllerClose> handle;  // null while unplugged
    SDL_JoystickID id = -1;
    std::string model;
    std::string serial;  // many have none
    int left_at = 0;     // in the order of unplugging
    std::bitset<64> down;
    std::array<StickFilter, 2> sticks;
  };

  bool is_mapped(int device_index) const;
  Pad* find(SDL_JoystickID id);
  int number_of(const Pad& pad) const { return static_cast<int>(&pad - pads_.data()); }
  Pad& place_for(const Pad& pad);
  void add_mappings();
  Change plug_in(int device_index);
  Change unplug(SDL_JoystickID id);
  Change set_button(Pad& pad, int code, bool down);
  Change set_axis(Pad& pad, int axis, double value);

  std::optional<Subsystem> subsystem_;
  std::vector<Pad> pads_;
  RawSticks raw_sticks_;
  StickMappings mappings_;
  double dead_zone_ = 0.25;
  int unpluggings_ = 0;
};

}  // namespace pd
