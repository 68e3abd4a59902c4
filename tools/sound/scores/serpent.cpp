#include "instruments.hpp"
#include "song.hpp"

namespace pd {
namespace {

constexpr auto coiled = "...... ......";
constexpr auto strike = "X..... ......";
constexpr auto hand_drum = "..xo.x ..x.xo";
constexpr auto tail_shake = "x.xoxo xxXxXX";
constexpr auto scales = "Xooxoo Xooxox";
constexpr auto slither = "1:2 5 8 10 8 5";

// It opens as "moon" does, and then winds about the flattened second.
Section charming() {
  return {
      "Em F Em F Am F Dm E",
      {{"flute",
        "B4:4 E5:2 G5 F5 E5 | F5:1 G5 F5:2 E5 F5:6 | B4:4 E5:2 G5 A5 B5 | C6:1 B5 A5:2 G#5 A5:6 |"
        "E5:2 A5 C6 B5 A5 G#5 | A5:2 G5 F5 E5 F5 A5 | F5:2 E5 D5 E5 F5 A5 | G#5:4 F5:2 E5:6"},
       {"drone", "1:12"},
       {"bass", "1:4 1:2 5:4 8:2"},
       {"kick", "X..... x...x."},
       {"tom", bars(8, hand_drum, hand_drum, tail_shake)},
       {"hat", scales},
       {"crash", bars(8, strike, coiled, coiled)}}};
}

Section constricting() {
  return {"Am Em F Em Am C F E",
          {{"lead",
            "A4:4 C5:2 E5:6 | G5:2 F5 E5 B4:6 | A4:4 C5:2 F5:6 | G5:2 F5 G5 E5:6 |"
            "A5:4 G#5:2 A5:4 C6:2 | G5:4 F5:2 E5:6 | F5:2 A5 C6 B5 A5 F5 | E5:6 G#5"},
           {"strings", "*:12"},
           {"pluck", slither},
           {"bass", "1:2 1 8 1 5 8"},
           {"kick", "X...x. X...x."},
           {"snare", bars(8, "...... X.....", "...... X....o", tail_shake)},
           {"hat", scales},
           {"crash", bars(4, strike, coiled, coiled)}}};
}

Section basking() {
  return {"Em Em F F Dm Am F E",
          {{"flute",
            "E5:12 | G5:6 F5:2 E5:4 | F5:12 | A5:6 G5:2 F5:4 | D5:8 F5:4 | E5:8 C5:4 | A4:4 C5 F5 "
            "| E5:12"},
           {"strings", "*:12"},
           {"bass", "1:6 1"},
           {"kick", "X..... x....."},
           {"hat", scales},
           {"snare", bars(8, coiled, coiled, tail_shake)}}};
}

// The key and the lilt of "moon", for a snake charmer's pipe over a drone.
Song serpent_song() {
  return {.name = "serpent",
          .beats_per_minute = 132,
          .steps_per_bar = 12,
          .reverb_seconds = 2.4,
          .parts = {{"flute", flute(), "C4", -1, 0.1, 0.3, 0.45},
                    {"lead", saw_lead(), "C4", -1.5, 0, 0.2, 0.35},
                    {"drone", brass(), "E2", -7, -0.2, 0, 0.4, 0.3},
                    {"strings", strings(), "G3", -6, 0, 0, 0.4, 0.5},
                    {"pluck", pluck(), "G3", -7, -0.3, 0.3, 0.25, 0.3},
                    {"bass", growl_bass(), "E1", -2, 0, 0, 0, 0.4},
                    {"kick", kick(), "", -1.5},
                    {"snare", snare(), "", -5.5, 0.1, 0, 0.35},
                    {"tom", tom(), "", -4, -0.2, 0, 0.4},
                    {"hat", hat(), "", -13, 0.35, 0, 0.15},
                    {"crash", crash(), "", -12, -0.3, 0, 0.4},
                    {"descant", singers(), "B3", -5, 0, 0.25, 0.4},
                    {"stab", stab(), "G3", -6, 0, 0.2, 0.35},
                    {"shiver", shiver(), "G3", -6, 0, 0, 0.3, 0.2},
                    {"pulse", spiccato(), "E2", -5, 0, 0, 0.15},
                    {"war drum", war_drum(), "", -4.5, 0, 0, 0.4}},
          .sections = {charming(), constricting(),
                       with(charming(), {{"pluck", slither}, {"strings", "*:12"}}),
                       with(constricting(), {{"flute", "12:12 | 10 | 12 | 8"}, {"tom", hand_drum}}),
                       basking(), with(basking(), {{"pluck", slither}, {"tom", hand_drum}})},
          .elsewhere = {{"tom", hand_drum},
                        {"snare", "...... X....o"},
                        {"stab", "-:2 * - - * *"},
                        {"pluck", slither},
                        {"descant", "8:6 10:2 8 5 | 8:12 | 10:6 12:2 10 8 | 5:12"},
                        {"shiver", "*:12"},
                        {"pulse", "8:1 5 8 8 5 8 8 5 8 8 5 1"},
                        {"war drum", "X..x.. ...... | X..x.. ..x.x."}},
          .drive = {"snare", "tom", "stab"},
          .lift = {"pluck", "descant"},
          .danger = {"shiver", "pulse", "war drum"}};
}

const Score serpent_score(serpent_song);

}  // namespace
}  // namespace pd
