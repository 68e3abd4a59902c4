#include "platform/pacer.hpp"

#include <SDL_timer.h>

#include <algorithm>

namespace pd {
namespace {

// Often enough to keep attract mode moving and to answer a request to quit.
constexpr double hidden_frame_seconds = 0.1;

// When vsync works it must be what paces: a timer at the same rate would drift and miss frames.
constexpr double vsync_head_start = 0.97;

bool follows_vsync(const Pacing& pacing) {
  return pacing.vsync && (pacing.frame_cap == 0 || pacing.frame_cap >= pacing.refresh_hz);
}

}  // namespace

double frame_seconds(const Pacing& pacing) {
  if (!pacing.visible) return hidden_frame_seconds;
  const bool capped = pacing.frame_cap > 0 && !follows_vsync(pacing);
  return 1.0 / (capped ? pacing.frame_cap : pacing.refresh_hz);
}

double Pacer::wait_seconds(double now_seconds, const Pacing& pacing) {
  const double period = frame_seconds(pacing) * (follows_vsync(pacing) ? vsync_head_start : 1);
  // Counting from the planned start makes up for oversleeping; a late frame is not made up for.
  frame_start_seconds_ = std::max(frame_start_seconds_ + period, now_seconds);
  return frame_start_seconds_ - now_seconds;
}

double clock_seconds() {
  return static_cast<double>(SDL_GetPerformanceCounter()) /
         static_cast<double>(SDL_GetPerformanceFrequency());
}

void sleep_seconds(double seconds) {
  const auto milliseconds = static_cast<Uint32>(seconds * 1000);
  if (milliseconds > 0) SDL_Delay(milliseconds);
}

}  // namespace pd
