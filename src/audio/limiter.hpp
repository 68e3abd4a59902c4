#pragma once

#include <array>
#include <cstddef>

namespace pd {

// Frames a second, of the recordings and the mix. SDL converts the mix for a device that differs.
inline constexpr int mix_rate = 44100;

struct StereoFrame {
  float left = 0;
  float right = 0;
};

// Keeps every sample under the ceiling without distorting it: the sound is delayed by two short
// blocks, so the gain can come down smoothly before a peak arrives.
class Limiter {
 public:
  static constexpr float ceiling = 0.84F;  // -1.5 dB: a resampler downstream may overshoot

  StereoFrame operator()(StereoFrame input);

 private:
  static constexpr std::size_t block_frames = 48;

  void plan_next_block();

  std::array<StereoFrame, 2 * block_frames> delayed_{};
  std::size_t at_ = 0;
  float filling_peak_ = 0;
  float waiting_peak_ = 0;
  float gain_ = 1;
  float gain_step_ = 0;
};

}  // namespace pd
