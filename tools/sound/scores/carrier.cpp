#include "instruments.hpp"
#include "song.hpp"

namespace pd {
namespace {

constexpr auto becalmed = "...... ......";
constexpr auto one_stroke = "X..... ......";
constexpr auto gallop = "1:2 1:1 1 1:2 1 1:1 1 8:2";
constexpr auto searchlight = "1:1 5 8 9 10 12 15 12 10 9 8 5";

Section looming() {
  return {"Em Em F Em Em Em F B",
          {{"bass", gallop},
           {"horns", "1:12 | 5:6 8 | 8:12 | 5:12"},
           {"pluck", searchlight},
           {"kick", "X..... X....."},
           {"tom", "..x.x. ..x.xx"},
           {"snare", bars(8, becalmed, becalmed, "o.o.xx xxXxXX")},
           {"crash", bars(8, one_stroke, becalmed, becalmed)},
           {"riser", bars(8, becalmed, becalmed, one_stroke)}}};
}

// It opens as the tune of "moon" does, and then sinks where that one rises.
Section broadside() {
  return {"Em Em F Em Am Em C B",
          {{"lead",
            "B4:4 E5:2 G5:4 F#5:2 | E5:6 B4 | C5:4 F5:2 A5:4 G5:2 | G5:2 F#5 E5 B4:6 |"
            "E5:4 A5:2 C6:4 B5:2 | B5:4 G5:2 E5:6 | G5:4 E5 C5 | D#5:6 F#5"},
           {"stab", "*:2 -:4 *:2 -:2 *"},
           {"bass", gallop},
           {"kick", "X...x. X..... | X...x. X...x."},
           {"snare", bars(8, "...... X....o", "...... X....o", "...o.x X.xxXX")},
           {"hat", "X.xox. X.xox."},
           {"crash", bars(8, one_stroke, becalmed, becalmed)}}};
}

// The tune counts three to the bar against the drums' two.
Section full_glare() {
  return {"C Am Em B C Am F B",
          {{"lead",
            "G5:4 A5 G5 | E5:8 A5:4 | B5:4 G5 E5 | F#5:8 D#5:4 |"
            "G5:4 A5 C6 | C6:4 B5 A5 | A5:4 C6 A5 | B5:12"},
           {"horns", "3:12 | 5 | 3 | 1"},
           {"strings", "*:12"},
           {"pluck", searchlight},
           {"bass", "1:2 1 8 1 1 5"},
           {"kick", "X...x. X...x."},
           {"snare", "...... X....."},
           {"hat", "XoxoXo XoxoXo"},
           {"tom", bars(4, becalmed, becalmed, "..x.x. X.xxXX")},
           {"crash", bars(4, one_stroke, becalmed, becalmed)}}};
}

Section umbra() {
  return {"Em F Em F Am F C B",
          {{"bell",
            "B4:4 E5:2 G5:6 | A5:6 F5 | B4:4 E5:2 B5:6 | C6:6 A5 |"
            "E5:4 A5:2 C6:6 | A5:4 F5 C5 | E5:4 G5 C6 | B5:6 F#5"},
           {"strings", "*:12"},
           {"bass", "1:2 1 -:8"},
           {"kick", "X.x... ......"},
           {"tom", "...... x...o. | ...... x.o.x."},
           {"hat", "x.o.o. x.o.o."},
           {"riser", bars(8, becalmed, becalmed, one_stroke)}}};
}

// The six-eight of "moon", in its key, at a gallop.
Song carrier_song() {
  return {.name = "carrier",
          .beats_per_minute = 140,
          .steps_per_bar = 12,
          .reverb_seconds = 3,
          .parts = {{"lead", saw_lead(), "C4", -1, 0, 0.25, 0.45},
                    {"horns", brass(), "E3", -4.5, 0.2, 0, 0.55, 0.2},
                    {"bell", bell(), "C4", -2, 0.1, 0.35, 0.6},
                    {"strings", strings(), "F#3", -5.5, 0, 0, 0.6, 0.4},
                    {"stab", stab(), "F#3", -5.5, 0.15, 0.2, 0.4},
                    {"pluck", pluck(), "B2", -7, -0.3, 0.35, 0.3, 0.2},
                    {"bass", growl_bass(), "E1", -2, 0, 0, 0, 0.4},
                    {"kick", kick(), "", -1.5},
                    {"snare", snare(), "", -5, 0, 0, 0.55},
                    {"tom", tom(), "", -5, -0.2, 0, 0.55},
                    {"hat", hat(), "", -15, 0.35, 0, 0.2},
                    {"crash", crash(), "", -13, -0.3, 0, 0.5},
                    {"riser", riser(180.0 / 140), "", -14, 0, 0, 0.7},
                    {"descant", singers(), "B3", -5, 0, 0.25, 0.4},
                    {"shiver", shiver(), "G3", -6, 0, 0, 0.3, 0.2},
                    {"pulse", spiccato(), "E2", -5, 0, 0, 0.15},
                    {"war drum", war_drum(), "", -4.5, 0, 0, 0.4}},
          .sections = {looming(), broadside(), full_glare(), umbra(),
                       with(broadside(), {{"pluck", searchlight}, {"horns", "5:12 | 3"}}),
                       with(full_glare(), {{"bell", "8:4 5 3 | 5:6 8"}})},
          .elsewhere = {{"snare", "...... X....o"},
                        {"stab", "*:2 -:4 *:2 -:4"},
                        {"pluck", searchlight},
                        {"descant", "8:12 | 10:6 12 | 10:8 8:4 | 5:6 8"},
                        {"shiver", "*:12"},
                        {"pulse", "8:1 8 8 5 8 5 8 8 8 5 8 5"},
                        {"war drum", "X...x. X..... | X...x. X.x.x."}},
          .drive = {"snare", "tom", "stab"},
          .lift = {"pluck", "descant"},
          .danger = {"shiver", "pulse", "war drum"}};
}

const Score carrier_score(carrier_song);

}  // namespace
}  // namespace pd
