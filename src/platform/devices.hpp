#pragma once

#include <SDL_events.h>

#include <array>
#include <bitset>

#include "platform/bindings.hpp"
#include "platform/controls.hpp"
#include "platform/gamepads.hpp"
#include "platform/player_devices.hpp"
#include "platform/touchscreen.hpp"
#include "platform/window.hpp"

namespace pd {

// Turns SDL's events into one `Controls` a frame for everyone, and one for each player.
class Devices {
 public:
  void set_bindings(const Bindings& bindings, std::size_t seat = 0) { bindings_[seat] = bindings; }
  void set_seating(const PlayerDevices& seating);
  void set_keyboard_use(KeyboardUse use);
  void set_window_size(SDL_Point points) { touchscreen_.set_window_size(points); }
  Gamepads& gamepads() { return gamepads_; }

  // Empties SDL's event queue. `seconds` is the time since the last call.
  const Controls& poll(double seconds, PixelDensity density);

  // The steps of `poll`, for events that come from elsewhere.
  void begin_frame();
  void handle(const SDL_Event& event);
  const Controls& end_frame(double seconds, PixelDensity density);

  const SeatControls& seats() const { return seats_; }  // of the last poll

  // Shakes the pad that this player used last. `strength` is from 0 to 1.
  void rumble(std::size_t seat, double strength, double seconds);

  // Whether the last poll saw the renderer lose its textures.
  bool textures_lost() const { return textures_lost_; }

 private:
  // One menu direction: it fires at a press, and again and again while held.
  struct Repeater {
    bool held = false;
    double wait_seconds = 0;

    bool fires(bool pressed, bool down, double seconds);
  };

  struct HeldKey {
    bool down = false;
    bool in_chord = false;  // pressed with Ctrl, Alt or the logo key, so meant for something else
    bool types = false;
    SDL_Scancode in_play = SDL_SCANCODE_UNKNOWN;  // the key that it counts as
    SDL_Scancode in_menus = SDL_SCANCODE_UNKNOWN;
  };

  using Repeaters = std::array<Repeater, 4>;

  // What a device does counts for everyone and for its own player.
  std::array<Controls*, 2> hearers(Source source);
  const Bindings& bindings_for(Source source) const { return bindings_[seat_of(seating_, source)]; }

  void handle_key(const SDL_KeyboardEvent& key);
  HeldKey key_held_by(const SDL_Keysym& pressed) const;
  void press_key(const HeldKey& held, const SDL_Keysym& pressed);
  void handle_click(const SDL_MouseButtonEvent& click);
  void handle_window(const SDL_WindowEvent& window);
  void handle_pad(const SDL_Event& event);
  void fall_back_from(int pad);
  void turn_wheel(int notches);
  void move_pointer(int x, int y);
  void press(Button button, int pad = -1);
  void press_actions(Source source, Button button, bool only_flying = false);
  void release_all();
  void read_sticks(double seconds);
  void read_held();
  void hold(Source source, int code, bool only_flying = false);
  void share_pointer();
  // With no seat, for everyone.
  void repeat_directions(Controls& controls, Repeaters& repeaters, std::optional<std::size_t> seat,
                         double seconds) const;
  bool is_down(Button button, std::optional<std::size_t> seat) const;

  std::array<Bindings, seat_count> bindings_{default_bindings(), default_bindings()};
  PlayerDevices seating_;
  Gamepads gamepads_;
  Touchscreen touchscreen_;
  std::array<HeldKey, SDL_NUM_SCANCODES> keys_;
  std::bitset<SDL_NUM_SCANCODES> menu_keys_;  // held, as menus see them
  KeystrokeReader keystroke_reader_;
  std::bitset<SDL_BUTTON_X2 + 1> mouse_buttons_;
  SDL_Point pointer_{};  // in window points, so that it survives a change of density
  Repeaters repeaters_;
  Controls controls_;
  std::array<Repeaters, seat_count> seat_repeaters_;
  SeatControls seats_;
  KeyboardUse keyboard_use_ = KeyboardUse::game;
  bool typing_key_held_ = false;
  bool textures_lost_ = false;
  bool first_frame_ = true;
};

}  // namespace pd
