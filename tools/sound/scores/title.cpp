#include "common_time.hpp"
#include "instruments.hpp"
#include "song.hpp"

namespace pd {
namespace {

constexpr auto ripple = "1:1 5 8 10 12 10 8 5 1 5 8 10 12 10 8 9";

Section dawn() {
  return {"Dm Bb F C",
          {{"bell", "D5:6 A4:2 D5 E5 F5:4 | -:16 | C5:6 A4:2 C5 F5 A5:4 | G5:16"},
           {"strings", "*:16"},
           {"pluck", ripple},
           {"bass", "1:16"},
           {"kick", "X... .... .... ..o."},
           {"tom", bars(4, rest, rest, ".... .... x.x. XxXX")},
           {"crash", bars(4, "x... .... .... ....", rest, rest)},
           {"riser", bars(4, rest, rest, downbeat)}}};
}

Section march(std::string_view chords) {
  return {chords,
          {{"strings", "*:16"},
           {"pluck", ripple},
           {"bass", "1:2 1 1 1 1 1 8 1"},
           {"kick", "X... .... X.x. ...."},
           {"snare", bars(8, backbeat, backbeat, ".... X... ..x. XoxX")},
           {"hat", "x.X. x.X. x.X. x.Xo"},
           {"crash", bars(8, downbeat, rest, rest)}}};
}

Section theme() {
  return with(march("Dm Bb F C Dm Bb Gm A"),
              {{"brass",
                "D5:6 A4:2 D5 E5 F5:4 | F5:6 E5:2 D5:4 Bb4 | C5:6 A4:2 C5 F5 A5:4 | G5:12 E5:2 C5 |"
                "D5:6 A4:2 D5 E5 F5:4 | Bb5:6 A5:2 F5:4 D5 | G5:6 F5:2 E5:4 D5 | E5:8 C#5:4 A4"}});
}

Section ascent() {
  return {"Bb C Am Dm Gm C F A",
          {{"brass",
            "F5:3 G5 A5:2 Bb5:8 | G5:3 A5 Bb5:2 C6:8 | C6:4 A5 E5 G5 | F5:6 E5:2 D5:8 |"
            "D5:3 E5 F5:2 G5:8 | E5:3 F5 G5:2 C6:4 Bb5 | A5:6 G5:2 F5:4 A5 | A5:4 G5 E5 C#5"},
           {"strings", "*:16"},
           {"pluck", "8:1 5 3 8 5 3 10 8 5 10 8 5 12 10 8 5"},
           {"bass", "1:3 1 1:2 1 8 5 1"},
           {"kick", "X... X... X... X..."},
           {"snare", backbeat},
           {"hat", "xoXo xoXo xoXo xoXo"},
           {"tom", bars(8, rest, rest, ".... ..xx X.x. XxXX")},
           {"crash", bars(4, downbeat, rest, rest)},
           {"riser", bars(8, rest, rest, downbeat)}}};
}

Section homecoming() {
  return with(march("Dm Bb F C Dm Bb Gm,A Dm"),
              {{"brass",
                "D5:6 A4:2 D5 E5 F5:4 | F5:6 E5:2 D5:4 Bb4 | C5:6 A4:2 C5 F5 A5:4 | G5:12 E5:2 C5 |"
                "D5:6 A4:2 D5 F5 A5:4 | D6:6 C6:2 Bb5:4 F5 | G5:4 Bb5 A5 E5 | D5:16"},
               {"bell",
                "A5:16 | -:8 F5:2 Bb5 D6:4 | C6:16 | -:4 C6:2 D6 E6:4 C6 |"
                "D6:16 | F6:16 | D6:8 C#6 | D6:4 A5 F5 A5"}});
}

Section dusk() {
  return {"Bbmaj7 C Gm7 Asus,A",
          {{"bell", "F5:6 E5:2 D5:8 | G5:6 F5:2 E5:8 | Bb5:6 A5:2 G5:8 | E5:8 C#5"},
           {"strings", "*:16 | * | * | *:8 *"},
           {"pluck", "1:2 5 8 10 12 10 8 5"},
           {"bass", "1:16"},
           {"hat", "..x. ..x. ..x. ..o."}}};
}

// An anthem in D minor. Its base is a whole band, since the menus have no layers.
Song title_song() {
  return {.name = "title",
          .beats_per_minute = 104,
          .reverb_seconds = 3.2,
          .quality = title_music_quality,
          .parts = {{"brass", brass(), "C4", 0, 0, 0.22, 0.45},
                    {"bell", bell(), "C5", -4, 0.2, 0.35, 0.6},
                    {"strings", strings(), "G3", -4, 0, 0, 0.5, 0.3},
                    {"pluck", pluck(), "F3", -8, -0.25, 0.45, 0.3, 0.2},
                    {"bass", round_bass(), "A1", -2, 0, 0, 0, 0.45},
                    {"kick", kick(), "", -1},
                    {"snare", snare(), "", -4, 0, 0, 0.6},
                    {"tom", tom(), "", -3, -0.2, 0, 0.5},
                    {"hat", hat(), "", -15, 0.3, 0, 0.1},
                    {"crash", crash(), "", -13, -0.3, 0, 0.5},
                    {"riser", riser(240.0 / 104), "", -14, 0, 0, 0.6},
                    {"side drum", clap(), "", -6, 0, 0, 0.4},
                    {"stab", stab(), "F3", -5.5, 0, 0.2, 0.35},
                    {"descant", singers(), "A3", -3.5, 0, 0.25, 0.4},
                    {"shiver", shiver(), "A3", -6, 0, 0, 0.3, 0.2},
                    {"pulse", spiccato(), "F2", -5, 0, 0, 0.15},
                    {"war drum", war_drum(), "", -4.5, 0, 0, 0.4}},
          .sections = {dawn(), theme(), ascent(), homecoming(), dusk()},
          .elsewhere = {{"side drum", "..o. X..o ..o. X.xo"},
                        {"stab", "*:3 * *:2 -:2 * - *"},
                        {"descant", "8:8 10 | 12:8 10:4 8 | 5:8 8 | 10:8 12"},
                        {"shiver", "*:8 *"},
                        {"pulse", "8:1 8 5 8 8 8 5 8 8 8 5 8 8 5 8 5"},
                        {"war drum", "X..x .... X..x .... | X..x .... X..x .x.x"}},
          .drive = {"side drum", "stab"},
          .lift = {"descant"},
          .danger = {"shiver", "pulse", "war drum"}};
}

const Score title_score(title_song);

}  // namespace
}  // namespace pd
