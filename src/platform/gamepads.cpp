#include "platform/gamepads.hpp"

#include <SDL.h>

#include <algorithm>

#include "platform/bindings.hpp"
#include "platform/host.hpp"

namespace pd {
namespace {

// Beyond the dead zone. Two thresholds, so that a trigger held near one does not chatter.
constexpr double trigger_press = 0.12;
constexpr double trigger_release = 0.05;

std::string model_of(int device_index) {
  std::array<char, 33> guid{};
  SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(device_index), guid.data(),
                            static_cast<int>(guid.size()));
  return guid.data();
}

}  // namespace

// SDL then announces the controllers that are already connected as if just plugged in.
void Gamepads::start() {
  if (subsystem_) return;
  subsystem_.emplace(SDL_INIT_GAMECONTROLLER);
  add_mappings();
}

void Gamepads::set_mappings(const StickMappings& mappings) {
  if (mappings == mappings_) return;
  mappings_ = mappings;
  if (!subsystem_) return;
  add_mappings();
  for (int index = 0; index < SDL_NumJoysticks(); ++index) plug_in(index);
}

void Gamepads::add_mappings() {
  for (const auto& [model, mapping] : mappings_) {
    SDL_GameControllerAddMapping(mapping_line(model, mapping).c_str());
  }
}

Gamepads::Change Gamepads::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_JOYDEVICEADDED: {
      const int index = event.jdevice.which;
      const bool unmapped = !is_mapped(index);
      if (unmapped || mappings_.contains(model_of(index))) raw_sticks_.plug_in(index);
      return {.unmapped_plugged = unmapped && SDL_JoystickGetDeviceInstanceID(index) >= 0};
    }
    case SDL_CONTROLLERDEVICEADDED:
      return plug_in(event.cdevice.which);
    case SDL_CONTROLLERDEVICEREMOVED:
      return unplug(event.cdevice.which);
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
      return {.raw_press = raw_sticks_.handle(event)};
  }
}

bool Gamepads::advance(int pad, double seconds) {
  bool pushed = false;
  for (StickFilter& stick : pads_[pad].sticks) {
    if (stick.advance(seconds, dead_zone_)) pushed = true;
  }
  return pushed;
}

void Gamepads::release_all() {
  for (Pad& pad : pads_) {
    pad.down.reset();
    pad.sticks = {};
  }
}

Stick Gamepads::furthest_stick(int pad) const {
  const auto& [left, right] = pads_[pad].sticks;
  return length(right.value()) > length(left.value()) ? right.value() : left.value();
}

void Gamepads::rumble(int pad, double strength, double seconds) {
  if (is_plugged(pad)) rumble_pad(pads_[pad].handle.get(), std::clamp(strength, 0.0, 1.0), seconds);
}

bool Gamepads::is_mapped(int device_index) const {
  return SDL_IsGameController(device_index) == SDL_TRUE &&
         (is_mapping_trusted(device_index) || mappings_.contains(model_of(device_index)));
}

Gamepads::Pad* Gamepads::find(SDL_JoystickID id) {
  for (Pad& pad : pads_) {
    if (pad.handle && pad.id == id) return &pad;
  }
  return nullptr;
}

// Of pads that nothing tells apart, the one that left last is the likeliest to be back.
Gamepads::Pad& Gamepads::place_for(const Pad& pad) {
  Pad* place = nullptr;
  for (Pad& gone : pads_) {
    if (gone.handle || gone.model != pad.model || gone.serial != pad.serial) continue;
    if (place == nullptr || gone.left_at > place->left_at) place = &gone;
  }
  return place != nullptr ? *place : pads_.emplace_back();
}

// Only the events of plugging in carry a device index; all the others carry an instance id.
Gamepads::Change Gamepads::plug_in(int device_index) {
  const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
  if (find(id) != nullptr || !is_mapped(device_index)) return {};
  Pad pad;
  pad.handle.reset(SDL_GameControllerOpen(device_index));
  if (!pad.handle) return {};
  pad.id = id;
  pad.model = model_of(device_index);
  if (const char* serial = SDL_GameControllerGetSerial(pad.handle.get())) pad.serial = serial;
  Pad& place = place_for(pad);
  place = std::move(pad);
  return {.pad = number_of(place), .plugged = true};
}

Gamepads::Change Gamepads::unplug(SDL_JoystickID id) {
  Pad* pad = find(id);
  if (pad == nullptr) return {};
  pad->handle.reset();
  pad->left_at = ++unpluggings_;
  pad->down.reset();
  pad->sticks = {};
  return {.pad = number_of(*pad), .unplugged = true};
}

Gamepads::Change Gamepads::set_button(Pad& pad, int code, bool down) {
  const bool pressed = down && !pad.down[code];
  pad.down[code] = down;
  if (!pressed) return {};
  return {.pad = number_of(pad), .pressed = code};
}

Gamepads::Change Gamepads::set_axis(Pad& pad, int axis, double value) {
  if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
    const int code =
        axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? left_trigger_code : right_trigger_code;
    return set_button(pad, code,
                      value > dead_zone_ + (pad.down[code] ? trigger_release : trigger_press));
  }
  Stick& stick = pad.sticks[axis >= SDL_CONTROLLER_AXIS_RIGHTX ? 1 : 0].raw;
  if (axis == SDL_CONTROLLER_AXIS_LEFTX || axis == SDL_CONTROLLER_AXIS_RIGHTX) {
    stick.x = value;
  } else {
    stick.y = -value;
  }
  return {};
}

}  // namespace pd
