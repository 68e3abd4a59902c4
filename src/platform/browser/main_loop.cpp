#include "platform/main_loop.hpp"

#include <emscripten.h>

#include <exception>
#include <utility>

#include "platform/console.hpp"

namespace pd {
namespace {

MainLoop kept_loop;
double last_frame_seconds = 0;

}  // namespace

void run_main_loop(MainLoop loop) {
  kept_loop = std::move(loop);
  last_frame_seconds = clock_seconds();
}

// The page offers a frame at each refresh of the screen, which a frame cap may turn down.
extern "C" EMSCRIPTEN_KEEPALIVE bool wants_frame() {
  constexpr double jitter_seconds = 0.003;
  const int cap = kept_loop.pacing().frame_cap;
  return cap == 0 || clock_seconds() - last_frame_seconds > 1.0 / cap - jitter_seconds;
}

// False once the game has stopped.
extern "C" EMSCRIPTEN_KEEPALIVE bool run_frame() {
  try {
    const double now_seconds = clock_seconds();
    return kept_loop.frame(now_seconds - std::exchange(last_frame_seconds, now_seconds));
  } catch (const std::exception& failure) {
    print_fatal_error(failure.what());
    return false;
  }
}

}  // namespace pd
