#include "instruments.hpp"
#include "song.hpp"

namespace pd {
namespace {

constexpr auto lull = ".... .... ......";
constexpr auto sting = "X... .... ......";
constexpr auto limp = "X... ..x. X...x.";
constexpr auto limp_snare = ".... X..o ..X..o";
constexpr auto flurry = "o.o. x.xx xxXxXX";
constexpr auto wingbeats = "1:1 1 8 1 1 1 8 1 1 8 1 8 5 8";
constexpr auto swirl = "8:1 5 3 5 8 5 3 5 10 8 5 12 10 8";

Layers wings() {
  return {{.patch = {.wave = Wave::saw,
                     .envelope = {0.08, 2, 0.9, 0.3},
                     .tone = {Pass::band, 800, 1.2},
                     .unison = {4, 28},
                     .vibrato = {7, 0.3},
                     .tremolo = {22, 0.7}}}};
}

Section stirring() {
  return {"Cm Cm Db Cm Cm Cm Db G",
          {{"wings", "1:14 | 5 | 5 | 8"},
           {"bass", wingbeats},
           {"stab", "*:3 * -:8"},
           {"kick", limp},
           {"hat", "xoXo xoXo xoXoXo"},
           {"snare", bars(8, lull, ".... .... ..x...", flurry)},
           {"crash", bars(8, sting, lull, lull)},
           {"riser", bars(8, lull, lull, sting)}}};
}

// It opens as the chase of "seeker" does, an eighth short.
Section swarming() {
  return {"Cm Cm Db Cm Fm Ab Db G",
          {{"lead",
            "C5:3 C5 Eb5:2 G5 F#5 G5 | Ab5:2 G5 F#5 G5 Eb5:6 | Db5:3 Db5 F5:2 Ab5 G5 Ab5 |"
            "G5:4 Eb5 C5:6 | F5:3 F5 Ab5:2 C6 B5 C6 | Eb6:4 C6 Ab5:6 |"
            "Db6:3 Ab5 F5:2 Db5 F5 Ab5 | G5:8 D5:2 B4:4"},
           {"stab", "*:3 * -:2 *:2 -:4"},
           {"bass", wingbeats},
           {"kick", limp},
           {"snare", bars(8, limp_snare, limp_snare, flurry)},
           {"hat", "X.xo X.xo X.x.xo"},
           {"crash", bars(8, sting, lull, lull)}}};
}

Section queen() {
  return {"Ab Fm Cm G Ab Fm Db G",
          {{"lead",
            "C6:8 Bb5:2 Ab5:4 | Ab5:4 G5 F5:6 | G5:8 Eb5:2 C5:4 | D5:4 G5 B5:6 |"
            "C6:8 Bb5:2 C6:4 | C6:4 Ab5 F5:6 | F5:4 Ab5 Db6:6 | D6:8 B5:6"},
           {"strings", "*:14"},
           {"pluck", swirl},
           {"bass", "1:2 1:1 1 1:2 1:1 1 8:2 1 5"},
           {"kick", "X... X... X.x.x."},
           {"snare", ".... X... ..X..."},
           {"hat", "xo.o xo.o xo.oxo"},
           {"open hat", "..X. ..X. ..X..."},
           {"tom", bars(4, lull, lull, ".... ..xx X.xxXX")},
           {"crash", bars(4, sting, lull, lull)}}};
}

Section in_the_comb() {
  return {"Cm Db Cm Db Fm Db Ab G",
          {{"bell",
            "G5:3 F#5 G5:8 | Ab5:3 G5 F5:8 | G5:3 F#5 G5:2 C6:6 | Db6:8 Ab5:6 |"
            "C6:3 B5 C6:8 | Db6:3 Ab5 F5:8 | Eb5:4 Ab5 C6:6 | B5:8 G5:6"},
           {"wings", "*:14"},
           {"bass", "1:8 1:4 8:2"},
           {"kick", "X... .... x....."},
           {"snare", bars(8, lull, ".... .... ..x...", flurry)},
           {"hat", "x.o. x.o. x.o.o."},
           {"riser", bars(8, lull, lull, sting)}}};
}

// The key and the band of "seeker", faster, and in seven-eight so that it never settles.
Song hive_song() {
  return {.name = "hive",
          .beats_per_minute = 164,
          .steps_per_bar = 14,
          .reverb_seconds = 1.8,
          .parts = {{"lead", saw_lead(), "C4", -1, 0, 0.2, 0.3},
                    {"wings", wings(), "G3", -5, 0, 0, 0.35, 0.3},
                    {"bell", bell(), "C5", -3, 0.2, 0.4, 0.6},
                    {"strings", strings(), "G3", -5, 0, 0, 0.4, 0.55},
                    {"stab", stab(), "G3", -5, -0.1, 0.25, 0.35},
                    {"pluck", pluck(), "G3", -7, 0.3, 0.3, 0.2, 0.3},
                    {"bass", growl_bass(), "G1", -1.5, 0, 0, 0, 0.5},
                    {"kick", kick(), "", -1},
                    {"snare", snare(), "", -4.5, 0, 0, 0.3},
                    {"tom", tom(), "", -4, -0.2, 0, 0.4},
                    {"hat", hat(), "", -14, 0.3, 0, 0.1},
                    {"open hat", open_hat(), "", -14, -0.2, 0, 0.1},
                    {"crash", crash(), "", -12, -0.3, 0, 0.4},
                    {"riser", riser(210.0 / 164), "", -13, 0, 0, 0.6},
                    {"descant", brass(), "G3", -5.5, 0, 0.25, 0.4},
                    {"shiver", shiver(), "C4", -6, 0, 0, 0.3, 0.2},
                    {"pulse", spiccato(), "G2", -5, 0, 0, 0.15},
                    {"war drum", war_drum(), "", -4.5, 0, 0, 0.4}},
          .sections = {stirring(), swarming(), queen(), in_the_comb(),
                       with(swarming(), {{"pluck", swirl}, {"wings", "5:14"}}),
                       with(queen(), {{"stab", "*:3 * *:2 * * *"}})},
          .elsewhere = {{"stab", "*:3 * -:8"},
                        {"pluck", swirl},
                        {"descant", "8:8 10:6 | 12:14 | 10:4 8 5:6 | 8:14"},
                        {"shiver", "*:14"},
                        {"pulse", "8:1 8 5 8 8 8 5 8 8 5 8 5 8 5"},
                        {"war drum", "X.x. .... X.x... | X.x. .... X.x.xx"}},
          .drive = {"snare", "tom", "open hat", "stab"},
          .lift = {"pluck", "descant"},
          .danger = {"shiver", "pulse", "war drum"}};
}

const Score hive_score(hive_song);

}  // namespace
}  // namespace pd
