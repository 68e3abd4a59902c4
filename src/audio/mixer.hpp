#pragma once

#include <span>

#include "audio/limiter.hpp"
#include "audio/voices.hpp"
#include "audio/volumes.hpp"

namespace pd {

struct MixSettings {
  Volumes volumes;
  bool paused = false;
  bool music_on = true;  // false fades it out
};

// Lays the effects over the music, makes room for warnings and limits the sum. It knows nothing
// of SDL or threads, and never allocates.
class Mixer {
 public:
  // `clips` must outlive this.
  explicit Mixer(const Clips& clips, const MixSettings& settings = {});

  void set(const MixSettings& settings) { settings_ = settings; }
  void play(const Playing& playing) { voices_.start(playing); }
  bool music_has_faded() const { return fade_ == 0; }

  // `samples` holds the music, left and right in turn, and receives the mix.
  void mix(std::span<float> samples);

 private:
  void mix_block(std::span<float> samples);
  void move_levels(float seconds);
  StereoFrame muffled(StereoFrame music);

  MixSettings settings_;
  Voices voices_;
  Limiter limiter_;

  // Each moves toward what the settings and the playing sounds ask, since a jump would click.
  float master_gain_;
  float music_gain_;
  float effects_gain_;
  float fade_;
  float music_duck_ = 1;
  float din_duck_ = 1;
  float muffle_ = 0;

  float muffle_step_;
  std::array<StereoFrame, 2> low_passes_{};
};

}  // namespace pd
