#include "song.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "notation.hpp"
#include "studio.hpp"

namespace pd {
namespace {

constexpr double song_decibels = -16;      // every piece is equally loud, with all its layers
constexpr double ceiling_decibels = -2.5;  // Vorbis adds a little to the peaks
constexpr double held_fraction = 0.9;      // of a note's written length, so that repeats are heard
constexpr int echo_steps = 3;              // a dotted eighth falls between the notes

// Drive, lift and danger, against the base.
constexpr std::array layer_decibels{-5.5, -5.5, -4.5};

// The game's bars start this far before their first beats, which its fade-ins would otherwise
// blunt.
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
    const auto is_its = [&](const Line& line) { return &part_named(song, line.part) == &part; };
    const bool has_line = std::any_of(section.lines.begin(), section.lines.end(), is_its);
    for (const Line& line : has_line ? section.lines : song.elsewhere) {
      if (!is_its(line)) continue;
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

std::size_t stem_of(const Song& song, const Part& part) {
  std::size_t stem = 0;
  for (const PartNames* layer : {&song.drive, &song.lift, &song.danger}) {
    ++stem;
    if (layer->empty()) throw std::invalid_argument("a layer has no parts");
    for (const std::string_view name : *layer) {
      if (&part_named(song, name) == &part) return stem;
    }
  }
  return 0;
}

Track mix_stem(const Song& song, std::size_t stem, const std::vector<double>& dips) {
  Track mix(dips.size());
  Track to_echo(dips.size());
  Track to_reverb(dips.size());
  for (const Part& part : song.parts) {
    if (stem_of(song, part) != stem) continue;
    Track track = perform(song, part, dips.size());
    place(track, part, dips);
    mix_into(mix, track);
    mix_into(to_echo, track, part.echo);
    mix_into(to_reverb, track, part.reverb);
  }
  const Track echoes = echoes_of(to_echo, seconds_in(song, echo_steps), 0.4);
  mix_into(mix, echoes);
  mix_into(to_reverb, echoes, 0.4);
  mix_into(mix, reverberation_of(to_reverb, song.reverb_seconds));
  cut_below(mix, 30);
  return mix;
}

void make_layer(Track& track, double decibels) {
  for (Frame& frame : track) frame.left = frame.right = frame.left + frame.right;
  amplify(track, gain_of(decibels - sustained_loudness(track)));
}

void master(Stems& stems) {
  Track whole(stems[0].size());
  for (const Track& stem : stems) mix_into(whole, stem);
  const double gain = gain_of(song_decibels - sustained_loudness(whole));
  const std::vector<double> dips = limiting_gains(whole, gain_of(ceiling_decibels) / gain);
  for (Track& stem : stems) {
    for (std::size_t at = 0; at < stem.size(); ++at) stem[at] = stem[at] * (gain * dips[at]);
  }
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

int bars_in(const Song& song) {
  return length_in_steps(song) / song.steps_per_bar;
}

Stems render(const Song& song) {
  const std::vector<double> dips =
      kick_dips(song, 2 * frames_in(seconds_in(song, length_in_steps(song)) / 2));
  Stems stems;
  for (std::size_t stem = 0; stem < stems.size(); ++stem) {
    stems[stem] = mix_stem(song, stem, dips);
    if (stem > 0) make_layer(stems[stem], sustained_loudness(stems[0]) + layer_decibels[stem - 1]);
  }
  master(stems);
  const auto lead_in = static_cast<std::ptrdiff_t>(frames_in(lead_in_seconds));
  for (Track& stem : stems) std::rotate(stem.begin(), stem.end() - lead_in, stem.end());
  return stems;
}

}  // namespace pd
