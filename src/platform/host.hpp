#pragma once

#include <SDL_gamecontroller.h>
#include <SDL_keyboard.h>
#include <SDL_video.h>

#include <string>

// What SDL does on a desktop and leaves undone in a page, where the browser is asked instead.
namespace pd {

// The options leave out what a browser lacks.
struct HostAbilities {
  bool fullscreen = true;
  bool gamepads = true;
  bool rumble = true;
};
HostAbilities host_abilities();

void set_pointer_confined(SDL_Window* window, bool confined);
void set_screen_awake(bool awake);

// What the present layout has in this place.
SDL_Keycode key_printed_at(SDL_Scancode place);
void set_text_input(bool on);
// An input method lists its candidates beside this, which is in the window's points.
void set_caret_place(const SDL_Rect& caret);
void copy_to_clipboard(const std::string& text);

// Whether SDL's mapping for a stick, if it has one, is more than a guess.
bool is_mapping_trusted(int device_index);
// `strength` is from 0 to 1.
void rumble_pad(SDL_GameController* pad, double strength, double seconds);

}  // namespace pd
