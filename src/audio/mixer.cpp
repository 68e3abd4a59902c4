#include "audio/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pd {
namespace {

constexpr std::size_t frames_per_level = 16;  // levels move in steps too small to hear

constexpr float music_level = 0.56F;          // -5 dB
constexpr float music_under_warning = 0.56F;  // -5 dB; more would pump at every turret lock
constexpr float music_under_fanfare = 0.12F;  // -18 dB, as they may be in different keys
constexpr float music_under_pause = 0.4F;     // -8 dB
constexpr float din_under_warning = 0.63F;    // -4 dB
constexpr float muffle_hz = 500;

// Each is the time to cross the whole range from 0 to 1.
constexpr float quick_seconds = 0.04F;
constexpr float fade_out_seconds = 0.4F;
constexpr float recover_seconds = 0.7F;

constexpr float not_denormal = 1e-15F;  // a filter left in silence would sink into slow numbers

// Squared, a slider's steps sound about equal.
float gain_of_slider(double position) {
  return position > 0 ? static_cast<float>(std::min(position * position, 1.0)) : 0;
}

void move_toward(float& level, float target, float most_down, float most_up) {
  level = std::clamp(target, level - most_down, level + most_up);
}

StereoFrame blend(StereoFrame from, StereoFrame to, float amount) {
  return {from.left + (to.left - from.left) * amount,
          from.right + (to.right - from.right) * amount};
}

StereoFrame scaled(StereoFrame frame, float gain) {
  return {frame.left * gain, frame.right * gain};
}

}  // namespace

Mixer::Mixer(const Clips& clips, const MixSettings& settings)
    : settings_(settings),
      voices_(clips),
      master_gain_(gain_of_slider(settings.volumes.master)),
      music_gain_(gain_of_slider(settings.volumes.music)),
      effects_gain_(gain_of_slider(settings.volumes.effects)),
      fade_(settings.music_on ? 1 : 0),
      muffle_step_(1 - std::exp(-2 * std::numbers::pi_v<float> * muffle_hz / mix_rate)) {}

void Mixer::mix(std::span<float> samples) {
  while (!samples.empty()) {
    const std::size_t count = std::min(samples.size(), 2 * frames_per_level);
    mix_block(samples.first(count));
    samples = samples.subspan(count);
  }
}

void Mixer::mix_block(std::span<float> samples) {
  std::array<StereoFrame, frames_per_level> storage;
  const std::span<StereoFrame> frames = std::span(storage).first(samples.size() / 2);
  move_levels(static_cast<float>(frames.size()) / mix_rate);

  const float music_gain = music_level * music_gain_ * music_duck_ * fade_ * fade_;
  for (std::size_t at = 0; at < frames.size(); ++at) {
    frames[at] = scaled(muffled({samples[2 * at], samples[2 * at + 1]}), music_gain);
  }
  voices_.add_to(frames, effects_gain_, din_duck_);
  for (std::size_t at = 0; at < frames.size(); ++at) {
    const StereoFrame frame = scaled(limiter_(frames[at]), master_gain_);
    samples[2 * at] = frame.left;
    samples[2 * at + 1] = frame.right;
  }
}

void Mixer::move_levels(float seconds) {
  const float quickly = seconds / quick_seconds;
  const float slowly = seconds / recover_seconds;
  move_toward(master_gain_, gain_of_slider(settings_.volumes.master), quickly, quickly);
  move_toward(music_gain_, gain_of_slider(settings_.volumes.music), quickly, quickly);
  move_toward(effects_gain_, gain_of_slider(settings_.volumes.effects), quickly, quickly);
  move_toward(fade_, settings_.music_on ? 1 : 0, seconds / fade_out_seconds, quickly);

  // The music does not make way for sounds that the player has turned off.
  const auto heard = [this](SoundRole role) {
    return effects_gain_ > 0 && voices_.any_sounding(role);
  };
  const bool knocked_out = heard(SoundRole::knockout);
  const bool warning = knocked_out || heard(SoundRole::warning);
  const float duck = std::min({warning ? music_under_warning : 1,
                               heard(SoundRole::fanfare) ? music_under_fanfare : 1,
                               settings_.paused ? music_under_pause : 1});
  move_toward(music_duck_, duck, quickly, slowly);
  move_toward(din_duck_, warning ? din_under_warning : 1, quickly, slowly);
  move_toward(muffle_, knocked_out || settings_.paused ? 1 : 0, slowly, quickly);
}

StereoFrame Mixer::muffled(StereoFrame music) {
  StereoFrame dull{music.left + not_denormal, music.right + not_denormal};
  for (StereoFrame& pole : low_passes_) dull = pole = blend(pole, dull, muffle_step_);
  return blend(music, dull, muffle_);
}

}  // namespace pd
