#pragma once

#include "platform/controls.hpp"

namespace pd {

double length(Stick stick);

// Zero inside a round dead zone, then rising smoothly to length 1 with the direction kept.
Stick past_dead_zone(Stick raw, double dead_zone);

// Tells a hand from wear. A worn stick rests outside the dead zone and trembles there, so a lean
// counts only while it is firm or soon after a push.
class StickFilter {
 public:
  Stick raw;

  // Once a frame. True if a hand has just moved it.
  bool advance(double seconds, double dead_zone);
  Stick value() const { return value_; }

 private:
  Stick anchor_;  // where it was when it last moved by more than a tremble
  double awake_seconds_ = 0;
  Stick value_;
};

}  // namespace pd
