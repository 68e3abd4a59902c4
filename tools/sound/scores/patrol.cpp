#include "common_time.hpp"
#include "instruments.hpp"
#include "song.hpp"

namespace pd {
namespace {

constexpr auto strut = "1:2 -:1 1 -:2 8:1 1 -:2 5 7:1 8 5:2";
constexpr auto strut_kick = "X..x ..x. ..X. .... | X..x ..x. ..X. .x..";
constexpr auto strut_hat = "X.xo X.xo X.xo Xoxo";

Section roll_out() {
  return {"Dm7 G Dm7 G",
          {{"marimba", "-:2 5 8 10:3 9:1 8:2 10:4 | 8:3 5 3:2 5:8"},
           {"strings", "*:16"},
           {"bass", strut},
           {"kick", strut_kick},
           {"hat", strut_hat},
           {"crash", bars(4, downbeat, rest, rest)},
           {"riser", bars(4, rest, rest, downbeat)}}};
}

// One figure, asked three times and a step higher each time, and then answered.
Section on_the_beat() {
  return {"Dm7 G Dm7 G Bbmaj7 C Am7 Dm",
          {{"lead",
            "-:2 A4 D5 F5:3 E5:1 D5:2 F5:4 | G5:3 F5 D5:2 B4:6 -:2 |"
            "-:2 A4 D5 F5:3 E5:1 D5:2 A5:4 | B5:3 A5 G5:2 D5:6 -:2 |"
            "-:2 D5 F5 A5:3 G5:1 F5:2 A5:4 | G5:3 E5 C5:2 E5:4 G5 |"
            "E5:3 G5 A5:2 G5 E5 C5 E5 | D5:12 -:4"},
           {"marimba", "*:3 * -:4 *:2 -:4"},
           {"bass", strut},
           {"kick", strut_kick},
           {"clap", bars(8, backbeat, backbeat, ".... X... .x.x X.xX")},
           {"hat", strut_hat},
           {"crash", bars(8, downbeat, rest, rest)}}};
}

Section open_sky() {
  return {"F C Gm7 Dm Bb F Gm7 A",
          {{"brass",
            "A5:4 C6:6 A5:2 G5 F5 | G5:6 E5:2 C5:4 E5:2 G5 | Bb5:4 D6:6 Bb5:2 A5 G5 |"
            "A5:6 F5:2 D5:8 | F5:3 G5 Bb5:2 D6:4 C6:2 Bb5 | C6:6 A5:2 F5:4 A5 |"
            "Bb5:3 A5 G5:2 D5:4 G5 | E5:4 A5 C#6:6 -:2"},
           {"strings", "*:16"},
           {"bass", "1:3 1:1 8:2 1 - 1 5 8"},
           {"kick", four_beats},
           {"hat", "xo.o xo.o xo.o xo.o"},
           {"open hat", "..X. ..X. ..X. ..X."},
           {"tom", bars(8, rest, rest, ".... .... x.xx X.XX")},
           {"crash", bars(4, downbeat, rest, rest)}}};
}

Section all_quiet() {
  return {"Gm7 Am7 Bbmaj7 C",
          {{"bell", "-:2 D5 G5 Bb5:10 | -:2 E5 A5 C6:10 | -:2 F5 Bb5 D6:10 | E6:4 C6 G5 E5"},
           {"strings", "*:16"},
           {"bass", "1:10 5:6"},
           {"kick", "X... .... ..x. ...."},
           {"hat", "..x. ..x. ..x. ..xo"},
           {"clap", bars(4, ".... .... X... ....", ".... .... X... ....", "o.o. x.x. xxxx XXXX")},
           {"riser", bars(4, rest, rest, downbeat)}}};
}

// A strut in D minor, brightened by the raised sixth.
Song patrol_song() {
  return {.name = "patrol",
          .beats_per_minute = 116,
          .reverb_seconds = 2,
          .parts = {{"lead", square_lead(), "C4", -1, 0, 0.25, 0.3},
                    {"brass", brass(), "C4", -0.5, 0, 0.2, 0.4},
                    {"bell", bell(), "C5", -3, 0.25, 0.4, 0.5},
                    {"marimba", marimba(), "G3", -4.5, -0.3, 0.25, 0.3},
                    {"strings", strings(), "G3", -5.5, 0, 0, 0.4, 0.5},
                    {"stab", stab(), "A3", -5, 0, 0.15, 0.3},
                    {"pluck", pluck(), "G3", -6.5, 0, 0.35, 0.25, 0.3},
                    {"bass", round_bass(), "A1", -1.5, 0, 0, 0, 0.3},
                    {"kick", kick(), "", -1},
                    {"clap", clap(), "", -4.5, 0, 0, 0.35},
                    {"tom", tom(), "", -3, 0, 0, 0.4},
                    {"hat", hat(), "", -14, 0.3, 0, 0.1},
                    {"open hat", open_hat(), "", -14, 0, 0, 0.1},
                    {"crash", crash(), "", -13, -0.3, 0, 0.4},
                    {"riser", riser(240.0 / 116), "", -14, 0, 0, 0.6},
                    {"descant", singers(), "A3", -5, 0, 0.25, 0.4},
                    {"shiver", shiver(), "A3", -6, 0, 0, 0.3, 0.2},
                    {"pulse", spiccato(), "F2", -5, 0, 0, 0.15},
                    {"war drum", war_drum(), "", -4.5, 0, 0, 0.4}},
          .sections = {roll_out(), on_the_beat(), open_sky(), all_quiet(),
                       with(open_sky(), {{"marimba", "8:2 5 10 8 12 10 8 5"}})},
          .elsewhere = {{"clap", backbeat},
                        {"stab", "-:2 *:1 -:2 *:1 -:4 *:1 - -:2 *"},
                        {"pluck", "8:1 5 8 10 - 8 5 8 12 10 8 - 5 8 10 8"},
                        {"descant", "5:8 8 | 10:12 8:4 | 8:8 10 | 12:8 10:4 8"},
                        {"shiver", "*:8 *"},
                        {"pulse", "8:1 8 5 8 8 5 8 5 8 8 5 8 8 5 8 5"},
                        {"war drum", "X..x .... X..x .... | X..x .... X..x x.x."}},
          .drive = {"clap", "tom", "open hat", "stab"},
          .lift = {"pluck", "descant"},
          .danger = {"shiver", "pulse", "war drum"}};
}

const Score patrol_score(patrol_song);

}  // namespace
}  // namespace pd
