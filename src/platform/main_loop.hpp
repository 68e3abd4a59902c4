#pragma once

#include <functional>

#include "platform/pacer.hpp"

namespace pd {

struct MainLoop {
  std::function<bool(double seconds)> frame;  // given the time since the last; false to stop
  std::function<Pacing()> pacing;
};

// On a desktop this returns after the last frame. A page runs the frames itself, so there it keeps
// `loop` and returns at once: the functions must own what they use.
void run_main_loop(MainLoop loop);

}  // namespace pd
