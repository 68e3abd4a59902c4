#include "audio/limiter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pd {
namespace {

constexpr float recovery_seconds = 0.15F;  // any faster and the gain would follow a bass wave

}  // namespace

StereoFrame Limiter::operator()(StereoFrame input) {
  if (at_ % block_frames == 0) plan_next_block();
  filling_peak_ = std::max({filling_peak_, std::abs(input.left), std::abs(input.right)});
  const StereoFrame output = std::exchange(delayed_[at_], input);
  at_ = (at_ + 1) % delayed_.size();
  gain_ += gain_step_;
  return {output.left * gain_, output.right * gain_};
}

// Both ends of the ramp suit the block about to leave, so every point between them does too.
void Limiter::plan_next_block() {
  constexpr float recovery_per_block = block_frames / (recovery_seconds * mix_rate);
  const float allowed = ceiling / std::max({ceiling, waiting_peak_, filling_peak_});
  const float target = std::min(allowed, gain_ + (1 - gain_) * recovery_per_block);
  gain_step_ = (target - gain_) / block_frames;
  waiting_peak_ = std::exchange(filling_peak_, 0.0F);
}

}  // namespace pd
