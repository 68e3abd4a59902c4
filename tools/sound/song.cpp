#include "song.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "notation.hpp"
#include "studio.hpp"

namespace pd {
namespace {

constexpr double song_decibels = -16;      // every piece is equally loud
constexpr double ceiling_decibels = -2.5;  // Vorbis adds a little to the peaks
constexpr double held_fraction = 0.9;      // of a note's written length, so that repeats are heard
constexpr int echo_steps = 3;              // a dotted eighth falls between the notes

// The file starts this far before the first beat, which the game's fade-in would otherwise blunt.
constexpr double lead_in_seconds = 0.06;

double seconds_in(const Song& song, int steps) {
  return steps * 15 / song.beats_per_minute;
}

int length_in_steps(const Song& song) {
  std::size_t steps = 0;
  for (const Section& section : song.sections) {
    steps += read_chords(section.chords, song.steps_per_bar).chords.size();
  }
  return static_cast<int>(steps);
}

const Part& part_named(const Song& song, std::string_view name) {
  for (const Part& part : song.parts) {
    if (part.name == name) return part;
  }
  throw std::invalid_argument("there is no part named " + std::string(name));
}

std::vector<Note> notes_of(const Song& song, const Part& part) {
  std::vector<Note> notes;
  int first_step = 0;
  for (const Section& section : song.sections) {
    const Harmony harmony = read_chords(section.chords, song.steps_per_bar);
    for (const Line& line : section.lines) {
      if (&part_named(song, line.part) != &part) continue;
      for (Note note : part.lowest.empty()
                           ? read_drum(line.text, harmony)
                           : read_notes(line.text, harmony, key_named(part.lowest))) {
        note.step += first_step;
        notes.push_back(note);
      }
    }
    first_step += static_cast<int>(harmony.chords.size());
  }
  if (notes.empty()) throw std::invalid_argument(std::string(part.name) + " never plays");
  return notes;
}

Track perform(const Song& song, const Part& part, std::size_t frames) {
  Track track(frames);
  std::map<std::pair<int, int>, Track> takes;
  for (const Note& note : notes_of(song, part)) {
    Track& take = takes[{note.key, note.steps}];
    if (take.empty()) {
      const double hz = part.lowest.empty() ? 1 : hz_of(note.key);
      take = render(part.instrument, hz, seconds_in(song, note.steps) * held_fraction);
    }
    mix_into(track, take, note.strength, frames_in(seconds_in(song, note.step)));
  }
  return track;
}

// From 0 to 1: a quick dip at each kick and a recovery over most of a beat.
std::vector<double> kick_dips(const Song& song, std::size_t frames) {
  const std::size_t length = frames_in(seconds_in(song, 3));
  std::vector<double> dips(frames);
  for (const Note& kick : notes_of(song, part_named(song, "kick"))) {
    const std::size_t start = frames_in(seconds_in(song, kick.step));
    for (std::size_t at = 0; at < length; ++at) {
      const double progress = static_cast<double>(at) / static_cast<double>(length);
      double& dip = dips[(start + at) % frames];
      dip = std::max(dip, kick.strength * std::min(progress * 60, (1 - progress) * (1 - progress)));
    }
  }
  return dips;
}

void place(Track& track, const Part& part, const std::vector<double>& dips) {
  const double left = std::sqrt(1 - part.pan);
  const double right = std::sqrt(1 + part.pan);
  for (std::size_t at = 0; at < track.size(); ++at) {
    track[at] =
        frame_of(track[at].left * left, track[at].right * right) * (1 - part.pump * dips[at]);
  }
  amplify(track, gain_of(part.decibels - sustained_loudness(track)));
}

void master(Track& mix) {
  cut_below(mix, 30);
  amplify(mix, gain_of(song_decibels - sustained_loudness(mix)));
  limit(mix, gain_of(ceiling_decibels));
}

}  // namespace

Section with(Section section, const std::vector<Line>& lines) {
  section.lines.insert(section.lines.end(), lines.begin(), lines.end());
  return section;
}

std::string bars(int count, std::string_view first, std::string_view usual, std::string_view last) {
  std::string text(first);
  for (int bar = 2; bar < count; ++bar) text.append("|").append(usual);
  return text.append("|").append(last);
}

Track render(const Song& song) {
  const std::size_t frames = frames_in(seconds_in(song, length_in_steps(song)));
  const std::vector<double> dips = kick_dips(song, frames);
  Track mix(frames);
  Track to_echo(frames);
  Track to_reverb(frames);
  for (const Part& part : song.parts) {
    Track track = perform(song, part, frames);
    place(track, part, dips);
    mix_into(mix, track);
    mix_into(to_echo, track, part.echo);
    mix_into(to_reverb, track, part.reverb);
  }
  const Track echoes = echoes_of(to_echo, seconds_in(song, echo_steps), 0.4);
  mix_into(mix, echoes);
  mix_into(to_reverb, echoes, 0.4);
  mix_into(mix, reverberation_of(to_reverb, song.reverb_seconds));
  master(mix);
  const auto lead_in = static_cast<std::ptrdiff_t>(frames_in(lead_in_seconds));
  std::rotate(mix.begin(), mix.end() - lead_in, mix.end());
  return mix;
}

}  // namespace pd
