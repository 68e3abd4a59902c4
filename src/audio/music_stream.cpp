#include "audio/music_stream.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>

#include "audio/limiter.hpp"
#include "audio/recordings.hpp"

namespace pd {
namespace {

constexpr std::size_t frames_per_read = 512;

// A bar in the file starts 60 ms before its first beat, so a layer is whole by then.
constexpr float rise_per_frame = 1 / (0.04F * mix_rate);
constexpr float fall_per_frame = 1 / (1.2F * mix_rate);

// Takes the first stream from the front of a chain.
std::string_view take_stream(std::string_view& chain) {
  constexpr std::string_view first_page("OggS\0\2", 6);
  const std::string_view stream = chain.substr(0, chain.find(first_page, 1));
  chain.remove_prefix(stream.size());
  return stream;
}

// Halfway between the middle two, on the curve through all six.
float halfway(const std::array<float, 6>& s) {
  return (150 * (s[2] + s[3]) - 25 * (s[1] + s[4]) + 3 * (s[0] + s[5])) / 256;
}

}  // namespace

MusicStream::MusicStream(const std::string& path) : bytes_(read_recording(path)) {
  std::string_view chain = bytes_;
  if (!base_.emplace(take_stream(chain), 2, mix_rate)) return;
  for (Layer& layer : layers_) {
    if (2 * layer.stream.emplace(take_stream(chain), 1, mix_rate / 2).frames() != frames()) return;
  }
  const std::string_view bars = base_->comment("BARS=");
  std::from_chars(bars.data(), bars.data() + bars.size(), bars_);
  bars_ = std::min(bars_, frames());
}

void MusicStream::read(std::span<float> samples, MusicLayers wanted) {
  while (samples.size() >= 2) {
    if (position_ == bar_end_) begin_bar(wanted);
    wanted_in_bar_ |= wanted;
    const std::size_t count = std::min({samples.size() / 2, bar_end_ - position_, frames_per_read});
    base_->read(samples.first(2 * count));
    for (std::size_t index = 0; index < layers_.size(); ++index) {
      add_layer(index, samples.first(2 * count));
    }
    position_ += count;
    samples = samples.subspan(2 * count);
  }
}

void MusicStream::begin_bar(MusicLayers wanted) {
  if (bars_begun_ == bars_) {
    bars_begun_ = position_ = 0;
    base_->rewind();
    for (Layer& layer : layers_) layer.stream->rewind();
  }
  bar_end_ = static_cast<std::size_t>(std::uint64_t{frames()} * ++bars_begun_ / bars_);
  playing_ = wanted | (playing_ & wanted_in_bar_);
  wanted_in_bar_.reset();
}

// A silent layer is decoded too, which keeps it in step.
void MusicStream::add_layer(std::size_t index, std::span<float> samples) {
  Layer& layer = layers_[index];
  const std::size_t end = position_ + samples.size() / 2;
  std::array<float, frames_per_read / 2> decoded;
  layer.stream->read(std::span(decoded).first((end + 1) / 2 - (position_ + 1) / 2));
  const float* next = decoded.data();
  const float step = playing_[index] ? rise_per_frame : -fall_per_frame;
  for (std::size_t at = 0; at < samples.size(); at += 2) {
    const bool on_sample = (position_ + at / 2) % 2 == 0;
    auto& s = layer.latest;
    if (on_sample) s = {s[1], s[2], s[3], s[4], s[5], *next++};
    layer.gain = std::clamp(layer.gain + step, 0.0F, 1.0F);
    const float sample = layer.gain * (on_sample ? s[2] : halfway(s));
    samples[at] += sample;
    samples[at + 1] += sample;
  }
}

}  // namespace pd
