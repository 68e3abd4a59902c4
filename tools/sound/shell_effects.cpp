#include <cmath>
#include <vector>

#include "effect.hpp"
#include "instruments.hpp"

// Shells, and what they are for. A shell is hollow and round where a shot buzzes, a hulk groans
// like old iron, and motes chitter. The rewards are in C, as the others are.
namespace pd {
namespace {

using enum Wave;

Layers groan(double from_hz, double to_hz, double seconds) {
  return {{.seconds = seconds,
           .pitch = to_hz,
           .patch = {.wave = saw,
                     .envelope = {0.2 * seconds, 2 * seconds, 0.3, 0.3},
                     .bend = {std::log2(from_hz / to_hz), 1.5 * seconds},
                     .tone = {Pass::band, 520, 4, {-1, seconds}},
                     .unison = {3, 30},
                     .tremolo = {19, 0.5},
                     .drive = 2}}};
}

Layers chirp() {
  return ring(1, 1.5, 0.07);
}

Layers boom(double seconds) {
  Layers layers = thump(48, 0.7 * seconds);
  for (const Layers& part : {0.9 * blast(420, seconds), 0.5 * blast(2200, 0.09)})
    layers.insert(layers.end(), part.begin(), part.end());
  return layers;
}

std::vector<Effect> shells() {
  return {
      // In the register of the other locks, but it glides where they step.
      {"shell_locked", -12, 0.05, {slide(sine, 1319, 2093, 0.12), after(0.1, beep(2093, 0.1))}},
      {"shell_counted", -21, 0.08, {ring(1047, 1, 0.08), 0.5 * thump(260, 0.04)}},
      {"shell_fired",
       -16,
       0.25,
       {thump(88, 0.28), 0.7 * ring(175, 1, 0.2), 0.4 * blast(700, 0.12),
        after(0.06, 0.22 * slide(sine, 500, 1150, 0.7))}},
      {"shell_cancelled", -21, 0.1, {slide(sine, 1047, 330, 0.25), after(0.16, beep(165, 0.07))}},
      {"shell_burst", -15, 0.3, {boom(0.9), 0.4 * whoosh(2400, 300, 0.5)}},
      // Sour and choked, under the sound of the hit itself.
      {"shell_hit",
       -17,
       0.05,
       {blast(260, 0.3), after(0.1, 0.6 * slide(square, 185, 131, 0.4)),
        after(0.1, 0.6 * slide(square, 196, 139, 0.4))}},
      {"missile_burst", -15, 0.25, {boom(0.7), 0.4 * slide(sine, 2100, 260, 0.4)}},
  };
}

std::vector<Effect> hulks() {
  return {
      {"hulk_announced", -19, 0.35, {groan(49, 73, 1.2), 0.5 * thump(44, 0.6)}},
      {"hulk_scratched", -28, 0.05, {ring(147, 3.37, 0.09), 0.4 * sparks(500, 2200, 0.06)}},
      {"hulk_destroyed",
       -12.5,
       0.35,
       {blast(330, 1.5), 1.2 * thump(38, 1.1), 0.6 * ring(98, 3.37, 1.1),
        after(0.12, 0.7 * groan(110, 41, 1)), after(0.15, 0.5 * sparks(70, 900, 1.2))}},
      {"hulk_landed",
       -11.5,
       0.3,
       {blast(200, 2), 1.4 * thump(34, 1.5), 0.8 * groan(82, 33, 1.4), 0.6 * sparks(50, 600, 1.4)}},
      {"hulk_baited",
       -14,
       0.35,
       {after(0.1, tune(brass(), "C4 G4", 0.08, 0.07)),
        after(0.26, 0.7 * tune(brass(), "C4 G4 C5 E5", 0, 0.35)),
        after(0.26, 0.6 * tune(ring(1, 2, 0.7), "C5 E5 G5 C6", 0.05, 0))}},
  };
}

std::vector<Effect> motes() {
  return {
      {"mote_announced", -25, 0.3, {tune(chirp(), "A5 B5 G5 C6 A5 D6 B5 G5 C6 A5", 0.045, 0)}},
      {"mote_destroyed", -27, 0.1, {slide(sine, 1100, 600, 0.04), 0.4 * sparks(500, 6000, 0.06)}},
      {"mote_landed", -27, 0.1, {slide(sine, 392, 196, 0.07), 0.4 * blast(900, 0.05)}},
      {"mote_baited",
       -16,
       0.35,
       {after(0.06, tune(ring(1, 2, 0.35), "C5 D5 E5 G5 A5 C6 G5 C6 E6", 0.04, 0)),
        0.4 * sparks(260, 7000, 0.6)}},
  };
}

}  // namespace

std::vector<Effect> shell_effects() {
  return joined({shells(), hulks(), motes()});
}

}  // namespace pd
