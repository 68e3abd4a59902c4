#include "effect.hpp"
#include "instruments.hpp"

// The sounds that tell the player something.
namespace pd {
namespace {

using enum Wave;

Layers chime() {
  return ring(1, 2, 0.4);
}

Layers blip() {
  return ring(1, 1, 0.14);
}

Layers siren(double seconds) {
  return {{.seconds = seconds,
           .pitch = 1865,
           .patch = {.wave = saw,
                     .envelope = {0.01, 1, 1, 0.08},
                     .bend = {-0.6, seconds},
                     .tone = {Pass::low, 4200}}}};
}

// They lie above the melodies, which stop at about 1.3 kHz, and each has a rhythm of its own.
std::vector<Effect> warnings() {
  return {
      {"turret_locked", -14, 0, {beep(1568, 0.05), after(0.09, beep(2093, 0.11))}},
      {"missile_announced", -12, 0.15, {repeated(2, 0.24, slide(square, 2000, 1397, 0.2))}},
      {"missile_closing",
       -12,
       0.05,
       {repeated(3, 0.12, beep(2637, 0.035)), after(0.06, repeated(3, 0.12, beep(1865, 0.035)))}},
      {"gun_restored",
       -12,
       0.15,
       {0.7 * slide(saw, 200, 1600, 0.14), after(0.1, tune(chime(), "G6 C7 E7", 0.06, 0))}},
      {"planet_low", -12, 0.15, {repeated(3, 0.38, siren(0.3))}},
  };
}

std::vector<Effect> rewards() {
  return {
      {"bait", -17, 0.25, {tune(chime(), "G5 D6 B5 G6", 0.055, 0)}},
      {"multiplier_raised", -18, 0.2, {tune(chime(), "C5 G5", 0.07, 0)}},
      {"multiplier_halved",
       -21,
       0.1,
       {after(0.12, slide(square, 430, 392, 0.14)), after(0.26, slide(square, 330, 277, 0.2))}},
      {"wave_started", -18, 0.3, {tune(brass(), "G3 G4", 0.16, 0.2), 0.8 * tom()}},
      {"wave_cleared", -18, 0.3, {tune(chime(), "C5 G5 C6 D6 G6", 0.075, 0)}},
  };
}

// All in C, so that one can ring on under the next.
std::vector<Effect> fanfares() {
  return {
      {"level_cleared",
       -14,
       0.35,
       {tune(brass(), "G4 C5 E5 G5", 0.11, 0.09),
        after(0.44, 0.6 * tune(brass(), "F4 A4 A5", 0, 0.2)),
        after(0.7, 0.6 * tune(brass(), "C4 G4 E5 C6", 0, 0.6)), after(0.7, 0.5 * crash()),
        after(0.7, tom())}},
      {"victory",
       -13.5,
       0.4,
       {tune(brass(), "C5 G4 C5 D5", 0.14, 0.11),
        after(0.56, 0.6 * tune(brass(), "Ab3 C5 Eb5", 0, 0.34)),
        after(0.98, 0.6 * tune(brass(), "Bb3 D5 F5", 0, 0.34)),
        after(1.4, 0.55 * tune(brass(), "C3 C4 E5 G5 C6", 0, 0.9)), after(0.56, tom()),
        after(0.98, tom()), after(1.4, tom()), after(1.4, 0.6 * crash()),
        after(1.5, 0.4 * tune(chime(), "C6 E6 G6 C7 E7 G7", 0.09, 0))}},
      {"medal",
       -16,
       0.4,
       {0.8 * thump(98, 0.25), ring(1047, 3, 1.1), 0.6 * ring(1568, 2, 1), 0.5 * ring(523, 4, 1)}},
      {"high_score", -16, 0.35, {tune(chime(), "C5 E5 G5 C6 G5 C6 E6 G6 E6 G6 C7", 0.065, 0)}},
  };
}

std::vector<Effect> menus() {
  return {
      {"move", -26, 0.1, {ring(784, 1, 0.09)}},
      {"confirm", -20, 0.2, {tune(blip(), "G5 D6", 0.06, 0)}},
      {"back", -22, 0.15, {tune(blip(), "G5 C5", 0.06, 0)}},
      {"refuse", -22, 0, {beep(147, 0.06), after(0.1, beep(139, 0.1))}},
      {"adjust", -24, 0.05, {ring(523, 3, 0.1)}},
      {"start",
       -16,
       0.3,
       {whoosh(300, 5000, 0.5), thump(65, 0.4), 0.6 * tune(pluck(), "C4 G4 C5 G5 C6", 0.045, 0.2)}},
      {"pause", -22, 0.2, {tune(blip(), "C6 G5 C5", 0.05, 0)}},
      {"resume", -22, 0.2, {tune(blip(), "C5 G5 C6", 0.05, 0)}},
      {"count", -28, 0, {ring(1047, 2, 0.045)}},
      {"total", -20, 0.25, {tune(chime(), "C6 G6", 0, 0), 0.6 * thump(131, 0.12)}},
      {"prompt", -20, 0.3, {tune(chime(), "E6 A6", 0.09, 0)}},
  };
}

}  // namespace

std::vector<Effect> signal_effects() {
  return joined({warnings(), rewards(), fanfares(), menus()});
}

}  // namespace pd
