#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "patch.hpp"

namespace pd {

// One player, and its place in the mix.
struct Part {
  std::string_view name;
  Layers instrument;
  std::string_view lowest;  // where its chords and figures lie; empty for a drum
  double decibels = 0;      // its loudness while playing, against the other parts
  double pan = 0;
  double echo = 0;
  double reverb = 0;
  double pump = 0;  // how far it dips under each beat of the part named "kick"
};

struct Line {
  std::string_view part;
  std::string text;  // see notation.hpp
};

struct Section {
  std::string_view chords;
  std::vector<Line> lines;
};

// Vorbis qualities. A boss's piece is only heard under a fight, so it can be smaller.
inline constexpr float music_quality = 0.35F;
inline constexpr float boss_music_quality = 0.1F;

struct Song {
  std::string_view name;
  double beats_per_minute = 120;  // a beat is four steps
  int steps_per_bar = 16;
  double reverb_seconds = 2.5;
  float quality = music_quality;
  std::vector<Part> parts;
  std::vector<Section> sections;
};

// `section` with more players.
Section with(Section section, const std::vector<Line>& lines);

// A drum's line of `count` bars: `first`, then `usual` again and again, then `last`.
std::string bars(int count, std::string_view first, std::string_view usual, std::string_view last);

// One turn of the loop, mixed and mastered.
Track render(const Song& song);

// Each file in scores/ defines one of these, which adds its song to the list.
struct Score {
  explicit Score(Song (*write)()) { all().push_back(write); }

  static std::vector<Song (*)()>& all() {
    static std::vector<Song (*)()> scores;
    return scores;
  }
};

}  // namespace pd
