#pragma once

// The throttle of one-button play: hold to boost; tap, then hold, to brake.

#include "sim/input.hpp"

namespace pd {

class OneSwitch {
 public:
  // A press no longer than this is a tap, and one this soon after a tap brakes.
  static constexpr double double_press_seconds = 0.3;

  void press();
  void advance(bool held, double seconds);

  Throttle throttle() const { return throttle_; }
  double held_seconds() const { return held_seconds_; }
  bool would_brake() const { return second_press_seconds_ > 0; }

 private:
  Throttle throttle_ = Throttle::cruise;
  double held_seconds_ = 0;
  double second_press_seconds_ = 0;  // left in which a press would brake
};

// A pilot's finger on that switch.
struct Finger {
  static constexpr double quickest_seconds = 0.08;  // down, or up
  static constexpr double longest_hold_seconds = 3;

  OneSwitch button;
  bool down = false;
  std::int32_t ticks = 0;  // since it last moved
};

// Works toward `wanted` for one tick, and returns the throttle that the switch gives.
Throttle work_finger(Finger& finger, Throttle wanted);

}  // namespace pd
