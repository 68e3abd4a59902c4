#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "platform/keystrokes.hpp"
#include "platform/stick_mapping.hpp"

namespace pd {

// What a player can bind. Menu keys are fixed, so no binding can lock anyone out of the menus.
// Those that fly the satellite come first.
enum class Action : std::uint8_t {
  fire,
  boost,
  brake,
  decoy,
  aim_left,   // counter-clockwise
  aim_right,  // clockwise
  pause,
  xray,
  retry,
  rewind,
  take_over,
  previous_wave,
  next_wave,
  freeze,
  single_step,
  frame_graph,
  fullscreen,
};
inline constexpr std::size_t action_count = static_cast<std::size_t>(Action::fullscreen) + 1;

enum class Device : std::uint8_t { keyboard, mouse, gamepad, touch };

// A key or button by where it is, whatever the keyboard's layout prints on it.
struct Button {
  Device device = Device::keyboard;
  int code = 0;  // a scancode, a mouse button or the wheel, or a pad button or trigger

  bool operator==(const Button&) const = default;
};

// One device. A pad has a number from 0, which it gets again when it is plugged back in.
struct Source {
  Device device = Device::keyboard;
  int pad = -1;

  bool operator==(const Source&) const = default;
};

class ActionSet {
 public:
  bool operator[](Action action) const { return bits_[static_cast<std::size_t>(action)]; }
  void set(Action action, bool on = true) { bits_[static_cast<std::size_t>(action)] = on; }
  bool any() const { return bits_.any(); }

 private:
  std::bitset<action_count> bits_;
};

// True for one frame at a press. Directions repeat while held.
struct MenuPresses {
  bool up = false;  // arrows, WASD, the number pad, the pad's cross or a stick
  bool down = false;
  bool left = false;
  bool right = false;
  bool confirm = false;   // Enter, Space or A. A click is `Pointer::clicked` instead.
  bool back = false;      // Esc or B
  bool erase = false;     // Backspace, Delete or X
  bool next = false;      // Tab
  bool previous = false;  // Shift+Tab
  bool first = false;     // Home
  bool last = false;      // End
  bool page_up = false;
  bool page_down = false;
  bool lettered = false;  // the direction came from a key that types, so text entry ignores it
};

// In drawable pixels from the top left corner.
struct Pointer {
  double x = 0;
  double y = 0;
  bool moved = false;
  bool clicked = false;  // the left button went down, or a finger lifted where it had landed
  bool held = false;     // the left button is down, or a finger is sliding sideways
  int wheel = 0;         // notches, positive away from the player
  double swipe = 0;      // how far a finger has dragged the page down
  bool landed = false;   // a finger came down here
  bool slid = false;     // the finger that landed here has begun to slide sideways

  // Whatever can be dragged is taken hold of now.
  bool grabs() const { return clicked || slid; }
};

// One that is on the screen at any time in this frame. It keeps its place in the list until lifted.
struct Fingertip {
  bool down = false;
  bool landed = false;  // in this frame
  double x = 0;         // 0 to 1 across the window
  double y = 0;
};
inline constexpr std::size_t most_fingers = 4;

// The stick pushed furthest, y up. Zero at rest, however worn, and never longer than 1.
struct Stick {
  double x = 0;
  double y = 0;
};

// One frame of every device: all that the screens know of them.
struct Controls {
  ActionSet held;     // down at any time in this frame, so the shortest tap counts
  ActionSet pressed;  // went down in this frame; key repeats do not count
  MenuPresses menu;
  Pointer pointer;
  Stick stick;
  std::array<Fingertip, most_fingers> fingers;

  // Any key or button, but for those of the X-ray, the frame graph and fullscreen.
  bool any_pressed = false;
  bool any_held = false;

  Device last_device = Device::keyboard;
  int last_pad = -1;                     // the number of the pad that was used last
  std::optional<Button> button_pressed;  // whatever went down, bound or not
  Source pressed_on;                     // and where
  std::string typed;                     // printable ASCII, unshifted, on any layout
  std::string dropped_file;              // a UTF-8 path, or empty

  std::vector<Keystroke> keystrokes;  // in order, and only while they are asked for
  bool shift_held = false;

  std::optional<RawPress> raw_press;  // on a stick that SDL does not know by itself
  bool unmapped_stick_plugged = false;

  bool focus_lost = false;  // also when minimised; everything held has been released
  bool pad_unplugged = false;
  bool pad_missing = false;        // of one player: the pad that they joined with is not plugged in
  std::optional<int> pad_plugged;  // the highest number, if several came at once
  bool quit = false;               // the window was closed, or the process was asked to end
};

inline Source last_source(const Controls& controls) {
  return {controls.last_device, controls.last_device == Device::gamepad ? controls.last_pad : -1};
}

}  // namespace pd
