#include "instruments.hpp"

namespace pd {
namespace {

Layer hiss(double decay, Tone tone, double gain = 1, double at = 0) {
  return {at, decay, 1, gain, {.wave = Wave::noise, .envelope = {0.001, decay}, .tone = tone}};
}

Layer skin(double hz, Sweep bend, double decay, double gain = 1) {
  return {0, decay, hz, gain, {.envelope = {0.001, decay}, .bend = bend, .drive = 1.6}};
}

// Square waves at unrelated pitches, with only their upper harmonics left.
Layers cymbal(double decay, double lowest_hz) {
  Layers layers{hiss(decay, {Pass::band, 1.3 * lowest_hz, 0.9})};
  const Patch metal{
      .wave = Wave::square, .envelope = {0.001, decay}, .tone = {Pass::band, lowest_hz, 2.5}};
  for (const double hz : {317, 451, 587, 733, 941}) layers.push_back({0, decay, hz, 0.35, metal});
  return layers;
}

// A plain sine under a bass keeps its weight steady while the filter moves.
// It is inverted, as the fundamental of a rising saw is.
Layer sub(double gain) {
  return {.gain = -gain, .patch = {.envelope = {0.004, 1, 0.7, 0.06}}};
}

}  // namespace

Layers brass() {
  return {{.patch = {.wave = Wave::saw,
                     .envelope = {0.025, 1.2, 0.75, 0.35},
                     .bend = {-0.03, 0.06},
                     .tone = {Pass::low, 3200, 0.9, {-1.8, 0.12}},
                     .unison = {3, 7},
                     .vibrato = {5.2, 0.12}}},
          {.pitch = 0.5,
           .gain = 0.55,
           .patch = {.wave = Wave::saw,
                     .envelope = {0.03, 1.2, 0.75, 0.3},
                     .tone = {Pass::low, 1600, 0.8, {-1.2, 0.12}}}}};
}

Layers square_lead() {
  return {{.patch = {.wave = Wave::square,
                     .envelope = {0.005, 0.9, 0.6, 0.18},
                     .tone = {Pass::low, 2400, 1, {1.3, 0.2}},
                     .vibrato = {5.8, 0.16}}},
          {.gain = 0.45,
           .patch = {.wave = Wave::saw,
                     .envelope = {0.01, 0.9, 0.6, 0.2},
                     .tone = {Pass::low, 3000},
                     .unison = {2, 8}}}};
}

Layers saw_lead() {
  const Patch patch{.wave = Wave::saw,
                    .envelope = {0.004, 0.8, 0.7, 0.16},
                    .bend = {-0.06, 0.04},
                    .tone = {Pass::low, 3000, 1.2, {1.2, 0.25}},
                    .unison = {5, 15},
                    .vibrato = {6.2, 0.15}};
  return {{.patch = patch}, {.pitch = 0.5, .gain = 0.6, .patch = patch}};
}

Layers flute() {
  return {{.patch = {.envelope = {0.05, 1.5, 0.8, 0.4},
                     .overtones = {1, 0.9, 12},
                     .vibrato = {5, 0.14},
                     .tremolo = {5, 0.15}}},
          hiss(0.25, {Pass::band, 2600, 1.5}, 0.12)};
}

Layers bell() {
  return {{.patch = {.envelope = {0.002, 2.6, 0, 1.4}, .overtones = {4, 0.8, 1.1}}},
          {.pitch = 2, .gain = 0.25, .patch = {.envelope = {0.002, 1.4, 0, 1}, .unison = {2, 4}}}};
}

Layers pluck() {
  return {{.patch = {.wave = Wave::saw,
                     .envelope = {0.002, 0.6, 0, 0.25},
                     .tone = {Pass::low, 700, 1.6, {2.8, 0.16}},
                     .unison = {2, 6}}}};
}

Layers strings() {
  return {{.patch = {.wave = Wave::saw,
                     .envelope = {0.25, 3, 0.8, 1.4},
                     .tone = {Pass::low, 1900, 0.7, {-1.2, 1.2}},
                     .unison = {5, 13}}}};
}

Layers stab() {
  return {{.patch = {.wave = Wave::saw,
                     .envelope = {0.003, 0.5, 0.25, 0.15},
                     .tone = {Pass::low, 1300, 1.1, {2.2, 0.18}},
                     .unison = {5, 16}}}};
}

Layers marimba() {
  return {{.patch = {.envelope = {0.002, 0.9, 0, 0.5}, .overtones = {4, 1.1, 0.18}}},
          hiss(0.02, {Pass::band, 1800}, 0.15)};
}

// Two resonances make the vowel "ah".
Layers singers() {
  const auto formant = [](double hz, double gain) {
    return Layer{.gain = gain,
                 .patch = {.wave = Wave::saw,
                           .envelope = {0.12, 3, 0.9, 0.7},
                           .tone = {Pass::band, hz, 2.2},
                           .unison = {3, 11},
                           .vibrato = {5.4, 0.18}}};
  };
  return {formant(680, 1), formant(1100, 0.5)};
}

Layers shiver() {
  return {{.patch = {.wave = Wave::saw,
                     .envelope = {0.12, 2, 0.9, 0.25},
                     .tone = {Pass::low, 1500, 1.4, {-0.9, 1}},
                     .unison = {2, 9},
                     .tremolo = {12, 0.85}}}};
}

Layers spiccato() {
  return {{.patch = {.wave = Wave::saw,
                     .envelope = {0.004, 0.28, 0.1, 0.06},
                     .tone = {Pass::low, 900, 2, {1.2, 0.07}},
                     .drive = 1.8}}};
}

Layers round_bass() {
  return {{.patch = {.wave = Wave::saw,
                     .envelope = {0.003, 0.8, 0.55, 0.06},
                     .tone = {Pass::low, 380, 1.2, {2.2, 0.16}}}},
          sub(0.45)};
}

Layers growl_bass() {
  return {{.patch = {.wave = Wave::saw,
                     .envelope = {0.002, 0.5, 0.6, 0.04},
                     .tone = {Pass::low, 420, 2.4, {2.4, 0.11}},
                     .drive = 2.2}},
          sub(0.5)};
}

Layers kick() {
  return {skin(50, {2.2, 0.05}, 0.42), hiss(0.025, {Pass::band, 3000}, 0.35)};
}

Layers snare() {
  return {skin(185, {0.7, 0.03}, 0.2, 0.55), hiss(0.34, {Pass::band, 3200, 0.5}, 1.3)};
}

Layers clap() {
  const Tone hands{Pass::band, 1400, 1.1};
  return {hiss(0.04, hands), hiss(0.04, hands, 1, 0.009), hiss(0.3, hands, 1, 0.019),
          skin(200, {0.5, 0.03}, 0.12, 0.15)};
}

Layers rim() {
  return {skin(420, {0.4, 0.01}, 0.07, 0.6), hiss(0.12, {Pass::band, 2200, 1.4}, 1.4)};
}

Layers tom() {
  return {skin(98, {0.8, 0.2}, 0.55), hiss(0.06, {Pass::band, 1200}, 0.5)};
}

// Above the kick, so that a small speaker has it too.
Layers war_drum() {
  return {skin(82, {0.9, 0.09}, 0.6), skin(131, {0.6, 0.07}, 0.35, 0.7),
          hiss(0.16, {Pass::band, 520, 1.2}, 1.6)};
}

Layers hat() {
  return cymbal(0.08, 7500);
}

Layers open_hat() {
  return cymbal(0.38, 7000);
}

Layers crash() {
  return cymbal(3.2, 4800);
}

Layers riser(double seconds) {
  return {{.seconds = seconds,
           .patch = {.wave = Wave::noise,
                     .envelope = {seconds, 1, 1, 0.3},
                     .tone = {Pass::band, 9000, 1.8, {-4.5, 2 * seconds}},
                     .unison = {2, 0}}}};
}

}  // namespace pd
