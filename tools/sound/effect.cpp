#include "effect.hpp"

#include <sstream>
#include <stdexcept>
#include <string>

#include "notation.hpp"
#include "studio.hpp"

namespace pd {
namespace {

constexpr double room_seconds = 1.2;
constexpr double tail_decibels = -42;  // below the peak; the rest is lost under the music

Layers single(double hz, double seconds, const Patch& patch) {
  return {{.seconds = seconds, .pitch = hz, .patch = patch}};
}

void fold_to_mono(Track& track) {
  for (Frame& frame : track) frame.left = frame.right = (frame.left + frame.right) / 2;
}

// Cuts the inaudible end and fades what is left of it, so that no sound stops with a click.
void trim(Track& track) {
  const double floor = peak_of(track) * gain_of(tail_decibels);
  while (std::abs(track.back().left) < floor) track.pop_back();
  const std::size_t fade = track.size() / 8;
  for (std::size_t from_end = 0; from_end < fade; ++from_end) {
    Frame& frame = track[track.size() - 1 - from_end];
    frame = frame * (static_cast<double>(from_end) / static_cast<double>(fade));
  }
}

}  // namespace

Track render(const Effect& effect) {
  Layers layers;
  for (const Layers& piece : effect.pieces) layers.insert(layers.end(), piece.begin(), piece.end());
  Track track = render(layers);
  track.resize(track.size() + frames_in(2 * room_seconds));
  mix_into(track, reverberation_of(track, room_seconds), effect.reverb);
  cut_below(track, 35);
  fold_to_mono(track);
  trim(track);
  amplify(track, gain_of(effect.decibels - burst_loudness(track)));
  if (peak_of(track) >= 1) throw std::invalid_argument("it would clip at this loudness");
  return track;
}

Layers thump(double hz, double seconds) {
  return single(hz, seconds, {.envelope = {0.001, seconds}, .bend = {2, seconds / 4}, .drive = 2});
}

Layers blast(double hz, double seconds) {
  // A narrower band of noise has less power, which the gain makes up.
  return std::sqrt(1500 / hz) * single(1, seconds,
                                       {.wave = Wave::noise,
                                        .envelope = {0.002, seconds},
                                        .tone = {Pass::low, hz, 0.9, {2.3, seconds / 2}},
                                        .drive = 2.5});
}

Layers whoosh(double from_hz, double to_hz, double seconds) {
  return single(1, seconds,
                {.wave = Wave::noise,
                 .envelope = {seconds / 4, seconds},
                 .tone = {Pass::band, to_hz, 2.5, {std::log2(from_hz / to_hz), seconds}},
                 .drive = 4});
}

Layers sparks(double per_second, double hz, double seconds) {
  return single(per_second, seconds,
                {.wave = Wave::crackle,
                 .envelope = {0.01, 1.5 * seconds, 0, 0.1},
                 .tone = {Pass::band, hz, 2},
                 .drive = 2});
}

Layers ring(double hz, double ratio, double seconds) {
  return single(hz, seconds, {.envelope = {0.001, seconds}, .overtones = {ratio, 1.6, seconds}});
}

Layers slide(Wave wave, double from_hz, double to_hz, double seconds) {
  const Sweep sweep{std::log2(from_hz / to_hz), seconds};
  return single(to_hz, seconds,
                {.wave = wave,
                 .envelope = {0.003, 2 * seconds},
                 .bend = sweep,
                 .tone = {Pass::low, 4 * to_hz, 1.2, sweep}});
}

Layers beep(double hz, double seconds) {
  return single(
      hz, seconds,
      {.wave = Wave::square, .envelope = {0.003, 1, 1, 0.04}, .tone = {Pass::low, 1500 + hz}});
}

Layers power_down(double from_hz, double seconds) {
  return {{.seconds = seconds,
           .pitch = 35,
           .patch = {.wave = Wave::saw,
                     .envelope = {0.005, 3 * seconds, 0, 0.2},
                     .bend = {std::log2(from_hz / 35), 2 * seconds},
                     .tone = {Pass::low, 200, 3, {4.5, 2.5 * seconds}},
                     .tremolo = {17, 0.7},
                     .drive = 2}}};
}

Layers tune(const Layers& instrument, std::string_view notes, double spacing, double seconds) {
  Layers layers;
  std::istringstream names{std::string(notes)};
  double at = 0;
  for (std::string name; names >> name; at += spacing) {
    for (Layer layer : after(at, instrument)) {
      layer.pitch *= hz_of(key_named(name));
      if (layer.seconds == 0) layer.seconds = seconds;
      layers.push_back(layer);
    }
  }
  return layers;
}

std::vector<Effect> joined(std::initializer_list<std::vector<Effect>> groups) {
  std::vector<Effect> effects;
  for (const auto& group : groups) effects.insert(effects.end(), group.begin(), group.end());
  return effects;
}

Layers repeated(int count, double spacing, const Layers& layers) {
  Layers all;
  for (int turn = 0; turn < count; ++turn) {
    for (const Layer& layer : after(turn * spacing, layers)) all.push_back(layer);
  }
  return all;
}

Layers after(double seconds, Layers layers) {
  for (Layer& layer : layers) layer.at += seconds;
  return layers;
}

Layers operator*(double gain, Layers layers) {
  for (Layer& layer : layers) layer.gain *= gain;
  return layers;
}

}  // namespace pd
