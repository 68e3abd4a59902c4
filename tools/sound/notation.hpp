#pragma once

#include <string_view>
#include <vector>

// The scores are text. Time is counted in steps, which are sixteenth notes.
//
//   Chords   "Am F Cmaj7 G,E"    one to a bar, or several joined by commas
//   Melody   "E5:6 D5:2 -:4 C5"  a note or a rest, and its steps (by default the last given)
//   Figure   "1:2 5 8 10 *:8"    degrees of the chord that is sounding; * is the whole chord
//   Drum     "X..o x... X.x."    a step each: loud, medium, soft, rest
//
// Bars are separated by "|" and must be full. A line repeats until its section ends.
// Mistakes throw std::invalid_argument.
namespace pd {

struct Chord {
  int root = 0;  // semitones above C
  int third = 4;
  int seventh = 0;  // 0 for a triad
};

// The chord at each step of a section.
struct Harmony {
  int steps_per_bar = 16;
  std::vector<Chord> chords;
};

struct Note {
  int step = 0;
  int steps = 1;
  int key = 0;  // MIDI: middle C is 60
  double strength = 1;
};

int key_named(std::string_view name);
double hz_of(int key);

Harmony read_chords(std::string_view text, int steps_per_bar);

// Roots and whole chords are placed in the octave that begins at `lowest_key`.
std::vector<Note> read_notes(std::string_view text, const Harmony& harmony, int lowest_key);

std::vector<Note> read_drum(std::string_view text, const Harmony& harmony);

}  // namespace pd
