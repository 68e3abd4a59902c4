#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "audio/music_layers.hpp"
#include "audio/vorbis.hpp"

namespace pd {

// Plays a piece in a loop, decoding as it goes. Its file is a chain of equally long Vorbis streams:
// the base in stereo, whose comment BARS= counts the bars, and then each layer in mono at half
// the rate.
class MusicStream {
 public:
  // False if the file is missing or damaged, and then it must not be read.
  explicit MusicStream(const std::string& path);

  explicit operator bool() const { return bars_ > 0; }
  std::size_t frames() const { return base_->frames(); }

  // The next samples, interleaved. A layer that is wanted comes in at the next bar. It fades at the
  // first bar line after a whole bar without being wanted, so that it cannot flicker.
  void read(std::span<float> samples, MusicLayers wanted);

 private:
  struct Layer {
    std::optional<VorbisStream> stream;
    float gain = 0;
    std::array<float, 6> latest{};  // samples, of which the third is being heard
  };

  void begin_bar(MusicLayers wanted);
  void add_layer(std::size_t index, std::span<float> samples);

  std::string bytes_;
  std::optional<VorbisStream> base_;
  std::array<Layer, music_layer_count> layers_;
  std::size_t bars_ = 0;
  std::size_t bars_begun_ = 0;
  std::size_t position_ = 0;  // in frames
  std::size_t bar_end_ = 0;
  MusicLayers playing_;
  MusicLayers wanted_in_bar_;
};

}  // namespace pd
