#include "common_time.hpp"
#include "instruments.hpp"
#include "song.hpp"

namespace pd {
namespace {

constexpr auto tramp = "X..x ..X. X..x ..X.";
constexpr auto side_drum = "o.oo X..o o.oo X.xo";
constexpr auto side_drum_roll = "x.xx X.xx xoxx XxXX";
constexpr auto hammers = "1:3 1 1:2 1:3 1 1:2";

Section gate() {
  return {"Am Am Am Bb",
          {{"bass", hammers},
           {"stab", "*:3 * -:10"},
           {"horns", "1:16 | 5 | 8 | 8"},
           {"kick", tramp},
           {"snare", bars(4, side_drum, side_drum, side_drum_roll)},
           {"crash", bars(4, downbeat, rest, rest)},
           {"riser", bars(4, rest, rest, downbeat)}}};
}

// It opens as the verse of "orbit" does, an octave down.
Section ramparts() {
  return {"Am Am Bb Am Dm Am Bb E",
          {{"lead",
            "E4:3 E4 A4:6 G4:2 A4 | C5:3 B4 A4:2 E4:8 | F4:3 F4 Bb4:6 A4:2 Bb4 | C5:6 B4:2 A4:8 |"
            "A4:3 A4 D5:6 E5:2 F5 | E5:3 C5 A4:2 E5:8 | F5:3 D5 Bb4:2 D5:4 F5 | E5:8 G#4:4 B4"},
           {"stab", "-:8 *:3 * *:2"},
           {"bass", hammers},
           {"kick", tramp},
           {"snare", bars(8, side_drum, side_drum, side_drum_roll)},
           {"hat", "x.o. x.o. x.o. x.o."},
           {"crash", bars(8, downbeat, rest, rest)}}};
}

Section keep() {
  return {"F Dm Am E F Dm Bb E",
          {{"lead",
            "A5:6 G5:2 F5:4 C5 | D5:6 E5:2 F5:4 A5 | E5:6 D5:2 C5:4 A4 | B4:6 C5:2 B4:4 G#4 |"
            "A5:6 G5:2 A5:4 C6 | D6:6 C6:2 A5:4 F5 | Bb5:6 A5:2 F5:4 D5 | E5:4 G#5 B5:8"},
           {"horns", "3:8 5 | 8 5"},
           {"strings", "*:16"},
           {"bass", "1:2 1:1 1 1:2 8 1 1:1 1 1:2 5"},
           {"kick", four_beats},
           {"snare", backbeat},
           {"hat", "xoXo xoXo xoXo xoXo"},
           {"tom", bars(4, rest, rest, ".... .... X.xx X.XX")},
           {"crash", bars(4, downbeat, rest, rest)}}};
}

Section under_the_guns() {
  return {"Am Bb Am E",
          {{"bell", "E5:3 E5 A5:10 | F5:3 F5 Bb5:10 | E5:3 A5 C6:10 | B5:8 G#5"},
           {"strings", "*:16"},
           {"bass", "1:8 1"},
           {"kick", "X... .... X... ...."},
           {"tom", "...x ..x. ...x ..X."},
           {"snare", bars(4, rest, "o.oo o... o.oo o...", side_drum_roll)},
           {"riser", bars(4, rest, rest, downbeat)}}};
}

// A march in the key and at the pace of "orbit", leaning on the flattened second.
Song fortress_song() {
  return {.name = "fortress",
          .beats_per_minute = 124,
          .reverb_seconds = 2.6,
          .parts = {{"lead", brass(), "C4", -0.5, 0, 0.15, 0.4},
                    {"horns", brass(), "E3", -6, -0.25, 0, 0.5, 0.3},
                    {"bell", bell(), "C5", -3, 0.2, 0.35, 0.6},
                    {"strings", strings(), "G3", -6, 0, 0, 0.4, 0.5},
                    {"stab", stab(), "E3", -5, 0.15, 0.15, 0.35},
                    {"pluck", pluck(), "G3", -7, -0.3, 0.3, 0.25, 0.3},
                    {"bass", growl_bass(), "E1", -2, 0, 0, 0, 0.4},
                    {"kick", kick(), "", -1.5},
                    {"snare", snare(), "", -5.5, 0.1, 0, 0.4},
                    {"tom", tom(), "", -4, -0.2, 0, 0.5},
                    {"hat", hat(), "", -15, 0.3, 0, 0.1},
                    {"crash", crash(), "", -12, -0.3, 0, 0.4},
                    {"riser", riser(240.0 / 124), "", -14, 0, 0, 0.6},
                    {"descant", singers(), "A3", -5, 0, 0.25, 0.4},
                    {"shiver", shiver(), "A3", -6, 0, 0, 0.3, 0.2},
                    {"pulse", spiccato(), "E2", -5, 0, 0, 0.15},
                    {"war drum", war_drum(), "", -4.5, 0, 0, 0.4}},
          .sections = {gate(), ramparts(), keep(), under_the_guns(),
                       with(ramparts(), {{"pluck", "8:1 5 8 10 8 5 8 12 8 5 8 10 12 10 8 5"},
                                         {"strings", "*:16"}})},
          .elsewhere = {{"stab", "*:3 * -:10"},
                        {"pluck", "8:1 5 8 10 8 5 8 12 8 5 8 10 12 10 8 5"},
                        {"descant", "8:12 10:4 | 12:16 | 10:8 8 | 5:8 8"},
                        {"shiver", "*:16"},
                        {"pulse", "8:2 8:1 8 8:2 5 8 8:1 8 5:2 5"},
                        {"war drum", "X... x... X... x.x. | X... x... X.x. xxX."}},
          .drive = {"snare", "tom", "stab"},
          .lift = {"pluck", "descant"},
          .danger = {"shiver", "pulse", "war drum"}};
}

const Score fortress_score(fortress_song);

}  // namespace
}  // namespace pd
