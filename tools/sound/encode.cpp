#include "encode.hpp"

#include <vorbis/vorbisenc.h>

#include <algorithm>
#include <array>
#include <span>
#include <stdexcept>

#include "studio.hpp"

namespace pd {
namespace {

constexpr float effect_quality = 0.6F;  // keeps a sharp attack from smearing
constexpr std::size_t frames_per_write = 4096;

// A layer is heard only within the whole, whose treble and width come from the base.
constexpr float layer_quality = -0.1F;
constexpr std::array layer_top_kilohertz{8.0, 4.5, 3.2};

struct Encoding {
  int channels = 1;
  int rate = frames_per_second;
  float quality = effect_quality;
  double top_kilohertz = 0;  // 0 leaves it to the quality
  int serial = 1;            // fixed, which keeps the bytes the same
  std::string comment;
};

class VorbisEncoder {
 public:
  explicit VorbisEncoder(Encoding how) {
    vorbis_info_init(&info_);
    if (vorbis_encode_setup_vbr(&info_, how.channels, how.rate, how.quality) != 0 ||
        (how.top_kilohertz > 0 &&
         vorbis_encode_ctl(&info_, OV_ECTL_LOWPASS_SET, &how.top_kilohertz) != 0) ||
        vorbis_encode_setup_init(&info_) != 0) {
      throw std::runtime_error("libvorbis refused the format");
    }
    vorbis_analysis_init(&state_, &info_);
    vorbis_block_init(&state_, &block_);
    ogg_stream_init(&stream_, how.serial);
    write_headers(how.comment);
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
      if (info_.channels == 2) sides[1][at] = frames[at].right;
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
  void write_headers(const std::string& text) {
    vorbis_comment comment;
    vorbis_comment_init(&comment);
    if (!text.empty()) vorbis_comment_add(&comment, text.c_str());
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

std::string vorbis_of(const Track& track, const Encoding& how) {
  VorbisEncoder encoder(how);
  for (std::size_t at = 0; at < track.size(); at += frames_per_write) {
    encoder.write(std::span(track).subspan(at, std::min(frames_per_write, track.size() - at)));
  }
  encoder.write({});
  return encoder.bytes();
}

}  // namespace

std::string mono_vorbis(const Track& track) {
  // Vorbis spreads an attack a little earlier in time. With no room for that, it starts with a
  // step.
  constexpr std::size_t lead_in_frames = 128;
  Track padded(lead_in_frames);
  padded.insert(padded.end(), track.begin(), track.end());
  return vorbis_of(padded, {});
}

std::string layered_vorbis(const Stems& stems, int bars, float base_quality) {
  std::string bytes = vorbis_of(
      stems[0],
      {.channels = 2, .quality = base_quality, .comment = "BARS=" + std::to_string(bars)});
  for (std::size_t stem = 1; stem < stems.size(); ++stem) {
    bytes += vorbis_of(at_half_rate(stems[stem]), {.rate = frames_per_second / 2,
                                                   .quality = layer_quality,
                                                   .top_kilohertz = layer_top_kilohertz[stem - 1],
                                                   .serial = static_cast<int>(stem) + 1});
  }
  return bytes;
}

}  // namespace pd
