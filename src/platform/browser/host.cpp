// `Module.page` is the Page of page/game.d.ts.

#include "platform/host.hpp"

#include <SDL.h>
#include <emscripten.h>

#include "platform/sdl_ptr.hpp"

namespace pd {

HostAbilities host_abilities() {
  return {.fullscreen = EM_ASM_INT({ return Module.page.hasFullscreen; }) != 0,
              .gamepads = EM_ASM_INT({ return Module.page.hasGamepads; }) != 0,
                                     .rumble = EM_ASM_INT({ return Module.page.hasRumble; }) != 0};
}

void set_pointer_confined(SDL_Window* /*window*/, bool confined) {
  EM_ASM({ Module.page.confinePointer(Boolean($0)); }, confined);
}

void set_screen_awake(bool awake) {
  EM_ASM({ Module.page.keepAwake(Boolean($0)); }, awake);
}

SDL_Keycode key_printed_at(SDL_Scancode place) {
  const int printed = EM_ASM_INT({ return Module.page.characterAt($0); }, place);
  return printed != 0 ? printed : SDL_GetKeyFromScancode(place);
}

void set_text_input(bool on) {
  on ? SDL_StartTextInput() : SDL_StopTextInput();
  EM_ASM({ Module.page.setTyping(Boolean($0)); }, on);
}

void set_caret_place(const SDL_Rect& caret) {
  EM_ASM({ Module.page.placeCaret($0, $1); }, caret.x, caret.y);
}

void copy_to_clipboard(const std::string& text) {
  EM_ASM({ Module.page.copyText(UTF8ToString($0)); }, text.c_str());
}

// SDL takes every stick for a standard gamepad.
bool is_mapping_trusted(int device_index) {
  return EM_ASM_INT({ return Module.page.isStandardPad($0); }, device_index) != 0;
}

void rumble_pad(SDL_GameController* pad, double strength, double seconds) {
  const SDL_JoystickID id = SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(pad));
  for (int index = 0; index < SDL_NumJoysticks(); ++index) {
    if (SDL_JoystickGetDeviceInstanceID(index) != id) continue;
    EM_ASM({ Module.page.rumble($0, $1, $2); }, index, strength, seconds);
  }
}

extern "C" EMSCRIPTEN_KEEPALIVE void press_mouse(int button, bool down) {
  SDL_Event event{.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                             .button = static_cast<Uint8>(button)}};
  SDL_GetMouseState(&event.button.x, &event.button.y);
  SDL_PushEvent(&event);
}

extern "C" EMSCRIPTEN_KEEPALIVE void turn_wheel(int notches) {
  SDL_Event event{.wheel = {.type = SDL_MOUSEWHEEL, .y = notches}};
  SDL_PushEvent(&event);
}

// Takes over `text`.
extern "C" EMSCRIPTEN_KEEPALIVE void compose_text(char* text) {
  SDL_Event event{.editExt = {.type = SDL_TEXTEDITING_EXT, .text = text}};
  SDL_PushEvent(&event);
}

// Takes over `text`.
extern "C" EMSCRIPTEN_KEEPALIVE void paste_text(char* text) {
  SDL_SetClipboardText(SdlText(text).get());
  for (const Uint32 type : {SDL_KEYDOWN, SDL_KEYUP}) {
    SDL_Event event{.key = {.type = type, .keysym = {.scancode = SDL_SCANCODE_PASTE}}};
    SDL_PushEvent(&event);
  }
}

}  // namespace pd
