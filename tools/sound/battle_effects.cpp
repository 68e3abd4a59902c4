#include "effect.hpp"

// The sounds of things happening on the field. The player's are short and bright, the turret's
// low and buzzing, the missile's made of air; the heavier the loss, the lower and longer.
namespace pd {
namespace {

using enum Wave;

std::vector<Effect> satellite() {
  return {
      {"boost_started", -23, 0, {whoosh(300, 2200, 0.4), 0.3 * slide(saw, 70, 150, 0.25)}},
      {"brake_started", -24, 0, {whoosh(3500, 500, 0.3), 0.3 * slide(sine, 330, 110, 0.2)}},
      {"shot_fired",
       -21,
       0.05,
       {slide(square, 1500, 330, 0.11), 0.6 * thump(130, 0.08), 0.4 * blast(3000, 0.04)}},
      {"shot_stopped", -29, 0, {blast(700, 0.1), 0.4 * thump(200, 0.06)}},
      {"gun_jammed",
       -22,
       0,
       {ring(310, 2.76, 0.05), after(0.05, 0.5 * beep(92, 0.07)), sparks(400, 4000, 0.1)}},
      {"gun_knocked_out",
       -9.5,
       0.2,
       {power_down(2600, 1.1), 0.5 * sparks(160, 3800, 1.2), 0.5 * thump(48, 0.4)}},
      {"satellite_hit",
       -12,
       0.2,
       {blast(900, 0.5), thump(60, 0.4), 0.7 * ring(233, 1.41, 0.6),
        after(0.14, 0.35 * beep(311, 0.08)), after(0.28, 0.35 * beep(220, 0.12))}},
      {"satellite_destroyed",
       -11,
       0.3,
       {blast(600, 1.6), thump(42, 1.1), 0.6 * ring(175, 1.41, 1), 0.6 * sparks(70, 2500, 1.4),
        after(0.2, 0.6 * power_down(700, 1.3))}},
  };
}

// The ghost's voice: a hollow tone that beats against a copy of itself.
Layers shimmer(double from_hz, double to_hz, double seconds) {
  return {{.seconds = seconds,
           .pitch = to_hz,
           .patch = {.envelope = {0.02, 2 * seconds, 0, 0.15},
                     .bend = {std::log2(from_hz / to_hz), seconds},
                     .overtones = {2, 0.7, 4},
                     .unison = {2, 22},
                     .tremolo = {14, 0.5}}}};
}

// The tuned ones are in C, as the rewards are, and stay below the warnings.
std::vector<Effect> decoy_and_partner() {
  return {
      {"decoy_ready", -21, 0.25, {shimmer(523, 523, 0.1), after(0.09, shimmer(784, 784, 0.25))}},
      {"decoy_dropped", -17, 0.4, {shimmer(196, 784, 0.5), 0.5 * whoosh(400, 2400, 0.25)}},
      {"decoy_faded", -24, 0.4, {shimmer(784, 262, 0.4)}},
      // Short and dry, since a strong build sets it off several times a second.
      {"ability_used", -26, 0.05, {0.7 * slide(sine, 330, 784, 0.05), ring(784, 1.5, 0.1)}},
      {"satellite_wrecked",
       -14,
       0.25,
       {blast(600, 0.9), thump(50, 0.6), after(0.1, 0.6 * power_down(900, 0.9)),
        after(0.3, 0.5 * tune(ring(1, 2, 0.35), "G5 Eb5 C5", 0.13, 0))}},
      {"satellite_revived",
       -16,
       0.3,
       {slide(saw, 65, 262, 0.35), after(0.25, tune(ring(1, 2, 0.45), "C5 E5 G5", 0.09, 0))}},
      {"player_joined",
       -17,
       0.3,
       {0.7 * whoosh(300, 2600, 0.4), after(0.2, tune(ring(1, 2, 0.25), "G4 C5", 0, 0)),
        after(0.34, tune(ring(1, 2, 0.55), "E5 C6", 0, 0))}},
      {"multiplier_dropped", -29, 0.1, {slide(sine, 520, 390, 0.1)}},
  };
}

std::vector<Effect> bombs() {
  return {
      {"bomb_announced", -31, 0.1, {slide(sine, 760, 560, 0.12)}},
      {"bomb_damaged", -20, 0.1, {ring(620, 2.76, 0.25), 0.5 * blast(2500, 0.04)}},
      {"bomb_destroyed",
       -16,
       0.15,
       {blast(600, 0.75), 0.9 * thump(65, 0.4), 0.5 * ring(392, 2, 0.5),
        0.4 * sparks(120, 3000, 0.3)}},
      {"cluster_split",
       -19,
       0.1,
       {slide(sine, 300, 700, 0.05), after(0.05, slide(sine, 380, 880, 0.05)),
        after(0.1, slide(sine, 480, 1100, 0.05)), 0.5 * blast(1800, 0.12)}},
      {"moon_hit", -21, 0.15, {blast(260, 0.45), 0.7 * thump(85, 0.2), 0.5 * sparks(90, 900, 0.4)}},
      {"shield_hit",
       -16,
       0.3,
       {ring(880, 1.19, 0.5), 0.7 * slide(saw, 440, 147, 0.3), 0.8 * sparks(260, 6000, 0.35)}},
      {"shield_repaired", -24, 0.3, {slide(saw, 147, 440, 0.3), after(0.15, ring(880, 2, 0.35))}},
      {"planet_hit",
       -12.5,
       0.25,
       {blast(240, 1.8), 1.3 * thump(42, 1.1), 0.5 * blast(1200, 0.2), 0.6 * sparks(50, 700, 1)}},
      {"planet_destroyed",
       -10.5,
       0.35,
       {blast(500, 1.2), thump(45, 1), after(0.3, blast(320, 1.4)), after(0.3, thump(38, 1)),
        after(0.7, 0.9 * blast(150, 2.8)), after(0.7, 1.2 * thump(33, 2)),
        after(0.2, 0.8 * sparks(60, 1100, 2.4))}},
  };
}

std::vector<Effect> turret() {
  return {
      {"turret_fired",
       -16,
       0.2,
       {slide(saw, 900, 82, 0.32), 0.7 * slide(square, 610, 55, 0.32), 0.6 * blast(1100, 0.15)}},
      {"turret_shot_hit", -19, 0.1, {slide(square, 2400, 200, 0.07), sparks(900, 2200, 0.18)}},
      {"turret_shot_stopped", -27, 0.1, {whoosh(1400, 300, 0.25), 0.5 * thump(95, 0.15)}},
      {"graze", -18, 0.25, {whoosh(6500, 1200, 0.3), after(0.06, 0.35 * ring(1175, 3, 0.3))}},
      {"turret_damaged", -20, 0.1, {ring(270, 3.37, 0.28), 0.6 * sparks(400, 3000, 0.12)}},
      {"turret_silenced",
       -14,
       0.25,
       {blast(480, 0.8), thump(55, 0.5), 0.6 * ring(135, 3.37, 0.7),
        after(0.1, 0.6 * slide(square, 440, 41, 0.7))}},
      {"turret_restored",
       -19,
       0.2,
       {slide(saw, 41, 220, 0.5), after(0.36, 0.7 * ring(270, 3.37, 0.12)),
        after(0.46, 0.7 * ring(360, 3.37, 0.2))}},
  };
}

std::vector<Effect> missile() {
  return {
      {"missile_launched",
       -17,
       0.15,
       {whoosh(350, 2600, 0.9), 0.4 * thump(70, 0.25), 0.3 * blast(300, 0.8)}},
      {"missile_hit",
       -15,
       0.2,
       {blast(1600, 0.3), 0.8 * thump(75, 0.25), 0.7 * sparks(600, 5000, 0.3)}},
      {"missile_destroyed",
       -15,
       0.2,
       {blast(1000, 0.6), 0.8 * thump(58, 0.35), 0.5 * slide(sine, 2100, 260, 0.4)}},
      {"missile_spent",
       -23,
       0.15,
       {whoosh(1800, 250, 0.35), 0.7 * sparks(45, 1300, 0.4), 0.3 * thump(150, 0.08)}},
  };
}

}  // namespace

std::vector<Effect> battle_effects() {
  return joined({satellite(), bombs(), turret(), missile(), decoy_and_partner()});
}

}  // namespace pd
