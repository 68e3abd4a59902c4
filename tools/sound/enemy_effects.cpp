#include <cmath>
#include <vector>

#include "effect.hpp"
#include "instruments.hpp"

// Each enemy has one voice, which is in everything it does: the skimmer warbles, the gunship's
// rotor chops, the battery clanks in threes, the minelayer bubbles and the warden rings like glass.
// The fortress is brass and iron, the carrier an electric hum, the hive a swarm. The duellists
// are thin steel, the serpent a hiss and a rattle, and the oracle a choir and a bell.
namespace pd {
namespace {

using enum Wave;

// A tone that keeps its level as it moves from one pitch to another, in the timbre of `patch`.
Layers held(Patch patch, double from_hz, double to_hz, double seconds) {
  patch.envelope = {0.01, 3 * seconds, 0.6, 0.15};
  patch.bend = {std::log2(from_hz / to_hz), 1.5 * seconds};
  return {{.seconds = seconds, .pitch = to_hz, .patch = patch}};
}

Layers warble(double from_hz, double to_hz, double seconds) {
  return held({.vibrato = {13, 3}}, from_hz, to_hz, seconds);
}

Layers rotor(double from_hz, double to_hz, double seconds) {
  return held({.wave = saw, .tone = {Pass::low, 1100, 2}, .tremolo = {15, 1}, .drive = 2}, from_hz,
              to_hz, seconds);
}

Layers clank(double hz) {
  return ring(hz, 3.37, 0.16);
}

Layers bubble(double hz) {
  return slide(sine, hz / 2.5, hz, 0.07);
}

Layers glass(double hz, double seconds) {
  return {
      {.seconds = seconds,
       .pitch = hz,
       .patch = {
           .envelope = {0.002, seconds}, .overtones = {2.32, 0.6, 2 * seconds}, .unison = {2, 9}}}};
}

Layers hum(double from_hz, double to_hz, double seconds) {
  return held({.overtones = {2.01, 3, 40}, .tremolo = {6, 0.3}}, from_hz, to_hz, seconds);
}

Layers swarm(double from_hz, double to_hz, double seconds) {
  return held({.wave = saw,
               .tone = {Pass::band, 2 * to_hz, 1},
               .unison = {5, 45},
               .vibrato = {9, 0.7},
               .tremolo = {31, 0.6}},
              from_hz, to_hz, seconds);
}

// What a kind of enemy with no sound of its own makes.
std::vector<Effect> any_enemy() {
  return {
      {"enemy_announced", -27, 0.15, {repeated(2, 0.11, slide(sine, 520, 780, 0.1))}},
      {"enemy_entered", -26, 0.15, {whoosh(2600, 700, 0.5)}},
      {"enemy_armed", -24, 0.12, {ring(330, 1.41, 0.08), after(0.07, ring(660, 2, 0.18))}},
      {"enemy_left", -29, 0.15, {whoosh(1800, 400, 0.35)}},
      {"enemy_damaged", -20, 0.1, {ring(410, 1.41, 0.22), 0.6 * blast(1800, 0.06)}},
      // Dull and below the warnings: a boss's hull turns away shot after shot.
      {"enemy_deflected", -26, 0.05, {ring(520, 2.76, 0.08), 0.5 * slide(sine, 1100, 700, 0.06)}},
      {"enemy_destroyed",
       -15,
       0.2,
       {blast(750, 0.8), thump(58, 0.45), 0.5 * ring(523, 1.41, 0.45),
        0.5 * sparks(140, 3400, 0.45)}},
      {"boss_warned", -12, 0.1, {repeated(3, 0.2, held({.wave = square}, 1400, 2100, 0.14))}},
      {"boss_fired", -14, 0.2, {blast(1400, 1.2), thump(52, 0.6), 0.6 * ring(220, 1.41, 1.1)}},
      {"boss_phase", -13, 0.3, {blast(500, 1.2), thump(44, 0.9), 0.5 * sparks(160, 3000, 0.8)}},
  };
}

std::vector<Effect> skimmer_and_warden() {
  return {
      {"skimmer_announced", -23, 0.15, {warble(600, 1100, 0.4)}},
      {"skimmer_entered", -25, 0.2, {warble(1200, 500, 0.7), 0.5 * whoosh(2600, 700, 0.6)}},
      {"skimmer_destroyed",
       -17,
       0.15,
       {blast(900, 0.35), 0.7 * thump(80, 0.25), 0.4 * warble(1300, 180, 0.45)}},
      {"warden_announced", -21, 0.35, {glass(440, 1.1), after(0.25, glass(622, 1.1))}},
      {"warden_deflected", -22, 0.25, {glass(1245, 0.35), 0.6 * glass(880, 0.3)}},
      {"warden_destroyed",
       -15,
       0.3,
       {0.8 * blast(600, 0.5), 0.8 * thump(62, 0.35), 0.5 * sparks(220, 7000, 0.6),
        0.6 * tune(glass(1, 0.4), "Eb6 A5 C6 F#5 Eb5 A4", 0.06, 0)}},
  };
}

// A lock is a warning, so each keeps the turret's register and changes only its rhythm.
std::vector<Effect> gunship_and_battery() {
  return {
      {"gunship_announced", -21, 0.15, {rotor(70, 130, 0.8)}},
      {"gunship_locked",
       -13,
       0,
       {repeated(3, 0.05, beep(1760, 0.025)), after(0.15, beep(2349, 0.08))}},
      {"gunship_fired",
       -17,
       0.15,
       {slide(saw, 1300, 190, 0.14), 0.5 * blast(1500, 0.08), 0.5 * rotor(190, 120, 0.25)}},
      {"gunship_destroyed",
       -15,
       0.2,
       {blast(700, 0.6), thump(58, 0.4), after(0.1, 0.5 * rotor(190, 45, 0.9))}},
      {"battery_announced",
       -21,
       0.2,
       {repeated(3, 0.2, clank(165)), repeated(3, 0.2, 0.6 * thump(70, 0.12))}},
      {"battery_anchored",
       -20,
       0.2,
       {repeated(3, 0.06, 0.5 * clank(330)), after(0.22, clank(110)), after(0.22, thump(55, 0.3))}},
      {"battery_locked",
       -13,
       0,
       {beep(2093, 0.06), after(0.09, beep(1568, 0.06)), after(0.18, beep(2093, 0.06))}},
      {"battery_fired",
       -16,
       0.2,
       {repeated(3, 0.09, thump(80, 0.14)), repeated(3, 0.09, 0.7 * clank(220)),
        repeated(3, 0.09, 0.6 * blast(800, 0.1))}},
      {"battery_destroyed",
       -15,
       0.2,
       {blast(520, 0.7), thump(50, 0.45), after(0.25, 0.8 * tune(clank(1), "E4 B3 E3", 0.17, 0))}},
  };
}

std::vector<Effect> minelayer_and_mines() {
  return {
      {"minelayer_announced", -21, 0.25, {tune(bubble(1), "D4 A4 F4 C5 A4", 0.11, 0)}},
      {"minelayer_destroyed",
       -15,
       0.2,
       {blast(600, 0.55), thump(60, 0.4),
        after(0.2, 0.6 * tune(bubble(1), "C5 A4 F4 D4 A3", 0.09, 0))}},
      {"mine_laid",
       -20,
       0.2,
       {bubble(330), 0.6 * thump(110, 0.08), after(0.05, 0.3 * whoosh(500, 1500, 0.3))}},
      {"mine_armed", -21, 0.3, {bubble(587), after(0.08, ring(1175, 1, 0.5))}},
      {"mine_burnt_out", -27, 0.15, {slide(sine, 587, 200, 0.2), 0.6 * sparks(120, 1500, 0.25)}},
      {"mine_destroyed", -18, 0.15, {bubble(880), 0.8 * blast(1100, 0.2), 0.7 * thump(95, 0.18)}},
  };
}

// Each boss arrives in the key of its music.
std::vector<Effect> fortress() {
  return {
      {"fortress_entered",
       -14,
       0.35,
       {tune(brass(), "A2 E3", 0, 0.5), after(0.65, tune(brass(), "Bb2 F3", 0, 0.5)),
        after(1.3, tune(brass(), "A2 E3 A3", 0, 0.9)), repeated(3, 0.65, thump(55, 0.5)),
        repeated(3, 0.65, 0.6 * ring(110, 3.37, 0.6))}},
      {"fortress_locked",
       -12,
       0.05,
       {beep(1397, 0.16), after(0.2, beep(1397, 0.05)), after(0.29, beep(1865, 0.14)),
        0.4 * tune(clank(1), "A2 A2 A2 A2", 0.1, 0)}},
      {"fortress_fired",
       -14.5,
       0.3,
       {thump(46, 0.7), 0.8 * blast(380, 0.7), 0.7 * ring(110, 3.37, 0.6),
        0.5 * slide(saw, 440, 55, 0.4)}},
      {"fortress_broken",
       -13,
       0.3,
       {blast(420, 1.3), thump(44, 0.9), 0.7 * ring(110, 3.37, 1.2),
        after(0.35, 0.6 * tune(brass(), "E3 Bb2", 0.4, 0.4))}},
      {"fortress_destroyed",
       -12,
       0.35,
       {repeated(3, 0.28, blast(340, 1.5)), repeated(3, 0.28, thump(40, 0.9)),
        0.8 * tune(ring(1, 3.37, 1.4), "A3 E3 A2", 0.28, 0), 0.6 * sparks(60, 900, 1.8)}},
      {"generator_destroyed",
       -14,
       0.25,
       {blast(700, 0.5), thump(55, 0.4), 0.7 * ring(220, 3.37, 0.6), 0.6 * power_down(1200, 0.7)}},
  };
}

std::vector<Effect> carrier() {
  return {
      {"carrier_entered",
       -15,
       0.4,
       {hum(41, 82.4, 2), after(0.5, 0.5 * hum(123.5, 247, 1.5)), 0.6 * whoosh(200, 1600, 2.2)}},
      // It climbs for as long as the beam charges.
      {"carrier_warned",
       -12.5,
       0.1,
       {beep(1976, 0.18), 0.4 * hum(165, 494, 2),
        after(0.25, 0.5 * held({.tremolo = {9, 0.8}}, 1319, 2637, 1.75))}},
      {"carrier_beam",
       -15,
       0.2,
       {hum(110, 82.4, 1.3), 0.5 * hum(330, 247, 1.3), 0.8 * blast(1000, 0.4),
        0.5 * sparks(700, 5500, 1.3)}},
      {"carrier_broken",
       -13,
       0.3,
       {blast(650, 1.1), thump(48, 0.7), after(0.2, 0.5 * hum(494, 123, 1.1)),
        0.6 * sparks(300, 5500, 1)}},
      {"carrier_destroyed",
       -12,
       0.4,
       {blast(900, 0.6), after(0.15, blast(260, 2)), thump(38, 1.4), 0.5 * hum(988, 41, 1.9),
        0.6 * sparks(200, 5500, 1.6)}},
  };
}

std::vector<Effect> hive() {
  return {
      {"hive_entered",
       -15,
       0.3,
       {swarm(98, 131, 2), after(0.5, swarm(147, 196, 1.5)), after(1, swarm(208, 277, 1))}},
      {"hive_warned",
       -12,
       0.1,
       {repeated(2, 0.07, 0.5 * beep(2489, 0.05)), swarm(1245, 1865, 0.85),
        0.6 * swarm(262, 523, 0.85)}},
      {"hive_cut_in",
       -12,
       0.1,
       {repeated(3, 0.07, 0.6 * beep(2489, 0.05)), swarm(2093, 1245, 0.4)}},
      {"hive_fired", -17, 0.15, {swarm(900, 260, 0.22), 0.4 * thump(90, 0.12)}},
      {"hive_broken",
       -13,
       0.3,
       {blast(560, 1), thump(50, 0.7), after(0.2, swarm(330, 660, 0.4)),
        after(0.6, swarm(660, 196, 0.8))}},
      {"hive_destroyed",
       -12,
       0.35,
       {blast(400, 1.8), thump(40, 1.2), swarm(784, 98, 1.8),
        after(0.3, repeated(6, 0.17, 0.4 * blast(1300, 0.15)))}},
      {"intake_destroyed",
       -14,
       0.2,
       {blast(800, 0.5), thump(60, 0.4), after(0.1, swarm(523, 110, 0.7))}},
  };
}

Layers blade(double hz, double seconds) {
  return ring(hz, 5.19, seconds);
}

std::vector<Effect> duellists() {
  return {
      {"duellists_entered",
       -14,
       0.3,
       {0.7 * whoosh(1500, 7000, 0.35), after(0.3, blade(880, 0.5)),
        after(0.5, 0.7 * whoosh(1500, 7000, 0.35)), after(0.8, blade(1319, 0.5)),
        after(1.1, 0.8 * tune(brass(), "E3 A3", 0.2, 0.3))}},
      {"duellists_locked",
       -12,
       0.05,
       {beep(1760, 0.09), after(0.1, beep(1319, 0.14)), 0.4 * whoosh(2000, 6000, 0.3)}},
      {"duellists_fired",
       -15.5,
       0.2,
       {whoosh(6000, 900, 0.22), 0.6 * blade(660, 0.3), 0.7 * thump(80, 0.2)}},
      {"duellists_broken",
       -13,
       0.3,
       {blast(520, 1), thump(48, 0.7),
        after(0.15, 0.6 * tune(blade(1, 0.4), "A5 E5 C5 A4", 0.11, 0))}},
      {"duellists_destroyed",
       -12,
       0.35,
       {repeated(2, 0.35, blast(380, 1.3)), repeated(2, 0.35, thump(42, 0.9)),
        0.7 * tune(blade(1, 1), "E5 A4", 0.35, 0), 0.5 * sparks(50, 2400, 1.4)}},
      {"buckler_destroyed",
       -14,
       0.25,
       {blade(440, 0.6), 0.6 * blade(1175, 0.4), thump(58, 0.35), 0.7 * blast(900, 0.4)}},
  };
}

Layers rattle(double seconds) {
  return held({.wave = noise, .tone = {Pass::band, 4200, 1.5}, .tremolo = {26, 1}}, 1000, 1000,
              seconds);
}

std::vector<Effect> serpent() {
  return {
      {"serpent_entered",
       -15,
       0.3,
       {0.8 * rattle(1.3), whoosh(7000, 2500, 1.4),
        0.6 * tune(flute(), "E4 F4 G#4 F4 E4", 0.2, 0.2), 0.7 * thump(45, 0.9)}},
      {"serpent_fired",
       -16,
       0.15,
       {whoosh(6500, 1500, 0.3), 0.8 * thump(75, 0.25), 0.5 * rattle(0.15)}},
      {"serpent_broken",
       -13,
       0.3,
       {blast(480, 1), thump(46, 0.7), after(0.2, 0.8 * rattle(0.7)),
        after(0.2, whoosh(2500, 8000, 0.8))}},
      {"serpent_destroyed",
       -12,
       0.35,
       {blast(360, 1.6), thump(40, 1.1), after(0.2, repeated(7, 0.13, 0.5 * thump(70, 0.2))),
        0.8 * whoosh(8000, 700, 1.6)}},
      {"segment_destroyed", -16, 0.15, {blast(650, 0.35), thump(62, 0.25), 0.5 * rattle(0.1)}},
  };
}

Layers choir(double from_hz, double to_hz, double seconds) {
  return held({.wave = saw, .tone = {Pass::band, 750, 3}, .unison = {3, 14}, .vibrato = {5, 0.25}},
              from_hz, to_hz, seconds);
}

std::vector<Effect> oracle() {
  return {
      {"oracle_entered",
       -15,
       0.45,
       {choir(131, 131, 1.3), after(0.3, choir(196, 196, 1)), after(0.6, choir(311, 311, 0.7)),
        0.7 * ring(131, 2, 1.6)}},
      {"oracle_counted", -17, 0.25, {ring(784, 2, 0.4)}},
      // The same note, and then the one that it was leading to.
      {"oracle_warned",
       -12,
       0.15,
       {beep(1568, 0.1), after(0.11, beep(2093, 0.16)), 0.5 * ring(1047, 2, 0.6),
        0.5 * choir(392, 523, 0.4)}},
      {"oracle_broken",
       -13,
       0.35,
       {blast(450, 1), thump(46, 0.8), after(0.2, choir(392, 277, 0.7)), 0.6 * ring(196, 2.76, 1)}},
      {"oracle_destroyed",
       -12,
       0.4,
       {blast(340, 1.7), thump(38, 1.2), choir(523, 98, 1.5),
        0.6 * tune(ring(1, 2, 1.2), "G4 Eb4 C4", 0.25, 0)}},
      {"eye_destroyed",
       -14,
       0.25,
       {blast(800, 0.45), thump(58, 0.35), 0.7 * glass(1047, 0.5), 0.7 * choir(523, 330, 0.35)}},
  };
}

// The same in every boss, since it always means the same: shoot now.
std::vector<Effect> core() {
  return {
      {"core_opened",
       -14,
       0.3,
       {0.7 * whoosh(4000, 500, 0.5), 0.7 * thump(65, 0.3),
        after(0.12, tune(ring(1, 3, 0.6), "D4 A4 D5 A5 D6", 0.07, 0))}},
      {"core_damaged", -18, 0.1, {ring(294, 3, 0.18), 0.8 * thump(110, 0.1)}},
      {"core_destroyed",
       -14,
       0.3,
       {blast(600, 0.8), thump(52, 0.5), 0.6 * tune(ring(1, 3, 0.8), "D4 A4 D5", 0, 0)}},
  };
}

}  // namespace

std::vector<Effect> enemy_effects() {
  return joined({any_enemy(), skimmer_and_warden(), gunship_and_battery(), minelayer_and_mines(),
                 fortress(), carrier(), hive(), duellists(), serpent(), oracle(), core()});
}

}  // namespace pd
