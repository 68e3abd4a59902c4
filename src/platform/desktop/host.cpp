#include "platform/host.hpp"

#include <SDL_clipboard.h>

namespace pd {

HostAbilities host_abilities() {
  return {};
}

// SDL lets go while another window has the focus.
void set_pointer_confined(SDL_Window* window, bool confined) {
  SDL_SetWindowMouseGrab(window, confined ? SDL_TRUE : SDL_FALSE);
}

void set_screen_awake(bool awake) {
  awake ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
}

SDL_Keycode key_printed_at(SDL_Scancode place) {
  return SDL_GetKeyFromScancode(place);
}

void set_text_input(bool on) {
  on ? SDL_StartTextInput() : SDL_StopTextInput();
}

void set_caret_place(const SDL_Rect& caret) {
  SDL_SetTextInputRect(&caret);
}

void copy_to_clipboard(const std::string& text) {
  SDL_SetClipboardText(text.c_str());
}

bool is_mapping_trusted(int /*device_index*/) {
  return true;
}

void rumble_pad(SDL_GameController* pad, double strength, double seconds) {
  const auto motor = static_cast<Uint16>(strength * SDL_MAX_UINT16);
  SDL_GameControllerRumble(pad, motor, motor, static_cast<Uint32>(seconds * 1000));
}

}  // namespace pd
