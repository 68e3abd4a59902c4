#include "platform/main_loop.hpp"

#include <utility>

namespace pd {

// NOLINTNEXTLINE(performance-unnecessary-value-param): a page keeps it
void run_main_loop(MainLoop loop) {
  Pacer pacer;
  double last_seconds = clock_seconds();
  for (bool running = true; running;) {
    // Sleeping first leaves the least time between reading the devices and the picture.
    sleep_seconds(pacer.wait_seconds(clock_seconds(), loop.pacing()));
    const double now_seconds = clock_seconds();
    running = loop.frame(now_seconds - std::exchange(last_seconds, now_seconds));
  }
}

}  // namespace pd
