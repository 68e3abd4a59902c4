#include "audio/vorbis.hpp"

#include <algorithm>

#define STB_VORBIS_HEADER_ONLY
#include <stb_vorbis_any.h>

namespace pd {

VorbisStream::VorbisStream(std::string_view bytes, int channels, unsigned rate)
    : decoder_(stb_vorbis_open_memory(reinterpret_cast<const unsigned char*>(bytes.data()),
                                      static_cast<int>(bytes.size()), nullptr, nullptr)),
      channels_(channels) {
  if (decoder_ == nullptr) return;
  const stb_vorbis_info info = stb_vorbis_get_info(decoder_);
  if (info.channels != channels || info.sample_rate != rate) return;
  frames_ = stb_vorbis_stream_length_in_samples(decoder_);
}

VorbisStream::~VorbisStream() {
  stb_vorbis_close(decoder_);
}

std::string_view VorbisStream::comment(std::string_view start) const {
  const stb_vorbis_comment comments = stb_vorbis_get_comment(decoder_);
  for (const std::string_view text :
       std::span(comments.comment_list, comments.comment_list_length)) {
    if (text.starts_with(start)) return text.substr(start.size());
  }
  return {};
}

void VorbisStream::read(std::span<float> samples) {
  const int frames = stb_vorbis_get_samples_float_interleaved(decoder_, channels_, samples.data(),
                                                              static_cast<int>(samples.size()));
  std::fill(samples.begin() + frames * channels_, samples.end(), 0.0F);
}

void VorbisStream::rewind() {
  stb_vorbis_seek_start(decoder_);
}

}  // namespace pd
