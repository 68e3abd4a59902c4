#include "patch.hpp"

#include <bit>

#include "math/random.hpp"

namespace pd {
namespace {

constexpr double tau = 2 * std::numbers::pi;
constexpr double sixty_decibels = 6.91;        // in time constants
constexpr double vibrato_onset_seconds = 0.3;  // short notes stay straight, as a player's would
constexpr std::size_t frames_per_retune = 8;   // sweeps move at 5.5 kHz, too fast to hear steps

// Rounds off a jump in a wave over two samples (polyBLEP), which removes most of its aliasing.
double step_correction(double phase, double step) {
  if (phase < step) return -(1 - phase / step) * (1 - phase / step);
  if (phase > 1 - step) return (1 + (phase - 1) / step) * (1 + (phase - 1) / step);
  return 0;
}

double saw_at(double phase, double step) {
  return 2 * phase - 1 - step_correction(phase, step);
}

struct Oscillator {
  Random random;
  double detune = 1;
  Frame place{1, 1};
  double cycles = 0;

  double next(const Patch& patch, double hz, double overtone_index) {
    const double step = hz * detune / frames_per_second;
    cycles += step;
    const double phase = cycles - std::floor(cycles);
    switch (patch.wave) {
      case Wave::sine:
        return std::sin(tau * phase +
                        overtone_index * std::sin(tau * cycles * patch.overtones.ratio));
      case Wave::saw:
        return saw_at(phase, step);
      case Wave::square:
        return saw_at(phase, step) - saw_at(phase < 0.5 ? phase + 0.5 : phase - 0.5, step);
      case Wave::noise:
        return random.between(-1, 1);
      case Wave::crackle:  // `hz` sparks a second
        return random.chance(step) ? random.between(-8, 8) : 0;
    }
    return 0;
  }
};

std::vector<Oscillator> oscillators_of(Unison unison, Random& random) {
  if (unison.voices == 1) return {{.random = {random.bits()}}};
  std::vector<Oscillator> oscillators;
  for (int voice = 0; voice < unison.voices; ++voice) {
    const double side = 2.0 * voice / (unison.voices - 1) - 1;
    const Frame place = frame_of(1 - 0.7 * side, 1 + 0.7 * side) * (1 / std::sqrt(unison.voices));
    oscillators.push_back(
        {{random.bits()}, std::exp2(side * unison.cents / 1200), place, random.unit()});
  }
  return oscillators;
}

double level_at(const Envelope& envelope, double time, double held_seconds) {
  const double held = std::min(time, held_seconds);
  const double fall = std::exp(-sixty_decibels * (held - envelope.attack) / envelope.decay);
  const double level = held < envelope.attack ? held / envelope.attack
                                              : envelope.sustain + (1 - envelope.sustain) * fall;
  if (time <= held_seconds) return level;
  return level * std::exp(-sixty_decibels * (time - held_seconds) / envelope.release);
}

double octaves_at(Sweep sweep, double time) {
  return sweep.octaves * std::exp(-3 * time / sweep.seconds);
}

double pitch_factor_at(const Patch& patch, double time) {
  const double depth = patch.vibrato.depth * std::min(1.0, time / vibrato_onset_seconds);
  const double semitones = depth * std::sin(tau * patch.vibrato.hz * time);
  return std::exp2(octaves_at(patch.bend, time) + semitones / 12);
}

double tremolo_at(Wobble tremolo, double time) {
  return tremolo.depth > 0 ? 1 - tremolo.depth * (0.5 - 0.5 * std::cos(tau * tremolo.hz * time))
                           : 1;
}

double saturated(double sample, double drive) {
  return drive > 0 ? std::tanh(sample * drive) / std::tanh(drive) : sample;
}

Track render_patch(const Patch& patch, double hz, double held_seconds, Random& random) {
  std::vector<Oscillator> oscillators = oscillators_of(patch.unison, random);
  Filter left(patch.tone.pass, patch.tone.hz, patch.tone.q);
  Filter right = left;
  double bent_hz = hz;
  double index = 0;
  Track track(frames_in(held_seconds + patch.envelope.release));
  for (std::size_t at = 0; at < track.size(); ++at) {
    const double time = static_cast<double>(at) / frames_per_second;
    if (at % frames_per_retune == 0) {
      bent_hz = hz * pitch_factor_at(patch, time);
      index = patch.overtones.index * std::exp(-sixty_decibels * time / patch.overtones.decay);
      const double cutoff = patch.tone.hz * std::exp2(octaves_at(patch.tone.sweep, time));
      left.tune(cutoff);
      right.tune(cutoff);
    }
    Frame sum;
    for (Oscillator& each : oscillators) sum = sum + each.place * each.next(patch, bent_hz, index);
    const double level =
        level_at(patch.envelope, time, held_seconds) * tremolo_at(patch.tremolo, time);
    track[at] = frame_of(saturated(left(sum.left) * level, patch.drive),
                         saturated(right(sum.right) * level, patch.drive));
  }
  return track;
}

}  // namespace

Track render(const Layers& layers, double note_hz, double note_seconds) {
  Random random{std::bit_cast<std::uint64_t>(note_hz)};
  Track sum;
  for (const Layer& layer : layers) {
    const double held_seconds = layer.seconds > 0 ? layer.seconds : note_seconds;
    const Track voice = render_patch(layer.patch, layer.pitch * note_hz, held_seconds, random);
    sum.resize(std::max(sum.size(), frames_in(layer.at) + voice.size()));
    mix_into(sum, voice, layer.gain, frames_in(layer.at));
  }
  return sum;
}

}  // namespace pd
