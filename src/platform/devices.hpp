#pragma once

#include <SDL_events.h>

#include <array>
#include <bitset>

#include "platform/bindings.hpp"
#include "platform/controls.hpp"
#include "platform/gamepads.hpp"
#include "platform/touchscreen.hpp"
#include "platform/window.hpp"

namespace pd {

// Turns SDL's events into one `Controls` a frame.
class Devices {
 public:
  void set_bindings(const Bindings& bindings) { bindings_ = bindings; }
  void set_keyboard_use(KeyboardUse use);
  Gamepads& gamepads() { return gamepads_; }

  // Empties SDL's event queue. `seconds` is the time since the last call.
  const Controls& poll(double seconds, PixelDensity density);

  // The steps of `poll`, for events that come from elsewhere.
  void begin_frame();
  void handle(const SDL_Event& event);
  const Controls& end_frame(double seconds, PixelDensity density);

  // Whether the last poll saw the renderer lose its textures.
  bool textures_lost() const { return textures_lost_; }

 private:
  // One menu direction: it fires at a press, and again and again while held.
  struct Repeater {
    bool held = false;
    double wait_seconds = 0;

    bool fires(bool pressed, bool down, double seconds);
  };

  void handle_key(const SDL_KeyboardEvent& key);
  void handle_click(const SDL_MouseButtonEvent& click);
  void handle_window(const SDL_WindowEvent& window);
  void handle_pad(const SDL_Event& event);
  void turn_wheel(int notches);
  void move_pointer(int x, int y);
  void press(Button button);
  void release_all();
  void read_held();
  void repeat_directions(double seconds);
  bool is_down(Button button) const;
  bool counts_as_any(Button button) const;

  Bindings bindings_ = default_bindings();
  Gamepads gamepads_;
  Touchscreen touchscreen_;
  std::bitset<SDL_NUM_SCANCODES> keys_;
  std::bitset<SDL_BUTTON_X2 + 1> mouse_buttons_;
  SDL_Point pointer_{};  // in window points, so that it survives a change of density
  std::array<Repeater, 4> repeaters_;
  Controls controls_;
  KeyboardUse keyboard_use_ = KeyboardUse::game;
  bool num_locked_ = false;
  bool textures_lost_ = false;
  bool first_frame_ = true;
};

}  // namespace pd
