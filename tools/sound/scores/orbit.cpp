#include "common_time.hpp"
#include "instruments.hpp"
#include "song.hpp"

namespace pd {
namespace {

constexpr auto offbeats = "..X. ..X. ..X. ..X.";
constexpr auto wheel = "1:1 5 8 1 5 8 10 8 1 5 8 1 5 8 12 10";

Section launch() {
  return {"Am Am F G",
          {{"pluck", wheel},
           {"strings", "*:16"},
           {"bass", "-:2 1 - 1 - 1 - 1"},
           {"kick", four_beats},
           {"hat", offbeats},
           {"clap", bars(4, rest, rest, ".... x... x.x. xxXX")},
           {"riser", bars(4, rest, rest, downbeat)}}};
}

Section verse() {
  return {"Am F C G Am F C G",
          {{"lead",
            "E5:3 E5 A5:2 - G5 E5 D5 | C5:3 C5 F5:2 - E5 C5 A4 | G4:3 C5 E5:2 G5:4 E5 |"
            "D5:10 -:2 C5 D5 | E5:3 E5 A5:2 - G5 E5 D5 | C5:3 C5 F5:2 - G5 A5:4 |"
            "G5:3 E5 C5:2 E5:4 G5 | D5:6 B4:2 G4:4 -"},
           {"stab", "-:2 * -:3 *:2 -:1 *:2 - *"},
           {"bass", "1:3 1 8:2 - 1 5 8"},
           {"kick", four_beats},
           {"clap", bars(8, backbeat, backbeat, ".... X... ..x. X.xX")},
           {"hat", "o.Xo o.X. o.Xo o.Xx"},
           {"crash", bars(8, downbeat, rest, rest)}}};
}

Section chorus() {
  return {"F G Em Am F G C E",
          {{"lead",
            "A5:6 G5:2 A5:4 C6 | B5:6 A5:2 G5:4 D5 | G5:6 E5:2 G5:4 B5 | A5:6 G5:2 E5:8 |"
            "A5:6 G5:2 A5:4 C6 | D6:6 C6:2 B5:4 G5 | C6:6 G5:2 E5:4 G5 | G#5:8 B5:4 E5"},
           {"strings", "*:16"},
           {"pluck", wheel},
           {"bass", "1:2 8 1 8 1 8 1 8"},
           {"kick", four_beats},
           {"clap", backbeat},
           {"hat", "xo.o xo.o xo.o xo.o"},
           {"open hat", offbeats},
           {"tom", bars(8, rest, rest, ".... .... ..xx X.XX")},
           {"crash", bars(4, downbeat, rest, rest)}}};
}

Section night_side() {
  return {"Dm7 Am Fmaj7 G Dm7 Am F E",
          {{"bell",
            "F5:3 F5 A5:10 | E5:3 E5 C5:10 | A4:3 C5 E5:2 A5:8 | G5:8 D5 |"
            "F5:3 F5 A5:2 D6:8 | C6:3 B5 A5:2 E5:8 | F5:4 A5 C6 A5 | B5:16"},
           {"strings", "*:16"},
           {"pluck", "1:2 5 8 5 10 5 8 5"},
           {"bass", "1:10 1:6"},
           {"kick", "X... .... ..x. ...."},
           {"hat", "..x. ..x. ..x. ..xo"},
           {"clap", bars(8, rest, ".... .... x... ....", "o.o. x.x. xxxx XXXX")},
           {"riser", bars(8, rest, rest, downbeat)}}};
}

Section last_chorus() {
  return with(chorus(),
              {{"stab", "*:3 * *:2 - * - *"},
               {"bell", "F5:8 A5 | G5 B5 | B5 E6 | C6:8 A5:2 B5 C6 E6 | F6:16 | D6 | E6 | B5"}});
}

Section coast() {
  return {"Am F C E",
          {{"bell", "E5:3 E5 A5:10 | C5:3 C5 F5:10 | G4:3 C5 E5:2 G5:8 | G#5:8 E5"},
           {"stab", "-:2 * -:3 *:2 -:1 *:2 - *"},
           {"bass", "1:3 1 8:2 - 1 5 8"},
           {"kick", four_beats},
           {"clap", backbeat},
           {"hat", offbeats},
           {"crash", bars(4, downbeat, rest, rest)}}};
}

// A bright dance in A minor.
Song orbit_song() {
  return {.name = "orbit",
          .beats_per_minute = 124,
          .reverb_seconds = 2.2,
          .parts = {{"lead", square_lead(), "C4", -1, 0, 0.3, 0.3},
                    {"bell", bell(), "C5", -4, 0.25, 0.4, 0.5},
                    {"strings", strings(), "G3", -5, 0, 0, 0.4, 0.6},
                    {"stab", stab(), "G3", -5, 0.1, 0.2, 0.35},
                    {"pluck", pluck(), "G3", -7, -0.3, 0.4, 0.25, 0.3},
                    {"bass", round_bass(), "A1", -1.5, 0, 0, 0, 0.5},
                    {"kick", kick(), "", -0.5},
                    {"clap", clap(), "", -5, 0, 0, 0.4},
                    {"tom", tom(), "", -3, -0.2, 0, 0.4},
                    {"hat", hat(), "", -14, 0.3, 0, 0.1},
                    {"open hat", open_hat(), "", -14, -0.2, 0, 0.1},
                    {"crash", crash(), "", -13, -0.3, 0, 0.4},
                    {"riser", riser(240.0 / 124), "", -14, 0, 0, 0.6},
                    {"descant", singers(), "C4", -5, 0, 0.25, 0.4},
                    {"shiver", shiver(), "A3", -6, 0, 0, 0.3, 0.2},
                    {"pulse", spiccato(), "E2", -5, 0, 0, 0.15},
                    {"war drum", war_drum(), "", -4.5, 0, 0, 0.4}},
          .sections = {launch(), verse(), chorus(), night_side(), last_chorus(), coast()},
          .elsewhere = {{"clap", backbeat},
                        {"open hat", offbeats},
                        {"stab", "-:6 *:2 -:6 *:2"},
                        {"pluck", wheel},
                        {"descant", "8:8 5:4 8 | 10:12 8:4 | 5:8 8:4 10 | 12:8 10"},
                        {"shiver", "*:8 *"},
                        {"pulse", "8:1 8 5 8 8 5 8 8 5 8 8 5 8 5 8 5"},
                        {"war drum", "X..x .... X..x .... | X..x .... X..x ..xx"}},
          .drive = {"clap", "tom", "open hat", "stab"},
          .lift = {"pluck", "descant"},
          .danger = {"shiver", "pulse", "war drum"}};
}

const Score orbit_score(orbit_song);

}  // namespace
}  // namespace pd
