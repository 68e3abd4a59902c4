#pragma once

#include <SDL.h>

namespace pd::test {

inline bool is_sdl2_compat() {
  SDL_version version{};
  SDL_GetVersion(&version);
  return version.patch >= 50;
}

}  // namespace pd::test
