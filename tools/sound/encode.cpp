#include "encode.hpp"

#include <vorbis/vorbisenc.h>

#include <algorithm>
#include <cstdint>
#include <span>
#include <stdexcept>

namespace pd {
namespace {

constexpr float vorbis_quality = 0.35F;  // about 115 kbit/s, which leaves room in the 8 MB
constexpr std::size_t frames_per_write = 4096;

std::string little_endian(std::uint64_t value, int bytes) {
  std::string text;
  for (int byte = 0; byte < bytes; ++byte) text.push_back(static_cast<char>(value >> (8 * byte)));
  return text;
}

std::string chunk(const std::string& name, const std::string& content) {
  return name + little_endian(content.size(), 4) + content;
}

class VorbisEncoder {
 public:
  VorbisEncoder() {
    vorbis_info_init(&info_);
    if (vorbis_encode_init_vbr(&info_, 2, frames_per_second, vorbis_quality) != 0) {
      throw std::runtime_error("libvorbis refused the format");
    }
    vorbis_analysis_init(&state_, &info_);
    vorbis_block_init(&state_, &block_);
    ogg_stream_init(&stream_, 1);  // a fixed serial number keeps the bytes the same
    write_headers();
  }

  ~VorbisEncoder() {
    ogg_stream_clear(&stream_);
    vorbis_block_clear(&block_);
    vorbis_dsp_clear(&state_);
    vorbis_info_clear(&info_);
  }

  VorbisEncoder(const VorbisEncoder&) = delete;
  VorbisEncoder& operator=(const VorbisEncoder&) = delete;

  // No frames ends the stream.
  void write(std::span<const Frame> frames) {
    const int count = static_cast<int>(frames.size());
    float** sides = vorbis_analysis_buffer(&state_, count);
    for (int at = 0; at < count; ++at) {
      sides[0][at] = frames[at].left;
      sides[1][at] = frames[at].right;
    }
    vorbis_analysis_wrote(&state_, count);
    while (vorbis_analysis_blockout(&state_, &block_) == 1) {
      vorbis_analysis(&block_, nullptr);
      vorbis_bitrate_addblock(&block_);
      ogg_packet packet;
      while (vorbis_bitrate_flushpacket(&state_, &packet) == 1) {
        ogg_stream_packetin(&stream_, &packet);
      }
      take_pages(ogg_stream_pageout);
    }
  }

  const std::string& bytes() const { return bytes_; }

 private:
  void write_headers() {
    vorbis_comment comment;
    vorbis_comment_init(&comment);
    ogg_packet identity;
    ogg_packet comments;
    ogg_packet codebooks;
    vorbis_analysis_headerout(&state_, &comment, &identity, &comments, &codebooks);
    for (ogg_packet* packet : {&identity, &comments, &codebooks}) {
      ogg_stream_packetin(&stream_, packet);
    }
    take_pages(ogg_stream_flush);
    vorbis_comment_clear(&comment);
  }

  void take_pages(int (*next_page)(ogg_stream_state*, ogg_page*)) {
    ogg_page page;
    while (next_page(&stream_, &page) != 0) {
      bytes_.append(page.header, page.header + page.header_len);
      bytes_.append(page.body, page.body + page.body_len);
    }
  }

  vorbis_info info_{};
  vorbis_dsp_state state_{};
  vorbis_block block_{};
  ogg_stream_state stream_{};
  std::string bytes_;
};

}  // namespace

std::string mono_wav(const Track& track) {
  constexpr int pcm = 1;
  constexpr int channels = 1;
  constexpr int bytes_per_frame = 2;
  const std::string format =
      little_endian(pcm, 2) + little_endian(channels, 2) + little_endian(frames_per_second, 4) +
      little_endian(frames_per_second * bytes_per_frame, 4) + little_endian(bytes_per_frame, 2) +
      little_endian(8 * bytes_per_frame, 2);
  std::string samples;
  for (const Frame frame : track) {
    samples += little_endian(std::lround(frame.left * INT16_MAX), bytes_per_frame);
  }
  return chunk("RIFF", "WAVE" + chunk("fmt ", format) + chunk("data", samples));
}

std::string stereo_vorbis(const Track& track) {
  VorbisEncoder encoder;
  for (std::size_t at = 0; at < track.size(); at += frames_per_write) {
    encoder.write(std::span(track).subspan(at, std::min(frames_per_write, track.size() - at)));
  }
  encoder.write({});
  return encoder.bytes();
}

}  // namespace pd
