#pragma once

namespace pd {

struct Pacing {
  bool visible = true;
  bool vsync = true;
  int frame_cap = 0;  // frames a second; 0 follows the monitor
  int refresh_hz = 60;
};

// The time that a frame should take.
double frame_seconds(const Pacing& pacing);

// Spaces frames out, because vsync may be off, ignored or idle. It is told the time and never
// reads it.
class Pacer {
 public:
  // How long to sleep before starting the next frame.
  double wait_seconds(double now_seconds, const Pacing& pacing);

 private:
  double frame_start_seconds_ = 0;
};

// A steady clock with an arbitrary zero.
double clock_seconds();
void sleep_seconds(double seconds);

}  // namespace pd
