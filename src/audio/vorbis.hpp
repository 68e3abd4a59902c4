#pragma once

#include <cstddef>
#include <span>
#include <string_view>

struct stb_vorbis;

namespace pd {

// Decodes one Ogg Vorbis stream, a little at a time.
class VorbisStream {
 public:
  // `bytes` must outlive this. It is false unless they hold that many channels at that rate.
  VorbisStream(std::string_view bytes, int channels, unsigned rate);
  ~VorbisStream();
  VorbisStream(const VorbisStream&) = delete;
  VorbisStream& operator=(const VorbisStream&) = delete;

  explicit operator bool() const { return frames_ > 0; }
  std::size_t frames() const { return frames_; }

  // What follows `start` in the comment that begins so, or nothing.
  std::string_view comment(std::string_view start) const;

  // The next samples, interleaved, and silence past the end.
  void read(std::span<float> samples);
  void rewind();

 private:
  stb_vorbis* decoder_;
  int channels_;
  std::size_t frames_ = 0;
};

}  // namespace pd
