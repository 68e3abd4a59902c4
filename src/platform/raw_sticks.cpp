#include "platform/raw_sticks.hpp"

#include <SDL_gamecontroller.h>

#include <bit>
#include <cmath>
#include <utility>

namespace pd {
namespace {

// In half travels from where the axis rests.
constexpr double raw_axis_press = 0.6;
constexpr double raw_axis_release = 0.4;

bool is_part_way(double position) {
  return std::abs(position) > 0.1 && std::abs(position) < 0.9;
}

}  // namespace

void RawSticks::plug_in(int device_index) {
  const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
  if (find(id) != nullptr) return;
  Joystick joystick{.id = id};
  joystick.handle.reset(SDL_JoystickOpen(device_index));
  if (joystick.handle) joysticks_.push_back(std::move(joystick));
}

std::optional<RawPress> RawSticks::handle(const SDL_Event& event) {
  if (event.type < SDL_JOYAXISMOTION || event.type > SDL_JOYDEVICEREMOVED) return std::nullopt;
  Joystick* joystick = find(event.jdevice.which);  // these events all begin alike
  if (joystick == nullptr) return std::nullopt;
  switch (event.type) {
    case SDL_JOYBUTTONDOWN:
      return joystick->press({RawControl::Kind::button, event.jbutton.button});
    case SDL_JOYHATMOTION:
      return joystick->move_hat(event.jhat.hat, event.jhat.value);
    case SDL_JOYAXISMOTION:
      return joystick->move_axis(event.jaxis.axis, event.jaxis.value);
    case SDL_JOYDEVICEREMOVED:
      std::erase_if(joysticks_,
                    [&](const Joystick& each) { return each.id == event.jdevice.which; });
      return std::nullopt;
    default:
      return std::nullopt;
  }
}

RawSticks::Joystick* RawSticks::find(SDL_JoystickID id) {
  for (Joystick& joystick : joysticks_) {
    if (joystick.id == id) return &joystick;
  }
  return nullptr;
}

// A trigger or a throttle rests at one end, so a push is measured from where the axis began.
std::optional<RawPress> RawSticks::Joystick::move_axis(int index, int position) {
  Sint16 initial = 0;
  SDL_JoystickGetAxisInitialState(handle.get(), index, &initial);
  const double rest = initial / double{SDL_JOYSTICK_AXIS_MAX};
  const double now = position / double{SDL_JOYSTICK_AXIS_MAX};
  Axis& axis = axes[index];
  if (is_part_way(now)) axis.analogue = true;

  const int way = now > rest ? 1 : -1;
  const bool pushed = std::abs(now - rest) > (way == axis.way ? raw_axis_release : raw_axis_press);
  if (std::exchange(axis.way, pushed ? way : 0) == way || !pushed) return std::nullopt;
  const bool centred = std::abs(rest) < raw_axis_press;
  return press({centred ? RawControl::Kind::half_axis : RawControl::Kind::whole_axis, index, way},
               axis.analogue);
}

// Only a new, straight push counts, so that brushing a diagonal answers nothing.
std::optional<RawPress> RawSticks::Joystick::move_hat(int index, Uint8 position) {
  if ((std::exchange(hats[index], position) & position) != 0) return std::nullopt;
  if (!std::has_single_bit(position)) return std::nullopt;
  return press({RawControl::Kind::hat, index, position});
}

RawPress RawSticks::Joystick::press(RawControl control, bool analogue) const {
  RawPress press{.control = control,
                 .analogue = analogue,
                 .mapped = SDL_GameControllerFromInstanceID(id) != nullptr};
  SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(handle.get()), press.model.data(),
                            static_cast<int>(press.model.size()));
  const char* name = SDL_JoystickName(handle.get());
  SDL_utf8strlcpy(press.name.data(), name != nullptr ? name : "", press.name.size());
  return press;
}

}  // namespace pd
