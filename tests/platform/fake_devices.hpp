#pragma once

#include <SDL.h>

#include <optional>
#include <string>
#include <utility>

#include "platform/sdl_ptr.hpp"

namespace pd::test {

inline void push_key(SDL_Scancode code, bool down, Uint16 modifiers = 0, bool repeat = false) {
  SDL_Event event{};
  event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
  event.key.repeat = repeat ? 1 : 0;
  event.key.keysym = {code, SDL_GetKeyFromScancode(code), modifiers, 0};
  SDL_PushEvent(&event);
}

inline void push_tap(SDL_Scancode code, Uint16 modifiers = 0) {
  push_key(code, true, modifiers);
  push_key(code, false, modifiers);
}

inline void push_motion(int x, int y) {
  SDL_Event event{};
  event.type = SDL_MOUSEMOTION;
  event.motion.x = x;
  event.motion.y = y;
  SDL_PushEvent(&event);
}

inline void push_mouse_button(Uint8 button, bool down, int x = 0, int y = 0) {
  SDL_Event event{};
  event.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
  event.button.button = button;
  event.button.x = x;
  event.button.y = y;
  SDL_PushEvent(&event);
}

inline void push_window_event(SDL_WindowEventID what) {
  SDL_Event event{};
  event.type = SDL_WINDOWEVENT;
  event.window.event = what;
  SDL_PushEvent(&event);
}

inline void push_wheel(int notches) {
  SDL_Event event{};
  event.type = SDL_MOUSEWHEEL;
  event.wheel.y = notches;
  SDL_PushEvent(&event);
}

inline void push_event(SDL_EventType type) {
  SDL_Event event{};
  event.type = type;
  SDL_PushEvent(&event);
}

// Sets or removes an environment variable until the end of the scope.
class ScopedVariable {
 public:
  ScopedVariable(const char* name, const char* value) : name_(name) {
    if (const char* old = getenv(name)) old_ = old;
    set(value);
  }
  ~ScopedVariable() { set(old_ ? old_->c_str() : nullptr); }
  ScopedVariable(const ScopedVariable&) = delete;
  ScopedVariable& operator=(const ScopedVariable&) = delete;

 private:
  void set(const char* value) const {
    SDL_setenv(name_, value != nullptr ? value : "", 1);  // sdl2-compat keeps a copy of its own
    if (value == nullptr) unsetenv(name_);
  }

  const char* name_;
  std::optional<std::string> old_;
};

inline void unplug(Owned<SDL_Joystick, SDL_JoystickClose> joystick) {
  const SDL_JoystickID id = SDL_JoystickInstanceID(joystick.get());
  joystick.reset();
  for (int index = 0; index < SDL_NumJoysticks(); ++index) {
    if (SDL_JoystickGetDeviceInstanceID(index) == id) SDL_JoystickDetachVirtual(index);
  }
}

// An arcade stick that SDL has no mapping for. Its third axis is a trigger, which rests at -1.
class VirtualStick {
 public:
  VirtualStick() {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_ARCADE_STICK, 3, 8, 1);
    joystick_.reset(SDL_JoystickOpen(index));
    axis(2, -1);
    joystick_.reset();  // SDL notes where each axis rests as it opens the device
    joystick_.reset(SDL_JoystickOpen(index));
  }
  ~VirtualStick() { unplug(std::move(joystick_)); }
  VirtualStick(const VirtualStick&) = delete;
  VirtualStick& operator=(const VirtualStick&) = delete;

  void button(int index, bool down) {
    SDL_JoystickSetVirtualButton(joystick_.get(), index, down ? 1 : 0);
  }
  void hat(Uint8 way) { SDL_JoystickSetVirtualHat(joystick_.get(), 0, way); }
  void axis(int index, double value) {
    SDL_JoystickSetVirtualAxis(joystick_.get(), index, static_cast<Sint16>(value * 32767));
  }

 private:
  Subsystem subsystem_{SDL_INIT_JOYSTICK};
  Owned<SDL_Joystick, SDL_JoystickClose> joystick_;
};

// A controller inside this process, plugged in for as long as it lives. It goes through SDL's own
// joystick and mapping code.
class VirtualPad {
 public:
  explicit VirtualPad(const char* model = nullptr) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_VirtualJoystickDesc description{};
    description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    description.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    description.naxes = SDL_CONTROLLER_AXIS_MAX;
    description.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
    description.name = model;
    description.userdata = this;
    description.Rumble = [](void* self, Uint16 low, Uint16) {
      if (low > 0) static_cast<VirtualPad*>(self)->last_rumble = low;
      return 0;
    };
    joystick_.reset(SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description)));
    trigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
    trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    SDL_JoystickUpdate();
  }

  ~VirtualPad() { unplug(std::move(joystick_)); }

  VirtualPad(const VirtualPad&) = delete;
  VirtualPad& operator=(const VirtualPad&) = delete;

  void button(SDL_GameControllerButton which, bool down) {
    SDL_JoystickSetVirtualButton(joystick_.get(), which, down ? 1 : 0);
  }

  // From -1 to 1, with y down as SDL has it.
  void axis(SDL_GameControllerAxis which, double value) {
    SDL_JoystickSetVirtualAxis(joystick_.get(), which, static_cast<Sint16>(value * 32767));
  }

  // From 0 to 1.
  void trigger(SDL_GameControllerAxis which, double pull) { axis(which, 2 * pull - 1); }

  int last_rumble = 0;

 private:
  Subsystem subsystem_{SDL_INIT_GAMECONTROLLER};
  Owned<SDL_Joystick, SDL_JoystickClose> joystick_;
};

}  // namespace pd::test
