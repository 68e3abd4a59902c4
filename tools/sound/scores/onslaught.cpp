#include "common_time.hpp"
#include "instruments.hpp"
#include "song.hpp"

namespace pd {
namespace {

constexpr auto hooves = "1:2 1:1 1 1:2 1:1 1 1:2 1:1 1 8:2 5:1 5";
constexpr auto stampede = "X... X..x X... X... | X... X..x X... X.x.";
constexpr auto volley = "X.xx X.xx xxXx XXXX";

Section massing() {
  return {"Fm Fm Db Eb",
          {{"brass", "1:2 1:1 1 3:2 1 5:8 | -:16"},
           {"strings", "*:16"},
           {"bass", hooves},
           {"kick", four_beats},
           {"snare", bars(4, backbeat, backbeat, volley)},
           {"hat", "X.xx X.xx X.xx X.xx"},
           {"crash", bars(4, downbeat, rest, rest)},
           {"riser", bars(4, rest, rest, downbeat)}}};
}

// A bugle call in the rhythm of the bass.
Section charge() {
  return {"Fm Fm Db Eb Fm Fm Gb C",
          {{"lead",
            "F5:2 F5:1 F5 Ab5:2 F5 C6:4 Bb5:2 Ab5 | G5:2 Ab5 F5:8 C5:4 |"
            "F5:2 F5:1 F5 Ab5:2 F5 Db6:4 C6:2 Ab5 | Bb5:6 G5:2 Eb5:8 |"
            "F5:2 F5:1 F5 Ab5:2 F5 C6:4 Bb5:2 Ab5 | G5:2 Ab5 C6:8 Ab5:4 |"
            "Bb5:3 Gb5 Db5:2 Gb5:4 Bb5 | G5:4 E5 C5:6 -:2"},
           {"strings", "*:6 -:10"},
           {"bass", hooves},
           {"kick", stampede},
           {"snare", bars(8, backbeat, ".... X... .... X..o", volley)},
           {"hat", "X.xx X.xx X.xx X.xx"},
           {"crash", bars(8, downbeat, rest, rest)}}};
}

Section hold_the_line() {
  return {"Db Eb Cm Fm Bbm Db Csus C",
          {{"brass",
            "Ab5:8 F5:4 Ab5 | G5:8 Bb5 | G5:6 Eb5:2 C5:4 G5 | Ab5:6 G5:2 F5:8 |"
            "Db5:4 F5 Bb5:8 | Ab5:6 F5:2 Db6:8 | C6:8 F5:4 G5 | E5:8 G5:4 C6"},
           {"strings", "*:16"},
           {"bass", "1:2 1 8 1 1 8 1 5"},
           {"kick", four_beats},
           {"snare", backbeat},
           {"hat", "xo.o xo.o xo.o xo.o"},
           {"open hat", "..X. ..X. ..X. ..X."},
           {"tom", bars(4, rest, rest, ".... ..xx X.xx XxXX")},
           {"crash", bars(4, downbeat, rest, rest)}}};
}

// At half the pace.
Section the_fallen() {
  return {"Bbm Fm Gb Db Bbm Fm Gb C",
          {{"flute",
            "Db5:8 F5 | C5:12 Ab4:4 | Bb4:8 Db5:4 Gb5 | F5:16 |"
            "Bb5:8 F5 | Ab5:8 G5:4 F5 | Gb5:8 Bb5 | G5:8 E5"},
           {"strings", "*:16"},
           {"bass", "1:12 1:2 1:1 1"},
           {"kick", "X... .... .... ..x."},
           {"snare", bars(8, ".... .... X... ....", ".... .... X... ....", volley)},
           {"stab", "*:4 -:12"},
           {"hat", "x... o... x... o.o."},
           {"riser", bars(8, rest, rest, downbeat)}}};
}

// A cavalry charge in F minor.
Song onslaught_song() {
  return {.name = "onslaught",
          .beats_per_minute = 160,
          .reverb_seconds = 2.1,
          .parts = {{"lead", saw_lead(), "C4", -1, 0, 0.2, 0.3},
                    {"brass", brass(), "C4", -0.5, 0, 0.15, 0.4},
                    {"flute", flute(), "C4", -2, 0.15, 0.3, 0.6},
                    {"strings", strings(), "G3", -5, 0, 0, 0.4, 0.5},
                    {"stab", stab(), "G3", -5, 0, 0.2, 0.35},
                    {"pluck", pluck(), "G3", -6.5, 0, 0.3, 0.2, 0.3},
                    {"bass", growl_bass(), "F1", -1.5, 0, 0, 0, 0.45},
                    {"kick", kick(), "", -1},
                    {"snare", snare(), "", -4.5, 0, 0, 0.3},
                    {"tom", tom(), "", -3.5, 0, 0, 0.4},
                    {"hat", hat(), "", -14, 0.3, 0, 0.1},
                    {"open hat", open_hat(), "", -14, 0, 0, 0.1},
                    {"crash", crash(), "", -12, -0.3, 0, 0.4},
                    {"riser", riser(240.0 / 160), "", -13, 0, 0, 0.6},
                    {"descant", singers(), "Bb3", -4.5, 0, 0.25, 0.4},
                    {"shiver", shiver(), "Ab3", -6, 0, 0, 0.3, 0.2},
                    {"pulse", spiccato(), "F2", -5, 0, 0, 0.15},
                    {"war drum", war_drum(), "", -4.5, 0, 0, 0.4}},
          .sections = {massing(), charge(), hold_the_line(), the_fallen(),
                       with(charge(), {{"brass", "-:16 | -:8 5:2 5:1 5 8:4"}}),
                       with(hold_the_line(), {{"flute", "10:8 12 | 8:16"}})},
          .elsewhere = {{"stab", "*:2 -:4 *:2 -:4 *:2 *"},
                        {"pluck", "8:1 5 3 5 10 8 5 8 12 10 8 10 8 5 3 5"},
                        {"descant", "8:16 | 10:8 12 | 10:12 8:4 | 5:8 8"},
                        {"shiver", "*:16"},
                        {"pulse", "8:1 8 8 5 8 8 8 5 8 8 5 5 8 5 8 5"},
                        {"war drum", "X... x... .... .... | X... x... ..x. x.x."}},
          .drive = {"snare", "tom", "open hat", "stab"},
          .lift = {"pluck", "descant"},
          .danger = {"shiver", "pulse", "war drum"}};
}

const Score onslaught_score(onslaught_song);

}  // namespace
}  // namespace pd
