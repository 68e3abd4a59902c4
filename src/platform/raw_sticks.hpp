#pragma once

#include <SDL_events.h>

#include <array>
#include <optional>
#include <vector>

#include "platform/sdl_ptr.hpp"
#include "platform/stick_mapping.hpp"

namespace pd {

// Listens to sticks without a mapping's help, so that they can be set up.
class RawSticks {
 public:
  void plug_in(int device_index);
  std::optional<RawPress> handle(const SDL_Event& event);

 private:
  struct Axis {
    int way = 0;  // in which it is pushed
    bool analogue = false;
  };

  struct Joystick {
    Owned<SDL_Joystick, SDL_JoystickClose> handle;
    SDL_JoystickID id = -1;
    std::array<Axis, 256> axes{};  // an event numbers them in one byte
    std::array<Uint8, 256> hats{};

    std::optional<RawPress> move_axis(int index, int position);
    std::optional<RawPress> move_hat(int index, Uint8 position);
    RawPress press(RawControl control, bool analogue = false) const;
  };

  Joystick* find(SDL_JoystickID id);

  std::vector<Joystick> joysticks_;
};

}  // namespace pd
