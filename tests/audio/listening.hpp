#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>
#include <vector>

// Measurements of sound that share no code with the mixer or the synthesiser.
namespace pd::test {

using Samples = std::vector<float>;

inline Samples channel_of(std::span<const float> mix, int channel, int channels = 2) {
  Samples samples;
  for (std::size_t at = channel; at < mix.size(); at += channels) samples.push_back(mix[at]);
  return samples;
}

inline double peak_in(std::span<const float> samples) {
  float peak = 0;
  for (const float sample : samples) peak = std::max(peak, std::abs(sample));
  return peak;
}

// Root mean square, against full scale.
inline double decibels_in(std::span<const float> samples) {
  double power = 1e-20;
  for (const double sample : samples) power += sample * sample;
  return 10 * std::log10(power / static_cast<double>(samples.size()));
}

inline double largest_step_in(std::span<const float> samples) {
  float largest = 0;
  for (std::size_t at = 1; at < samples.size(); ++at) {
    largest = std::max(largest, std::abs(samples[at] - samples[at - 1]));
  }
  return largest;
}

// The amplitude of one frequency: a single term of the Fourier transform.
inline double amplitude_at(std::span<const float> samples, double hz, int rate = 44100) {
  double real = 0;
  double imaginary = 0;
  for (std::size_t at = 0; at < samples.size(); ++at) {
    const double angle = 2 * std::numbers::pi * hz * static_cast<double>(at) / rate;
    real += samples[at] * std::cos(angle);
    imaginary += samples[at] * std::sin(angle);
  }
  return 2 * std::hypot(real, imaginary) / static_cast<double>(samples.size());
}

// Both sides of a stereo mix together, through a band-pass filter from about 1.2 to 3.2 kHz.
inline Samples around_two_kilohertz(std::span<const float> mix) {
  const double tuning = 2 * std::sin(std::numbers::pi * 2000 / 44100);
  double low = 0;
  double band = 0;
  Samples samples;
  for (std::size_t at = 0; at + 1 < mix.size(); at += 2) {
    low += tuning * band;
    band += tuning * (mix[at] + mix[at + 1] - low - band);
    samples.push_back(static_cast<float>(band));
  }
  return samples;
}

inline Samples sine_wave(double hz, double amplitude, double seconds, int rate = 44100,
                         int channels = 1) {
  Samples samples;
  for (int frame = 0; frame < seconds * rate; ++frame) {
    const double sample = amplitude * std::sin(2 * std::numbers::pi * hz * frame / rate);
    samples.insert(samples.end(), channels, static_cast<float>(sample));
  }
  return samples;
}

}  // namespace pd::test
