#include "gfx/governor.hpp"

#include <algorithm>

namespace pd {
namespace {

constexpr int period_frames = 60;
constexpr double late_share = 1.25;  // of the budget; less is the clock's jitter
constexpr int tolerated_misses = 9;  // in a period: one stall says nothing about the machine
constexpr int max_steps = static_cast<int>(EffectQuality::high);
constexpr int max_patience = 256;

}  // namespace

void QualityGovernor::record(double frame_seconds, double budget_seconds) {
  if (frame_seconds > budget_seconds * late_share) ++missed_;
  if (++frames_ == period_frames || missed_ > tolerated_misses) judge_period();
}

void QualityGovernor::judge_period() {
  clean_periods_ = missed_ <= 1 ? clean_periods_ + 1 : 0;
  if (missed_ > tolerated_misses) {
    steps_down_ = std::min(steps_down_ + 1, bloom_steps_ + max_steps);
  } else if (steps_down_ > 0 && clean_periods_ >= patience_) {
    // Each try waits twice as long, so a machine on the edge does not see-saw.
    --steps_down_;
    clean_periods_ = 0;
    patience_ = std::min(2 * patience_, max_patience);
  }
  frames_ = 0;
  missed_ = 0;
}

EffectQuality QualityGovernor::limit(EffectQuality chosen) const {
  const int lowered = std::max(steps_down_ - bloom_steps_, 0);
  return static_cast<EffectQuality>(std::max(static_cast<int>(chosen) - lowered, 0));
}

}  // namespace pd
