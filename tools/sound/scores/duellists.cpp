#include "common_time.hpp"
#include "instruments.hpp"
#include "song.hpp"

namespace pd {
namespace {

constexpr auto heels = "X... ..x. X... x...";
constexpr auto castanets = "x.ox x.x. o.xo X.xx";
constexpr auto flourish = "X... X... xoxx XxX.";
constexpr auto habanera = "1:6 5:2 8:4 5";

// The opening of "orbit" as a challenge, which the other side answers.
Section salute() {
  return {"Am E E Am Dm Am B E",
          {{"left",
            "E4:3 E4 A4:2 C5 B4 A4:4 | -:16 | E4:3 E4 B4:2 D5 C5 B4:4 | -:16 |"
            "F4:3 A4 D5:2 F5 E5 D5:4 | -:16 | F#4:3 A4 B4:2 D#5:4 F#5 | E5:4 -:12"},
           {"right",
            "-:16 | B5:1 C6 B5:2 G#5 E5 F5 E5 -:4 | -:16 | C6:1 D6 C6:2 A5 E5 G#5 A5 -:4 |"
            "-:16 | E6:2 C6 A5 E5 F5 E5 -:4 | -:16 | -:4 B5:2 G#5 F5 E5 D5 B4"},
           {"stab", "*:2 -:4 *:2 * - * -"},
           {"bass", habanera},
           {"kick", heels},
           {"rim", castanets},
           {"snare", bars(8, backbeat, backbeat, flourish)},
           {"crash", bars(8, downbeat, rest, rest)}}};
}

// The answers come a half bar apart, and then on top of each other.
Section crossed_blades() {
  return {"Dm Am E Am F Dm Bb E",
          {{"left",
            "D5:2 F5 A5:4 -:8 | C5:2 E5 A5:4 -:8 | B4:2 E5 G#5:4 -:8 | A5:6 E5:2 C5:8 |"
            "A4:6 C5:2 F5:8 | F5:6 E5:2 D5:8 | D5:6 F5:2 Bb5:8 | G#5:8 E5"},
           {"right",
            "-:8 A5:2 F5 D5:4 | -:8 A5:2 E5 C5:4 | -:8 B5:2 G#5 D5:4 | C6:6 A5:2 E5:8 |"
            "F5:6 A5:2 C6:8 | A5:6 G5:2 F5:8 | F5:6 Bb5:2 D6:8 | B5:8 G#5"},
           {"strings", "*:16"},
           {"bass", "1:3 1 5:2 8:3 5 1:2"},
           {"kick", four_beats},
           {"rim", castanets},
           {"snare", bars(8, backbeat, backbeat, flourish)},
           {"hat", "x.X. x.X. x.X. x.X."},
           {"crash", bars(4, downbeat, rest, rest)}}};
}

// A tango in the key and at the pace of "orbit", for two voices on opposite sides.
Song duellists_song() {
  return {.name = "duellists",
          .beats_per_minute = 124,
          .reverb_seconds = 2,
          .parts = {{"left", brass(), "C4", -1, -0.55, 0.12, 0.35},
                    {"right", square_lead(), "C4", -3, 0.55, 0.12, 0.35},
                    {"strings", strings(), "G3", -6, 0, 0, 0.4, 0.5},
                    {"stab", stab(), "E3", -4.5, 0, 0.1, 0.3},
                    {"pluck", pluck(), "G3", -7, 0, 0.3, 0.25, 0.3},
                    {"bass", round_bass(), "E1", -1.5, 0, 0, 0, 0.4},
                    {"kick", kick(), "", -1.5},
                    {"snare", snare(), "", -6, 0.1, 0, 0.35},
                    {"rim", rim(), "", -11, -0.2, 0, 0.25},
                    {"hat", hat(), "", -15, 0.3, 0, 0.1},
                    {"crash", crash(), "", -12, -0.3, 0, 0.4},
                    {"descant", singers(), "A3", -5, 0, 0.25, 0.4},
                    {"shiver", shiver(), "A3", -6, 0, 0, 0.3, 0.2},
                    {"pulse", spiccato(), "E2", -5, 0, 0, 0.15},
                    {"war drum", war_drum(), "", -4.5, 0, 0, 0.4}},
          .sections = {salute(), crossed_blades(),
                       with(salute(), {{"pluck", "1:1 5 8 5 10 8 5 8 1 5 8 5 12 10 8 5"},
                                       {"strings", "*:16"}}),
                       with(crossed_blades(), {{"stab", "*:3 * *:2 *:3 * *:2"}})},
          .elsewhere = {{"stab", "*:2 -:4 *:2 * -:6"},
                        {"pluck", "1:1 5 8 5 10 8 5 8 1 5 8 5 12 10 8 5"},
                        {"descant", "8:6 10:2 12:8 | 10:12 8:4"},
                        {"shiver", "*:16"},
                        {"pulse", "8:2 8:1 8 8:2 5 8 - 5:1 5 8:2"},
                        {"war drum", "X... ..x. X... .... | X... ..x. X... x.xx"}},
          .drive = {"snare", "rim", "stab"},
          .lift = {"pluck", "descant"},
          .danger = {"shiver", "pulse", "war drum"}};
}

const Score duellists_score(duellists_song);

}  // namespace
}  // namespace pd
