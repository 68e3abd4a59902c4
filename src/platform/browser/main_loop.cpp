#include "platform/main_loop.hpp"

#include <emscripten.h>

#include <exception>
#include <utility>

#include "platform/console.hpp"

namespace pd {
namespace {

MainLoop kept_loop;

}  // namespace

void run_main_loop(MainLoop loop) {
  kept_loop = std::move(loop);
}

// The page offers a frame at each refresh of the screen, which a frame cap may turn down.
extern "C" EMSCRIPTEN_KEEPALIVE bool wants_frame(double seconds_since_last) {
  constexpr double jitter_seconds = 0.003;
  const int cap = kept_loop.pacing().frame_cap;
  return cap == 0 || seconds_since_last > 1.0 / cap - jitter_seconds;
}

// False once the game has stopped.
extern "C" EMSCRIPTEN_KEEPALIVE bool run_frame(double seconds) {
  try {
    return kept_loop.frame(seconds);
  } catch (const std::exception& failure) {
    print_fatal_error(failure.what());
    return false;
  }
}

}  // namespace pd
