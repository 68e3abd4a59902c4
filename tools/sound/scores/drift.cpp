#include "instruments.hpp"
#include "song.hpp"

namespace pd {
namespace {

// Five beats, felt as two long and two short.
constexpr auto slack = "...... ...... .... ....";
constexpr auto swell = "X..... ...... .... ....";
constexpr auto oars = "X..... x..... X... ....";
constexpr auto spray = "X.o.x. X.o.x. X.o. X.xo";
constexpr auto eddy = "1:2 5 8 10 8 5 12 8 10 5";

Section casting_off() {
  return {"Bm Bm Gmaj7 A",
          {{"marimba", eddy},
           {"strings", "*:20"},
           {"bass", "1:12 5:8"},
           {"kick", oars},
           {"hat", spray},
           {"crash", bars(4, swell, slack, slack)},
           {"riser", bars(4, slack, slack, swell)}}};
}

Section current() {
  return {"Bm Bm Gmaj7 A Bm Bm Em7 F#m",
          {{"flute",
            "F#5:6 B5 A5:4 F#5 | D5:6 E5:2 F#5:12 | G5:6 B5 A5:4 F#5 | E5:12 C#5:4 E5 |"
            "F#5:6 B5 C#6:4 D6 | C#6:6 B5:2 F#5:12 | G5:6 E5 D5:4 E5 | F#5:12 C#5:4 -"},
           {"marimba", eddy},
           {"bass", "1:6 1 5:4 8"},
           {"kick", oars},
           {"hat", spray},
           {"tom", bars(8, slack, slack, "...... ....x. x.xx X.XX")}}};
}

// The horns climb where the flute fell, and the flattened second turns them home.
Section landfall() {
  return {"G D Em Bm G D C F#",
          {{"brass",
            "B4:6 D5 G5:8 | F#5:6 E5:2 D5:4 A4:8 | G4:6 B4 E5:8 | D5:6 C#5:2 B4:4 F#5:8 |"
            "G5:6 A5 B5:8 | A5:6 F#5:2 D5:4 A5:8 | G5:6 E5 C5:4 E5 | F#5:12 A#4:4 C#5"},
           {"strings", "*:20"},
           {"bass", "1:2 1 8 1 1 8 1 5 8 5"},
           {"kick", "X..... X..... X... x..."},
           {"snare", "...... X....o .... X.o."},
           {"hat", "XoxoXo XoxoXo Xoxo Xoxo"},
           {"tom", bars(4, slack, slack, "...... ...... x.xx X.XX")},
           {"crash", bars(4, swell, slack, slack)}}};
}

Section doldrums() {
  return {"Em7 F#m Gmaj7 F#",
          {{"bell", "B5:6 E6 D6:4 B5 | C#6:12 A5:8 | B5:6 D6 F#6:8 | C#6:12 A#5:8"},
           {"strings", "*:20"},
           {"bass", "1:20"},
           {"kick", swell},
           {"hat", "x...o. x...o. x... x.o."},
           {"riser", bars(4, slack, slack, swell)}}};
}

// Five-four in B minor, for a flute over a marimba.
Song drift_song() {
  return {.name = "drift",
          .beats_per_minute = 138,
          .steps_per_bar = 20,
          .reverb_seconds = 3.4,
          .parts = {{"flute", flute(), "C4", -1, 0.1, 0.3, 0.5},
                    {"brass", brass(), "C4", -0.5, 0, 0.2, 0.5},
                    {"bell", bell(), "C5", -3, 0.25, 0.4, 0.6},
                    {"marimba", marimba(), "E3", -4, -0.3, 0.2, 0.35},
                    {"strings", strings(), "F#3", -5, 0, 0, 0.55, 0.3},
                    {"stab", stab(), "F#3", -5.5, 0, 0.2, 0.4},
                    {"pluck", pluck(), "A3", -6.5, 0, 0.35, 0.3, 0.2},
                    {"bass", round_bass(), "G1", -2, 0, 0, 0, 0.4},
                    {"kick", kick(), "", -1.5},
                    {"snare", snare(), "", -5, 0, 0, 0.5},
                    {"tom", tom(), "", -4, 0, 0, 0.5},
                    {"hat", hat(), "", -15, 0.35, 0, 0.2},
                    {"crash", crash(), "", -14, -0.3, 0, 0.5},
                    {"riser", riser(300.0 / 138), "", -15, 0, 0, 0.7},
                    {"descant", singers(), "A3", -5, 0, 0.25, 0.4},
                    {"shiver", shiver(), "F#3", -6, 0, 0, 0.3, 0.2},
                    {"pulse", spiccato(), "E2", -5, 0, 0, 0.15},
                    {"war drum", war_drum(), "", -4.5, 0, 0, 0.4}},
          .sections = {casting_off(), current(), landfall(), doldrums(),
                       with(current(), {{"strings", "*:20"},
                                        {"bell", "-:12 8:4 5 | 3:20"},
                                        {"crash", bars(8, swell, slack, slack)}})},
          .elsewhere = {{"snare", "....o. X..... ..o. X..."},
                        {"stab", "*:2 -:4 *:2 -:4 *:2 - * -"},
                        {"pluck", "8:1 5 8 10 8 5 8 5 8 12 10 8 10 8 5 8 12 10 8 5"},
                        {"descant", "8:12 10:8 | 12:12 10:4 8 | 5:12 8:8 | 10:20"},
                        {"shiver", "*:12 *:8"},
                        {"pulse", "8:1 8 5 8 8 5 8 8 5 8 8 5 8 5 8 5 8 5 8 5"},
                        {"war drum", "X.x... ...... X.x. .... | X.x... ...... X.x. x.xx"}},
          .drive = {"snare", "tom", "stab"},
          .lift = {"pluck", "descant"},
          .danger = {"shiver", "pulse", "war drum"}};
}

const Score drift_score(drift_song);

}  // namespace
}  // namespace pd
