#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "audio/limiter.hpp"
#include "audio/playing.hpp"

namespace pd {

// A mono recording.
struct Clip {
  std::vector<std::int16_t> samples;
};

using Clips = std::array<Clip, sound_count>;

// The effects that are playing, each at its own pitch.
class Voices {
 public:
  static constexpr std::size_t channel_count = 32;
  static constexpr int most_copies = 4;  // of one sound, so that none can crowd out the others

  // `clips` must outlive this.
  explicit Voices(const Clips& clips) : clips_(clips) {}

  // With no channel free, it takes over from the sound with the least claim, if that is no greater
  // than its own.
  void start(const Playing& playing);

  // The last quarter of a sound does not count: it is only a tail.
  bool any_sounding(SoundRole role) const;

  // Adds the next frames to `output`, with everything but the warnings at `din_gain`.
  void add_to(std::span<StereoFrame> output, float gain, float din_gain);

 private:
  struct Voice {
    Sound sound{};
    SoundRole role{};
    std::span<const std::int16_t> samples;  // empty when the channel is free
    double position = 0;
    double step = 1;
    StereoFrame gain;
    StereoFrame latest;
  };

  Voice* channel_for(Sound sound);
  static void advance(Voice& voice, std::span<StereoFrame> output, float gain);

  const Clips& clips_;
  std::array<Voice, channel_count> voices_{};
  StereoFrame cut_off_;  // where interrupted waves stood; it sinks to zero so they do not click
};

}  // namespace pd
