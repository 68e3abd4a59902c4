#include "notation.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <stdexcept>
#include <string>

namespace pd {
namespace {

[[noreturn]] void refuse(std::string_view text, const std::string& cause) {
  throw std::invalid_argument('"' + std::string(text) + "\" " + cause);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (!text.empty()) {
    const std::size_t length = std::min(text.find(separator), text.size());
    if (length > 0) pieces.push_back(text.substr(0, length));
    text.remove_prefix(std::min(length + 1, text.size()));
  }
  return pieces;
}

int number_in(std::string_view text) {
  int number = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data(), end, number).ptr != end || number < 1) {
    refuse(text, "is not a positive number");
  }
  return number;
}

// Takes a letter and any sharp or flat from the front of `name`.
int take_semitones(std::string_view& name) {
  constexpr std::string_view keyboard = "C D EF G A B";
  const std::size_t letter = name.empty() ? std::string_view::npos : keyboard.find(name[0]);
  if (letter == std::string_view::npos) refuse(name, "is not a note");
  name.remove_prefix(1);
  const int accidental = name.starts_with('#') ? 1 : name.starts_with('b') ? -1 : 0;
  if (accidental != 0) name.remove_prefix(1);
  return static_cast<int>(letter) + accidental;
}

Chord chord_named(std::string_view name) {
  const int root = take_semitones(name);
  if (name.empty()) return {root, 4, 0};
  if (name == "m") return {root, 3, 0};
  if (name == "m7") return {root, 3, 10};
  if (name == "maj7") return {root, 4, 11};
  if (name == "sus") return {root, 5, 0};
  refuse(name, "is not a kind of chord");
}

int key_from(int lowest_key, int semitones) {
  return lowest_key + ((semitones - lowest_key) % 12 + 12) % 12;
}

int semitones_of_degree(const Chord& chord, int degree) {
  const std::array scale{0, 2, chord.third, 5, 7, 9, chord.seventh > 0 ? chord.seventh : 12};
  return scale.at((degree - 1) % 7) + 12 * ((degree - 1) / 7);
}

std::vector<int> keys_of(std::string_view word, const Chord& chord, int lowest_key) {
  if (word == "-") return {};
  if (word == "*") {
    std::vector<int> keys;
    for (const int interval : {0, chord.third, 7}) {
      keys.push_back(key_from(lowest_key, chord.root + interval));
    }
    // The seventh goes on top, where it cannot rub against the root a semitone away.
    if (chord.seventh > 0) keys.push_back(keys[0] + chord.seventh);
    return keys;
  }
  if (word.find_first_of("ABCDEFG") == 0) return {key_named(word)};
  return {key_from(lowest_key, chord.root) + semitones_of_degree(chord, number_in(word))};
}

// Calls `read_bar(text, first_step)`, which returns the steps it read, for each bar of a section.
template <typename ReadBar>
void for_each_bar(std::string_view text, const Harmony& harmony, ReadBar read_bar) {
  const std::vector<std::string_view> bars = split(text, '|');
  const std::size_t count = harmony.chords.size() / harmony.steps_per_bar;
  if (bars.empty() || count % bars.size() != 0) refuse(text, "does not fit its section");
  for (std::size_t index = 0; index < count; ++index) {
    const std::string_view bar = bars[index % bars.size()];
    const int steps = read_bar(bar, static_cast<int>(index) * harmony.steps_per_bar);
    if (steps != harmony.steps_per_bar) refuse(bar, "has " + std::to_string(steps) + " steps");
  }
}

}  // namespace

int key_named(std::string_view name) {
  const int semitones = take_semitones(name);
  return 12 * (number_in(name) + 1) + semitones;
}

double hz_of(int key) {
  return 440 * std::exp2((key - 69) / 12.0);
}

Harmony read_chords(std::string_view text, int steps_per_bar) {
  Harmony harmony{steps_per_bar, {}};
  for (const std::string_view bar : split(text, ' ')) {
    const std::vector<std::string_view> names = split(bar, ',');
    for (int step = 0; step < steps_per_bar; ++step) {
      harmony.chords.push_back(chord_named(names.at(step * names.size() / steps_per_bar)));
    }
  }
  return harmony;
}

std::vector<Note> read_notes(std::string_view text, const Harmony& harmony, int lowest_key) {
  std::vector<Note> notes;
  int steps = 1;
  for_each_bar(text, harmony, [&](std::string_view bar, int first_step) {
    int step = first_step;
    for (const std::string_view word : split(bar, ' ')) {
      const std::size_t colon = word.find(':');
      if (colon != std::string_view::npos) steps = number_in(word.substr(colon + 1));
      const Chord& chord = harmony.chords[step % harmony.chords.size()];
      const double strength = step % 2 == 0 ? 1 : 0.75;  // lighter between the eighths
      for (const int key : keys_of(word.substr(0, colon), chord, lowest_key)) {
        notes.push_back({step, steps, key, strength});
      }
      step += steps;
    }
    return step - first_step;
  });
  return notes;
}

std::vector<Note> read_drum(std::string_view text, const Harmony& harmony) {
  constexpr std::string_view marks = ".oxX";
  constexpr std::array strengths{0.0, 0.3, 0.6, 1.0};
  std::vector<Note> notes;
  for_each_bar(text, harmony, [&](std::string_view bar, int first_step) {
    int step = first_step;
    for (const char mark : bar) {
      if (mark == ' ') continue;
      const std::size_t force = marks.find(mark);
      if (force == std::string_view::npos) refuse(bar, "has a mark that is not one of .oxX");
      if (force > 0) notes.push_back({.step = step, .strength = strengths[force]});
      ++step;
    }
    return step - first_step;
  });
  return notes;
}

}  // namespace pd
