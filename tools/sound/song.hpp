#pragma once

#include <array>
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

// The Vorbis quality of a piece's base. Only the title is heard without a fight over it.
inline constexpr float title_music_quality = 0.3F;
inline constexpr float fight_music_quality = 0.0F;

using PartNames = std::vector<std::string_view>;

struct Song {
  std::string_view name;
  double beats_per_minute = 120;  // a beat is four steps
  int steps_per_bar = 16;
  double reverb_seconds = 2.5;
  float quality = fight_music_quality;
  std::vector<Part> parts;
  std::vector<Section> sections;
  std::vector<Line> elsewhere;  // what a part plays in the sections that give it no line

  // The parts of each layer that the game brings in. The rest are the base, which always plays.
  PartNames drive;
  PartNames lift;
  PartNames danger;
};

// `section` with more players.
Section with(Section section, const std::vector<Line>& lines);

// A drum's line of `count` bars: `first`, then `usual` again and again, then `last`.
std::string bars(int count, std::string_view first, std::string_view usual, std::string_view last);

int bars_in(const Song& song);

// One turn of the loop, mastered so that the sum is right: the base in stereo, and then drive, lift
// and danger in mono. The number of frames is even.
using Stems = std::array<Track, 4>;
Stems render(const Song& song);

// Each file in scores/ defines one of these, which adds its song to the list.
struct Score {
  explicit Score(Song (*write)()) { all().push_back(write); }

  static std::vector<Song (*)()>& all() {
    static std::vector<Song (*)()> scores;
    return scores;
  }
};

}  // namespace pd
