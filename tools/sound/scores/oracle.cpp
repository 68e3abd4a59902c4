#include "common_time.hpp"
#include "instruments.hpp"
#include "song.hpp"

namespace pd {
namespace {

constexpr auto counting = "X.x. X.x. X.x. X.xx";
constexpr auto verdict = "x.xx x.xx xxXx XXXX";
constexpr auto reckoning = "1:2 1 8 1 1 8 1 5";

// The chase of "seeker" is said twice alike, and the third time it turns the other way.
Section habit() {
  return {"Cm Cm Ab G Fm Fm Db G",
          {{"bell",
            "C5:3 C5 Eb5:2 G5:8 | C5:3 C5 Eb5:2 G5:8 | C5:3 C5 Ab4:2 Eb4:8 | D5:8 B4 |"
            "F5:3 F5 Ab5:2 C6:8 | F5:3 F5 Ab5:2 C6:8 | F5:3 F5 Db5:2 Ab4:8 | G4:4 B4 D5 G5"},
           {"strings", "*:16"},
           {"bass", reckoning},
           {"kick", "X... ..x. X... ...."},
           {"rim", counting},
           {"snare", bars(8, rest, ".... .... .... X...", verdict)},
           {"crash", bars(8, downbeat, rest, rest)},
           {"riser", bars(8, rest, rest, downbeat)}}};
}

Section prophecy() {
  return {"Cm Ab Eb G Cm Ab Db G",
          {{"lead",
            "G5:6 F5:2 Eb5:4 G5 | Ab5:6 G5:2 Eb5:4 C5 | G5:6 F5:2 Eb5:4 Bb5 | B5:8 G5:4 D5 |"
            "C6:6 Bb5:2 G5:4 C6 | Eb6:6 C6:2 Ab5:8 | Db6:6 Ab5:2 F5:4 Ab5 | G5:4 B5 D6:8"},
           {"horns", "3:8 5 | 5 8"},
           {"strings", "*:16"},
           {"bass", "1:1 1 8 1 1 1 8 1 1 1 8 1 5 5 8 5"},
           {"kick", four_beats},
           {"snare", bars(8, backbeat, backbeat, verdict)},
           {"hat", "xoXo xoXo xoXo xoXo"},
           {"tom", bars(4, rest, rest, ".... .... X.xx X.XX")},
           {"crash", bars(4, downbeat, rest, rest)}}};
}

// The key and the pace of "seeker", for bells, a clock and at last the whole band.
Song oracle_song() {
  constexpr auto threads = "8:1 5 3 5 8 10 8 5 12 10 8 5 8 5 3 5";
  return {.name = "oracle",
          .beats_per_minute = 148,
          .reverb_seconds = 3,
          .parts = {{"lead", saw_lead(), "C4", -1, 0, 0.25, 0.4},
                    {"bell", bell(), "C5", -1.5, 0.15, 0.35, 0.55},
                    {"horns", brass(), "G3", -5, -0.25, 0, 0.5, 0.3},
                    {"strings", strings(), "G3", -5, 0, 0, 0.45, 0.5},
                    {"stab", stab(), "G3", -5, -0.1, 0.2, 0.35},
                    {"pluck", pluck(), "G3", -7, 0.3, 0.3, 0.2, 0.3},
                    {"bass", growl_bass(), "G1", -1.5, 0, 0, 0, 0.5},
                    {"kick", kick(), "", -1},
                    {"snare", snare(), "", -5, 0, 0, 0.35},
                    {"rim", rim(), "", -12, 0.3, 0, 0.3},
                    {"tom", tom(), "", -4, -0.2, 0, 0.45},
                    {"hat", hat(), "", -14, 0.3, 0, 0.1},
                    {"crash", crash(), "", -12, -0.3, 0, 0.4},
                    {"riser", riser(240.0 / 148), "", -13, 0, 0, 0.6},
                    {"descant", singers(), "C4", -4, 0, 0.25, 0.4},
                    {"shiver", shiver(), "C4", -6, 0, 0, 0.3, 0.2},
                    {"pulse", spiccato(), "G2", -5, 0, 0, 0.15},
                    {"war drum", war_drum(), "", -4.5, 0, 0, 0.4}},
          .sections = {habit(), prophecy(),
                       with(habit(), {{"pluck", threads}, {"stab", "*:3 * *:2 -:8"}}),
                       with(prophecy(), {{"pluck", threads}, {"bell", "8:8 12"}}),
                       with(prophecy(), {{"stab", "*:3 * *:2 *:3 * *:2"}, {"rim", counting}})},
          .elsewhere = {{"stab", "*:3 * -:10"},
                        {"rim", counting},
                        {"pluck", threads},
                        {"descant", "8:16 | 8:8 10 | 12:16 | 10:8 8"},
                        {"shiver", "*:16"},
                        {"pulse", "8:1 8 8 8 5 5 8 8 8 8 5 5 8 8 5 5"},
                        {"war drum", "X... .... X.x. .... | X... .... X.x. x.x."}},
          .drive = {"snare", "tom", "stab"},
          .lift = {"pluck", "descant"},
          .danger = {"shiver", "pulse", "war drum"}};
}

const Score oracle_score(oracle_song);

}  // namespace
}  // namespace pd
