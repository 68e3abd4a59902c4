#include "pilot/one_switch.hpp"

namespace pd {
namespace {

bool wants_down(const Finger& finger, Throttle wanted) {
  if (finger.down) {
    return finger.button.throttle() == wanted &&
           finger.ticks < to_ticks(Finger::longest_hold_seconds);
  }
  return wanted == Throttle::brake || (wanted == Throttle::boost && !finger.button.would_brake());
}

}  // namespace

void OneSwitch::press() {
  throttle_ = would_brake() ? Throttle::brake : Throttle::boost;
  held_seconds_ = 0;
}

void OneSwitch::advance(bool held, double seconds) {
  second_press_seconds_ -= seconds;
  if (throttle_ == Throttle::cruise) return;
  if (held) {
    held_seconds_ += seconds;
    return;
  }
  const bool was_tap = held_seconds_ <= double_press_seconds;
  second_press_seconds_ = was_tap && throttle_ == Throttle::boost ? double_press_seconds : 0;
  throttle_ = Throttle::cruise;
  held_seconds_ = 0;
}

Throttle work_finger(Finger& finger, Throttle wanted) {
  ++finger.ticks;
  if (finger.ticks >= to_ticks(Finger::quickest_seconds) &&
      wants_down(finger, wanted) != finger.down) {
    finger.down = !finger.down;
    finger.ticks = 0;
    if (finger.down) finger.button.press();
  }
  finger.button.advance(finger.down, tick_seconds);
  return finger.button.throttle();
}

}  // namespace pd
