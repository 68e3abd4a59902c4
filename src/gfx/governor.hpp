#pragma once

#include "gfx/palette.hpp"

namespace pd {

// Drops the bloom and then lowers the effect quality while frames are being missed, and tries the
// step above again later.
class QualityGovernor {
 public:
  // Where nothing can bloom, no time is lost in dropping that first.
  explicit QualityGovernor(bool can_bloom = false) : bloom_steps_(can_bloom ? 1 : 0) {}

  // `budget_seconds` is the time a frame should take. Leave out frames that are slow on purpose.
  void record(double frame_seconds, double budget_seconds);

  // The quality to draw at: never more than the player chose.
  EffectQuality limit(EffectQuality chosen) const;
  bool allows_bloom() const { return steps_down_ < bloom_steps_; }

 private:
  void judge_period();

  int bloom_steps_;
  int steps_down_ = 0;
  int frames_ = 0;
  int missed_ = 0;
  int clean_periods_ = 0;
  int patience_ = 8;  // clean periods before stepping up
};

}  // namespace pd
