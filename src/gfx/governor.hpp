#pragma once

#include "gfx/palette.hpp"

namespace pd {

// Lowers the effect quality while frames are being missed, and tries the higher one again later.
class QualityGovernor {
 public:
  // `budget_seconds` is the time a frame should take. Leave out frames that are slow on purpose.
  void record(double frame_seconds, double budget_seconds);

  // The quality to draw at: never more than the player chose.
  EffectQuality limit(EffectQuality chosen) const;

 private:
  void judge_period();

  int steps_down_ = 0;
  int frames_ = 0;
  int missed_ = 0;
  int clean_periods_ = 0;
  int patience_ = 8;  // clean periods before stepping up
};

}  // namespace pd
