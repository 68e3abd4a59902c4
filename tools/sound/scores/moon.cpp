#include "instruments.hpp"
#include "song.hpp"

namespace pd {
namespace {

constexpr auto no_beat = "...... ......";
constexpr auto first_beat = "X..... ......";
constexpr auto second_beat = "...... X.....";

// Three turns to the bar over drums that count two: a circle within a circle.
constexpr auto epicycle = "1:1 5 8 10 5 8 10 12 8 10 8 5";

constexpr auto tide_chords = "Em7 Cmaj7 G D Em7 A Cmaj7 Bm7";
constexpr auto tide_tune =
    "B4:4 E5:2 G5:4 F#5:2 | E5:6 B5 | B5:4 A5:2 G5:4 D5:2 | F#5:6 A4 |"
    "B4:4 E5:2 G5:4 B5:2 | C#6:6 A5 | B5:4 G5:2 E5:4 G5:2 | F#5:12";

Section moonrise() {
  return {"Em7 Em7 Cmaj7 Cmaj7 Em7 A Cmaj7 D",
          {{"pluck", epicycle},
           {"strings", "*:12"},
           {"bass", "1:12"},
           {"kick", first_beat},
           {"hat", "x.o.o. x.o.o."},
           {"crash", bars(8, "x..... ......", no_beat, no_beat)},
           {"riser", bars(8, no_beat, no_beat, first_beat)}}};
}

Section tide() {
  return {tide_chords,
          {{"bell", tide_tune},
           {"strings", "*:12"},
           {"bass", "1:4 1:2 5:4 8:2"},
           {"kick", "X..... ....x. | X...x. ......"},
           {"rim", bars(8, second_beat, second_beat, "...... X.x.xx")},
           {"hat", "X.o.xo X.o.xo"}}};
}

Section high_tide() {
  return with(tide(), {{"pluck", epicycle},
                       {"flute",
                        "G4:12 | G4:6 E4 | D4:6 G4 | A4:6 F#4 | G4:6 B4 | E5:6 C#5 | C5:6 B4 |"
                        "D5:4 B4 A4"},
                       {"crash", bars(8, first_beat, no_beat, no_beat)}});
}

Section full_moon() {
  return {"Cmaj7 D Bm7 Em Am7 D G B",
          {{"lead",
            "G5:4 A5 B5 | A5:6 D6 | F#5:4 G5 A5 | G5:6 B5 |"
            "E5:4 G5 C6 | A5:4 F#5 D5 | G5:4 B5 D6 | D#6:6 B5"},
           {"strings", "*:12"},
           {"pluck", epicycle},
           {"bass", "1:2 1 8 1 1 5"},
           {"kick", "X...x. ....x."},
           {"snare", second_beat},
           {"hat", "XoxoXo XoxoXo"},
           {"tom", bars(8, no_beat, no_beat, "..x.x. X.xxXX")},
           {"crash", bars(4, first_beat, no_beat, no_beat)}}};
}

Section far_side() {
  return {"Am7 Em Am7 Em Fmaj7 Cmaj7 Fmaj7 B",
          {{"flute",
            "E5:8 C5:4 | B4:12 | E5:4 G5 A5 | B5:12 | A5:8 E5:4 | G5:12 | A5:4 C6 A5 | F#5:6 D#5"},
           {"strings", "*:12"},
           {"pluck", "1:2 5 8 10 8 5"},
           {"bass", "1:12"},
           {"tom", "x..... ....o. | x...o. o....."},
           {"riser", bars(8, no_beat, no_beat, first_beat)}}};
}

// A rolling six-eight in E minor.
Song moon_song() {
  return {.name = "moon",
          .beats_per_minute = 132,
          .steps_per_bar = 12,
          .reverb_seconds = 3.8,
          .parts = {{"bell", bell(), "C4", -0.5, 0.1, 0.3, 0.55},
                    {"flute", flute(), "C4", -3, -0.2, 0.25, 0.6},
                    {"lead", brass(), "C4", -0.5, 0, 0.25, 0.55},
                    {"strings", strings(), "F#3", -5, 0, 0, 0.6, 0.3},
                    {"pluck", pluck(), "E3", -6.5, -0.25, 0.45, 0.35, 0.2},
                    {"bass", round_bass(), "A1", -2, 0, 0, 0, 0.4},
                    {"kick", kick(), "", -1.5},
                    {"rim", rim(), "", -7, 0.15, 0.25, 0.6},
                    {"snare", snare(), "", -5, 0, 0, 0.6},
                    {"tom", tom(), "", -5, -0.2, 0, 0.6},
                    {"hat", hat(), "", -15, 0.35, 0, 0.2},
                    {"crash", crash(), "", -14, -0.3, 0, 0.5},
                    {"riser", riser(180.0 / 132), "", -15, 0, 0, 0.7},
                    {"descant", singers(), "B3", -5, 0, 0.25, 0.4},
                    {"stab", stab(), "F#3", -6.5, 0, 0.2, 0.4},
                    {"shiver", shiver(), "G3", -6, 0, 0, 0.3, 0.2},
                    {"pulse", spiccato(), "E2", -5, 0, 0, 0.15},
                    {"war drum", war_drum(), "", -4.5, 0, 0, 0.4}},
          .sections = {moonrise(), tide(), high_tide(), full_moon(), far_side(), high_tide(),
                       with(full_moon(), {{"bell", "8:4 5 3 | 5:6 8"}})},
          .elsewhere = {{"snare", "...o.. X....o | ...o.. X..o.x"},
                        {"stab", "*:2 -:2 *:2 -:4 *:2"},
                        {"pluck", epicycle},
                        {"descant", "5:6 8 | 10:12 | 8:6 10 | 12:8 10:4"},
                        {"shiver", "*:6 *"},
                        {"pulse", "8:1 8 5 8 8 5 8 8 5 8 5 1"},
                        {"war drum", "X.x... ...... | X.x... ..o.x."}},
          .drive = {"rim", "snare", "tom", "stab"},
          .lift = {"pluck", "descant"},
          .danger = {"shiver", "pulse", "war drum"}};
}

const Score moon_score(moon_song);

}  // namespace
}  // namespace pd
