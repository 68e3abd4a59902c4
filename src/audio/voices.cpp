#include "audio/voices.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace pd {
namespace {

constexpr float full_scale = 32768;
constexpr float cut_off_decay = 0.99F;  // per frame: gone in about 10 ms
constexpr float inaudible = 1e-6F;

// A cubic through the four nearest samples. A straight line would dull and roughen the treble.
float sample_at(std::span<const std::int16_t> samples, double position) {
  const auto whole = static_cast<std::size_t>(position);
  const auto t = static_cast<float>(position - static_cast<double>(whole));
  const auto at = [samples](std::size_t index) {
    return index < samples.size() ? static_cast<float>(samples[index]) : 0.0F;
  };
  const float a = whole > 0 ? at(whole - 1) : 0;
  const float b = at(whole);
  const float c = at(whole + 1);
  const float d = at(whole + 2);
  return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
}

// Every enemy's form of one warning counts as that warning, so that all warnings fit the channels.
bool is_copy(Sound a, Sound b) {
  return role_of(a) < SoundRole::warning ? a == b : usual_sound(a) == usual_sound(b);
}

}  // namespace

void Voices::start(const Playing& playing) {
  Voice* voice = channel_for(playing.sound);
  if (voice == nullptr) return;
  cut_off_ = {cut_off_.left + voice->latest.left, cut_off_.right + voice->latest.right};
  const Clip& clip = clips_[static_cast<std::size_t>(playing.sound)];
  const auto pan = static_cast<float>(playing.pan);
  *voice = {.sound = playing.sound,
            .role = role_of(playing.sound),
            .samples = clip.samples,
            .step = std::exp2(playing.semitones / 12),
            .gain = {std::sqrt(1 - pan) / full_scale, std::sqrt(1 + pan) / full_scale}};
}

Voices::Voice* Voices::channel_for(Sound sound) {
  const auto claim = [](const Voice& voice) {
    if (voice.samples.empty()) return std::pair(SoundRole::noise, -1.0);
    return std::pair(voice.role, 1 - voice.position / static_cast<double>(voice.samples.size()));
  };
  Voice* weakest = voices_.data();
  Voice* oldest_copy = nullptr;
  int copies = 0;
  for (Voice& voice : voices_) {
    if (claim(voice) < claim(*weakest)) weakest = &voice;
    if (voice.samples.empty() || !is_copy(voice.sound, sound)) continue;
    ++copies;
    if (oldest_copy == nullptr || voice.position > oldest_copy->position) oldest_copy = &voice;
  }
  if (copies >= most_copies) return oldest_copy;
  return claim(*weakest).first <= role_of(sound) ? weakest : nullptr;
}

bool Voices::any_sounding(SoundRole role) const {
  return std::any_of(voices_.begin(), voices_.end(), [role](const Voice& voice) {
    return voice.role == role && voice.position < 0.75 * static_cast<double>(voice.samples.size());
  });
}

void Voices::add_to(std::span<StereoFrame> output, float gain, float din_gain) {
  for (Voice& voice : voices_) {
    if (voice.samples.empty()) continue;
    advance(voice, output, voice.role >= SoundRole::warning ? gain : gain * din_gain);
  }
  if (std::abs(cut_off_.left) + std::abs(cut_off_.right) < inaudible) return;
  for (StereoFrame& frame : output) {
    frame = {frame.left + cut_off_.left, frame.right + cut_off_.right};
    cut_off_ = {cut_off_.left * cut_off_decay, cut_off_.right * cut_off_decay};
  }
}

void Voices::advance(Voice& voice, std::span<StereoFrame> output, float gain) {
  for (StereoFrame& frame : output) {
    const float sample = sample_at(voice.samples, voice.position) * gain;
    voice.latest = {sample * voice.gain.left, sample * voice.gain.right};
    frame = {frame.left + voice.latest.left, frame.right + voice.latest.right};
    voice.position += voice.step;
  }
  if (voice.position >= static_cast<double>(voice.samples.size())) voice = {};
}

}  // namespace pd
