#include <cmath>
#include <vector>

#include "effect.hpp"

// What a build sets off. A fusion may fire twice a second, so each is short, and keeps its weight
// below or above the band where the warnings lie. Those with a pitch are in C, as the rewards are.
namespace pd {
namespace {

using enum Wave;

Layers mains_hum(double hz, double seconds) {
  return {{.seconds = seconds,
           .pitch = hz,
           .patch = {.wave = saw,
                     .envelope = {0.004, 2 * seconds},
                     .bend = {1.5, 0.04},
                     .tone = {Pass::low, 600, 3, {1.5, seconds}},
                     .unison = {3, 22},
                     .tremolo = {55, 0.5},
                     .drive = 2}}};
}

Layers wail(double from_hz, double to_hz, double seconds) {
  return {{.seconds = seconds,
           .pitch = to_hz,
           .patch = {.envelope = {0.25 * seconds, 2 * seconds, 0.2, 0.1},
                     .bend = {std::log2(from_hz / to_hz), seconds},
                     .unison = {2, 14},
                     .vibrato = {6.5, 0.5}}}};
}

std::vector<Effect> fusion_effects() {
  return {
      // A whip, and creaking wood.
      {"fusion_ring",
       -21,
       0.12,
       {0.7 * whoosh(300, 900, 0.14), after(0.07, thump(82, 0.22)),
        after(0.07, 0.6 * repeated(4, 0.035, ring(196, 2.76, 0.05)))}},
      // A bright chord, all at once.
      {"fusion_splinters",
       -23,
       0.15,
       {tune(slide(saw, 0.5, 1, 0.16), "C3 G3 E4", 0, 0), 0.5 * sparks(600, 7000, 0.2)}},
      // Three jets, one after another.
      {"fusion_seekers",
       -25,
       0.1,
       {repeated(3, 0.06, slide(saw, 110, 262, 0.07)), 0.4 * whoosh(4000, 8000, 0.25)}},
      // A crack, and its thunder.
      {"fusion_bolts",
       -21,
       0.2,
       {sparks(1500, 6000, 0.12), 0.5 * blast(5000, 0.04), after(0.05, 0.8 * blast(150, 0.5))}},
      {"fusion_beam", -22, 0.08, {mains_hum(65.4, 0.26), 0.25 * sparks(900, 7500, 0.1)}},
      // Glass that falls in a scale.
      {"fusion_shells",
       -23,
       0.2,
       {tune(ring(1, 1, 0.14), "C6 A5 G5 E5 D5 C5", 0.028, 0), 0.5 * thump(131, 0.1)}},
      // Nails on a floor.
      {"fusion_mines", -26, 0.05, {tune(ring(1, 3.37, 0.05), "G4 C4 E4", 0.045, 0)}},
      // Gas that catches.
      {"fusion_fire",
       -23,
       0.1,
       {whoosh(120, 520, 0.36), 0.5 * thump(58, 0.2), after(0.06, 0.35 * sparks(90, 5000, 0.3))}},
      // Ice, far above the warnings.
      {"fusion_frost",
       -26,
       0.25,
       {tune(ring(1, 1.41, 0.2), "G8 C8 E8", 0.04, 0), 0.5 * whoosh(9000, 5000, 0.28)}},
      {"fusion_well", -21, 0.25, {wail(262, 523, 0.6), 0.6 * wail(196, 392, 0.6)}},
      // One pure bell.
      {"fusion_orbiters", -26, 0.2, {ring(523, 1, 0.3), 0.4 * slide(sine, 392, 784, 0.06)}},
      // Stones that knock together.
      {"fusion_scrap",
       -24,
       0.08,
       {thump(110, 0.08), after(0.07, 0.8 * thump(73, 0.14)), 0.7 * sparks(160, 500, 0.2)}},
  };
}

}  // namespace

std::vector<Effect> build_effects() {
  return joined(
      {fusion_effects(),
       {{"reaction_fired", -29, 0.03, {slide(sine, 262, 523, 0.04), 0.5 * ring(523, 1, 0.07)}},
        {"fusion_fired", -25, 0.15, {tune(ring(1, 1, 0.16), "C5 G5", 0.05, 0)}},
        {"satellite_hopped",
         -20,
         0.08,
         {repeated(2, 0.05, slide(sine, 294, 880, 0.06)), 0.4 * thump(147, 0.06)}}}});
}

}  // namespace pd
