#include "common_time.hpp"
#include "instruments.hpp"
#include "song.hpp"

namespace pd {
namespace {

constexpr auto broken_kick = "X... ..x. ..X. .... | X.x. .... ..X. .x..";
constexpr auto broken_snare = ".... X..o .o.. X..o";
constexpr auto roll = "o.o. x.x. xoxx XxXX";
constexpr auto engine = "1:1 1 8 1 1 8 1 1 8 1 1 8 1 5 8 5";
constexpr auto radar = "8:1 5 3 8 5 3 8 5 10 8 5 10 8 5 12 10";

Section ignition() {
  return {"Cm Cm Cm Db",
          {{"bass", engine},
           {"stab", "*:3 * -:10"},
           {"kick", four_beats},
           {"hat", "xoXo xoXo xoXo xoXo"},
           {"snare", bars(4, rest, rest, roll)},
           {"crash", bars(4, downbeat, rest, rest)},
           {"riser", bars(4, rest, rest, downbeat)}}};
}

Section chase() {
  return {"Cm Cm Ab Bb Cm Cm Db G",
          {{"lead",
            "C5:3 C5 Eb5:2 G5:3 F5 Eb5:2 | G5:2 Ab5 G5:4 - Eb5:2 D5 |"
            "C5:3 C5 Eb5:2 Ab5:3 G5 Eb5:2 | F5:8 D5:4 Bb4 |"
            "C5:3 C5 Eb5:2 G5:3 F5 Eb5:2 | G5:2 Bb5 C6:4 - Bb5:2 G5 |"
            "Ab5:3 F5 Db5:2 F5:4 Ab5 | G5:8 D5:4 B4"},
           {"stab", "*:3 * -:4 *:2 -:4"},
           {"bass", engine},
           {"kick", broken_kick},
           {"snare", bars(8, broken_snare, broken_snare, ".... X..o x.xo XxXX")},
           {"hat", "X.xo X.x. X.xo X.xo"},
           {"crash", bars(8, downbeat, rest, rest)}}};
}

Section closing_in() {
  return {"Fm Gm Ab Gsus,G",
          {{"lead", "F4:3 Ab4 C5:2 F5:8 | G4:3 Bb4 D5:2 G5:8 | Ab4:3 C5 Eb5:2 Ab5:8 | G5:8 B5"},
           {"strings", "*:16 | * | * | *:8 *"},
           {"bass", "1:2 1 1 1 1 1 1 1"},
           {"kick", four_beats},
           {"snare", bars(4, "o... o... o... o...", "o.o. x.o. x.o. x.x.", "xxxx xxxx XxXx XXXX")},
           {"riser", bars(4, rest, rest, downbeat)}}};
}

Section breakaway() {
  return {"Ab Bb Gm Cm Fm Ab Gsus G",
          {{"lead",
            "C6:8 Bb5:4 Ab5 | Bb5:6 F5 Bb5:4 | D6:8 Bb5:4 G5 | C6:6 G5 Eb5:4 |"
            "Ab5:8 G5:4 F5 | Eb5:6 Ab5 C6:4 | D6:8 C6 | B5:12 -:4"},
           {"strings", "*:16"},
           {"pluck", radar},
           {"bass", "1:2 1:1 1 1:2 1:1 1 1:2 1:1 1 8:2 1:1 1"},
           {"kick", four_beats},
           {"snare", ".... X... .... X..."},
           {"hat", "xo.o xo.o xo.o xo.o"},
           {"open hat", "..X. ..X. ..X. ..X."},
           {"tom", bars(8, rest, rest, ".... ..xx X.xx XxXX")},
           {"crash", bars(4, downbeat, rest, rest)}}};
}

Section hunted() {
  return {"Cm Db Cm Db Fm Db Ab G",
          {{"bell",
            "G5:3 G5 C6:10 | Ab5:3 Ab5 F5:10 | G5:3 G5 Eb6:10 | Db6:8 Ab5 |"
            "C6:3 Ab5 F5:10 | Db6:3 Ab5 F5:10 | Eb5:4 Ab5 C6 Eb6 | D6:8 B5"},
           {"strings", "*:16"},
           {"bass", "1:6 1 -:2 1:1 8"},
           {"kick", "X... ..x. .... ...."},
           {"snare", bars(8, rest, ".... .... X... ....", roll)},
           {"hat", "x... o... x... o.o."},
           {"riser", bars(8, rest, rest, downbeat)}}};
}

// A chase in C minor, with the flattened second for menace.
Song seeker_song() {
  return {.name = "seeker",
          .beats_per_minute = 148,
          .reverb_seconds = 1.9,
          .parts = {{"lead", saw_lead(), "C4", -1, 0, 0.25, 0.3},
                    {"bell", bell(), "C5", -3.5, 0.2, 0.45, 0.6},
                    {"strings", strings(), "G3", -5, 0, 0, 0.4, 0.55},
                    {"stab", stab(), "G3", -4.5, -0.1, 0.3, 0.4},
                    {"pluck", pluck(), "G3", -7, 0.3, 0.35, 0.2, 0.3},
                    {"bass", growl_bass(), "G1", -1.5, 0, 0, 0, 0.5},
                    {"kick", kick(), "", -0.5},
                    {"snare", snare(), "", -4.5, 0, 0, 0.3},
                    {"tom", tom(), "", -3, -0.2, 0, 0.4},
                    {"hat", hat(), "", -14, 0.3, 0, 0.1},
                    {"open hat", open_hat(), "", -14, -0.2, 0, 0.1},
                    {"crash", crash(), "", -12, -0.3, 0, 0.4},
                    {"riser", riser(240.0 / 148), "", -13, 0, 0, 0.6},
                    {"descant", brass(), "G3", -5.5, 0, 0.25, 0.4},
                    {"shiver", shiver(), "C4", -6, 0, 0, 0.3, 0.2},
                    {"pulse", spiccato(), "G2", -5, 0, 0, 0.15},
                    {"war drum", war_drum(), "", -4.5, 0, 0, 0.4}},
          .sections = {ignition(), chase(), closing_in(), breakaway(), hunted(),
                       with(chase(), {{"pluck", radar}}),
                       with(breakaway(), {{"stab", "*:3 * * * *:2 *"}})},
          .elsewhere = {{"stab", "*:3 * -:2 *:3 * -:2"},
                        {"open hat", ".... ..X. .... ..X."},
                        {"pluck", radar},
                        {"descant", "8:6 10:2 12:8 | 10:8 8 | 5:6 8:2 10:8 | 8:8 5"},
                        {"shiver", "*:8 *"},
                        {"pulse", "8:1 8 8 5 8 8 8 5 8 8 8 5 8 5 8 5"},
                        {"war drum", "X.x. .... X.x. .... | X.x. .... X.x. x.xx"}},
          .drive = {"snare", "tom", "open hat", "stab"},
          .lift = {"pluck", "descant"},
          .danger = {"shiver", "pulse", "war drum"}};
}

const Score seeker_score(seeker_song);

}  // namespace
}  // namespace pd
