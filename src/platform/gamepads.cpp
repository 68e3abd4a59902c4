#include "platform/gamepads.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>

#include "platform/bindings.hpp"

namespace pd {
namespace {

constexpr double dead_zone = 0.25;  // of full travel; worn sticks rest up to about a fifth out

// Two thresholds, so that a trigger held near one does not chatter.
constexpr double trigger_press = 0.3;
constexpr double trigger_release = 0.2;

double length(Stick stick) {
  return std::hypot(stick.x, stick.y);
}

}  // namespace

Stick past_dead_zone(Stick raw) {
  const double travel = length(raw);
  if (travel <= dead_zone) return {};
  const double scale = (std::min(travel, 1.0) - dead_zone) / (1 - dead_zone) / travel;
  return {raw.x * scale, raw.y * scale};
}

// SDL then announces the controllers that are already connected as if just plugged in.
void Gamepads::start() {
  if (!subsystem_) subsystem_.emplace(SDL_INIT_GAMECONTROLLER);
}

Gamepads::Change Gamepads::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_CONTROLLERDEVICEADDED:
      plug_in(event.cdevice.which);
      return {};
    case SDL_CONTROLLERDEVICEREMOVED: {
      const auto is_gone = [&](const Pad& pad) { return pad.id == event.cdevice.which; };
      return {.unplugged = std::erase_if(pads_, is_gone) > 0};
    }
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP: {
      Pad* pad = find(event.cbutton.which);
      if (pad == nullptr || event.cbutton.button >= left_trigger_code) return {};
      return set_button(*pad, event.cbutton.button, event.type == SDL_CONTROLLERBUTTONDOWN);
    }
    case SDL_CONTROLLERAXISMOTION: {
      Pad* pad = find(event.caxis.which);
      if (pad == nullptr) return {};
      return set_axis(*pad, event.caxis.axis, event.caxis.value / double{SDL_JOYSTICK_AXIS_MAX});
    }
    default:
      return {};
  }
}

void Gamepads::release_all() {
  for (Pad& pad : pads_) {
    pad.down.reset();
    pad.sticks = {};
  }
}

bool Gamepads::is_down(int code) const {
  return std::any_of(pads_.begin(), pads_.end(), [&](const Pad& pad) { return pad.down[code]; });
}

Stick Gamepads::furthest_stick() const {
  Stick furthest;
  for (const Pad& pad : pads_) {
    for (const Stick stick : pad.sticks) {
      if (length(stick) > length(furthest)) furthest = stick;
    }
  }
  return past_dead_zone(furthest);
}

void Gamepads::rumble(double strength, double seconds) {
  const Pad* pad = find(last_used_);
  if (pad == nullptr) return;
  const auto motor = static_cast<Uint16>(std::clamp(strength, 0.0, 1.0) * SDL_MAX_UINT16);
  SDL_GameControllerRumble(pad->handle.get(), motor, motor, static_cast<Uint32>(seconds * 1000));
}

Gamepads::Pad* Gamepads::find(SDL_JoystickID id) {
  for (Pad& pad : pads_) {
    if (pad.id == id) return &pad;
  }
  return nullptr;
}

// Only this event carries a device index; all the others carry an instance id.
void Gamepads::plug_in(int device_index) {
  const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
  if (find(id) != nullptr) return;
  Pad pad;
  pad.handle.reset(SDL_GameControllerOpen(device_index));
  pad.id = id;
  if (pad.handle) pads_.push_back(std::move(pad));
}

Gamepads::Change Gamepads::set_button(Pad& pad, int code, bool down) {
  const bool pressed = down && !pad.down[code];
  pad.down[code] = down;
  if (!pressed) return {};
  last_used_ = pad.id;
  return {.pressed = code, .used = true};
}

Gamepads::Change Gamepads::set_axis(Pad& pad, int axis, double value) {
  if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
    const int code =
        axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? left_trigger_code : right_trigger_code;
    return set_button(pad, code, value > (pad.down[code] ? trigger_release : trigger_press));
  }
  Stick& stick = pad.sticks[axis >= SDL_CONTROLLER_AXIS_RIGHTX ? 1 : 0];
  if (axis == SDL_CONTROLLER_AXIS_LEFTX || axis == SDL_CONTROLLER_AXIS_RIGHTX) {
    stick.x = value;
  } else {
    stick.y = -value;
  }
  if (length(stick) <= dead_zone) return {};
  last_used_ = pad.id;
  return {.used = true};
}

}  // namespace pd
