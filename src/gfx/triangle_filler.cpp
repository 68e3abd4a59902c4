// Highway includes this file again for each set of vector instructions. A lane is one pixel.

#include "gfx/triangle_filler.hpp"

#include <SDL_cpuinfo.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

// SDL cannot ask for these extensions, and nothing here uses them.
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_BMI2_FMA
#define HWY_DISABLE_F16C
#ifdef __MINGW32__  // whose g++ cannot align the stack for wider vectors
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | (HWY_SSE4 - 1))
#else  // a struct cannot hold a vector whose length is not known
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "gfx/triangle_filler.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pd::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<std::int32_t, 16> ints;
constexpr hn::RebindToUnsigned<decltype(ints)> words;
constexpr hn::RebindToFloat<decltype(ints)> floats;
using Ints = hn::Vec<decltype(ints)>;
using Words = hn::Vec<decltype(words)>;
using Floats = hn::Vec<decltype(floats)>;
constexpr int lanes = static_cast<int>(hn::MaxLanes(ints));

constexpr int texel_bits = 8;  // of a place in a texture, after the point
constexpr int full_share = 0x7fff;
constexpr float texel = 1 << texel_bits;
constexpr float level = full_share / 255.0F;
constexpr Pixel opaque = 0xff000000U;

// A word's halves each hold a level from 0 to 255, or a share of one up to `full_share`.
#if HWY_TARGET == HWY_SCALAR  // which cannot split a lane

HWY_INLINE Words between(Words from, Words to, Words shares) {
  const auto half = [&](unsigned shift) {
    const auto part = [shift](Words both) { return static_cast<int>(both.raw >> shift & 0xffffU); };
    const int step = ((part(to) - part(from)) * part(shares) + 0x4000) >> 15;
    return static_cast<std::uint32_t>(part(from) + step) << shift;
  };
  return hn::Set(words, half(0) | half(16));
}

HWY_INLINE Words scaled(Words levels, Words shares) {
  return between(hn::Zero(words), levels, shares);
}

HWY_INLINE Words add_bytes_up_to_full(Words a, Words b) {
  std::uint32_t sum = 0;
  for (unsigned shift = 0; shift < 32; shift += 8) {
    sum |= std::min((a.raw >> shift & 0xffU) + (b.raw >> shift & 0xffU), 0xffU) << shift;
  }
  return hn::Set(words, sum);
}

#else

constexpr hn::Repartition<std::int16_t, decltype(ints)> halves;
constexpr hn::Repartition<std::uint8_t, decltype(ints)> bytes;

HWY_INLINE Words between(Words from, Words to, Words shares) {
  const auto start = hn::BitCast(halves, from);
  const auto gap = hn::BitCast(halves, to) - start;
  return hn::BitCast(words, start + hn::MulFixedPoint15(gap, hn::BitCast(halves, shares)));
}

HWY_INLINE Words scaled(Words levels, Words shares) {
  return hn::BitCast(words,
                     hn::MulFixedPoint15(hn::BitCast(halves, levels), hn::BitCast(halves, shares)));
}

HWY_INLINE Words add_bytes_up_to_full(Words a, Words b) {
  return hn::BitCast(words, hn::SaturatedAdd(hn::BitCast(bytes, a), hn::BitCast(bytes, b)));
}

#endif

HWY_INLINE Words paired(Words low, Words high) {
  return low | hn::ShiftLeft<16>(high);
}

// Pixels with room to multiply their channels.
struct Channels {
  Words blue_red;
  Words green_alpha;
};

HWY_INLINE Channels unpacked(Words pixels) {
  const Words mask = hn::Set(words, 0x00ff00ffU);
  return {pixels & mask, hn::ShiftRight<8>(pixels) & mask};
}

HWY_INLINE Words packed(const Channels& levels) {
  return levels.blue_red | hn::ShiftLeft<8>(levels.green_alpha);
}

HWY_INLINE Channels between(const Channels& from, const Channels& to, Words shares) {
  return {between(from.blue_red, to.blue_red, shares),
          between(from.green_alpha, to.green_alpha, shares)};
}

HWY_INLINE Channels scaled(const Channels& levels, const Channels& shares) {
  return {scaled(levels.blue_red, shares.blue_red), scaled(levels.green_alpha, shares.green_alpha)};
}

HWY_INLINE Words share_of_level(Words levels) {
  return hn::ShiftLeft<7>(levels) + (hn::ShiftRight<1>(levels) & hn::Set(words, 0x007f007fU));
}

// Adding this to a float rounds it, and leaves the whole number in its low bits.
constexpr float rounder = 0x1.8p23F;
constexpr auto rounder_bits = std::bit_cast<std::int32_t>(rounder);

// A value that changes evenly over a triangle, measured from its first corner.
struct Slope {
  float start = 0;  // with the rounder added
  float per_x = 0;
  float per_y = 0;

  float error_at(float x, float y, float wanted) const {
    return std::abs(start - rounder + per_x * x + per_y * y - wanted);
  }

  // It is clamped as an integer, so that even a sliver's infinite slope gives a value in range.
  HWY_INLINE Words at(Floats x, Floats y, int most) const {
    const Floats value =
        hn::Set(floats, start) + (hn::Set(floats, per_y) * y + hn::Set(floats, per_x) * x);
    const Ints least = hn::Set(ints, rounder_bits);
    return hn::BitCast(
        words,
        hn::Clamp(hn::BitCast(ints, value), least, hn::Set(ints, rounder_bits + most)) - least);
  }
};

HWY_INLINE Pixel tint_of(const Vertex& corner) {
  return Pixel{corner.a} << 24U | Pixel{corner.r} << 16U | Pixel{corner.g} << 8U | corner.b;
}

// The texture and the colours of one triangle. It leaves out the work that the triangle does not
// need: a fill has one texel, a line's profile has one row, and light hides nothing.
class Shader {
 public:
  HWY_INLINE Shader(const Image& texture, const Vertex& a, const Vertex& b, const Vertex& c,
                    float area)
      : x_(a.x - 0.5F),
        y_(a.y - 0.5F),
        texels_(texture.pixels.data()),
        width_(texture.width),
        last_u_(((texture.width - 1) << texel_bits) - 1),
        last_v_(((texture.height - 1) << texel_bits) - 1),
        one_tint_(tint_of(a) == tint_of(b) && tint_of(a) == tint_of(c)),
        is_light_((a.a | b.a | c.a) == 0) {
    const float per_area = 1 / area;
    const Slope toward_b{0, (c.y - a.y) * per_area, (a.x - c.x) * per_area};
    const Slope toward_c{0, (a.y - b.y) * per_area, (b.x - a.x) * per_area};
    const auto slope = [&](auto Vertex::*value, float scale, float offset) {
      const float to_b = static_cast<float>(b.*value - a.*value) * scale;
      const float to_c = static_cast<float>(c.*value - a.*value) * scale;
      return Slope{static_cast<float>(a.*value) * scale + offset + rounder,
                   to_b * toward_b.per_x + to_c * toward_c.per_x,
                   to_b * toward_b.per_y + to_c * toward_c.per_y};
    };
    u_ = slope(&Vertex::u, static_cast<float>(texture.width) * texel, -texel / 2);
    v_ = slope(&Vertex::v, static_cast<float>(texture.height) * texel, -texel / 2);
    const bool one_v = a.v == b.v && a.v == c.v;
    const auto first_v = std::bit_cast<std::uint32_t>(v_.start) - rounder_bits;
    one_row_ = one_v && first_v % (1U << texel_bits) == 0 &&
               first_v <= static_cast<std::uint32_t>(last_v_);
    one_texel_ = one_v && a.u == b.u && a.u == c.u;
    if (one_texel_) texel_ = filtered(hn::Zero(floats), hn::Zero(floats));

    const Channels levels = unpacked(hn::Set(words, tint_of(a)));
    tint_ = {share_of_level(levels.blue_red), share_of_level(levels.green_alpha)};
    if (one_tint_) return;
    tints_ = {slope(&Vertex::b, level, 0), slope(&Vertex::r, level, 0), slope(&Vertex::g, level, 0),
              slope(&Vertex::a, level, 0)};
  }

  // Whether the triangle's shading, carried on to another corner, is as good as that corner's own:
  // within a tenth of a pixel, inside the atlas's gutter, and within two levels of colour.
  HWY_INLINE bool reaches(const Vertex& corner, const Vertex& first, int height) const {
    const float x = corner.x - first.x;
    const float y = corner.y - first.y;
    const auto is_placed = [&](const Slope& slope, float share, int texels) {
      const float wanted = share * static_cast<float>(texels) * texel - texel / 2;
      const float per_pixel = std::max(std::abs(slope.per_x), std::abs(slope.per_y));
      return slope.error_at(x, y, wanted) <= 1 + std::min(per_pixel / 10, 0.45F * texel);
    };
    if (!is_placed(u_, corner.u, width_) || !is_placed(v_, corner.v, height)) return false;
    if (one_tint_) return tint_of(corner) == tint_of(first);
    const auto error = [&](std::size_t channel, float wanted) {
      return tints_[channel].error_at(x, y, wanted * level);
    };
    return std::max({error(0, corner.b), error(1, corner.r), error(2, corner.g),
                     error(3, corner.a)}) <= 2 * level;
  }

  // What the pixels in these columns and rows become.
  HWY_INLINE Words over(Words under, Floats columns, Floats rows) const {
    const Floats x = columns - hn::Set(floats, x_);
    const Floats y = rows - hn::Set(floats, y_);
    const Channels paint =
        scaled(one_texel_ ? texel_ : filtered(x, y), one_tint_ ? tint_ : tint(x, y));
    if (!is_light_) {
      const Words alpha = hn::ShiftRight<16>(paint.green_alpha);
      const Words kept = hn::Set(words, full_share) - share_of_level(alpha);
      under = packed(scaled(unpacked(under), {paired(kept, kept), paired(kept, kept)}));
    }
    return add_bytes_up_to_full(under, packed(paint)) | hn::Set(words, opaque);
  }

 private:
  HWY_INLINE Channels tint(Floats x, Floats y) const {
    return {paired(tints_[0].at(x, y, full_share), tints_[1].at(x, y, full_share)),
            paired(tints_[2].at(x, y, full_share), tints_[3].at(x, y, full_share))};
  }

  static HWY_INLINE Words fraction_of(Words place) {
    const Words share = hn::ShiftLeft<15 - texel_bits>(place) & hn::Set(words, full_share);
    return paired(share, share);
  }

  static HWY_INLINE Channels along_row(const Pixel* texels, Ints index, Words across) {
    return between(unpacked(hn::GatherIndex(words, texels, index)),
                   unpacked(hn::GatherIndex(words, texels + 1, index)), across);
  }

  // Beyond the centres of the outer texels, they go on.
  HWY_INLINE Channels filtered(Floats x, Floats y) const {
    const Words u = u_.at(x, y, last_u_);
    const Words v = v_.at(x, y, last_v_);
    const Ints index = hn::BitCast(ints, hn::ShiftRight<texel_bits>(v)) * hn::Set(ints, width_) +
                       hn::BitCast(ints, hn::ShiftRight<texel_bits>(u));
    const Channels upper = along_row(texels_, index, fraction_of(u));
    if (one_row_) return upper;
    return between(upper, along_row(texels_ + width_, index, fraction_of(u)), fraction_of(v));
  }

  Channels texel_{hn::Zero(words), hn::Zero(words)};
  Channels tint_{hn::Zero(words), hn::Zero(words)};
  float x_;
  float y_;
  const Pixel* texels_;
  int width_;
  int last_u_;
  int last_v_;
  Slope u_;
  Slope v_;
  std::array<Slope, 4> tints_;  // in the order of Channels
  bool one_tint_;
  bool is_light_;
  bool one_row_ = false;
  bool one_texel_ = false;
};

// The ends of rows, too short to fill a vector, gathered until they do. A thin or small triangle
// has nothing else, and would leave most lanes idle if it went row by row.
class LoosePixels {
 public:
  // Fewer than a vector's worth, from this column on.
  HWY_INLINE void add(int row, int column, int count) {
    hn::StoreU(hn::Iota(ints, 0) + hn::Set(ints, row << 16 | column), ints, &places_[count_]);
    count_ += count;
  }

  HWY_INLINE bool has_room_for_more_rows() const { return count_ + (lanes + 1) * lanes <= room; }

  HWY_INLINE void shade(const PixelRows& target, const Shader& shader) {
    if (count_ == 0) return;
    // Spare lanes repeat the last pixel.
    hn::StoreU(hn::Set(ints, places_[count_ - 1]), ints, &places_[count_]);
    for (int first = 0; first < count_; first += lanes) {
      const Ints places = hn::LoadU(ints, &places_[first]);
      const Ints rows = hn::ShiftRight<16>(places);
      const Ints columns = places & hn::Set(ints, 0xffff);
      const Ints index = rows * hn::Set(ints, target.pitch) + columns;
      hn::ScatterIndex(shader.over(hn::GatherIndex(words, target.pixels, index),
                                   hn::ConvertTo(floats, columns), hn::ConvertTo(floats, rows)),
                       words, target.pixels, index);
    }
    count_ = 0;
  }

 private:
  static constexpr int room = 1024;

  std::array<std::int32_t, room> places_;
  int count_ = 0;
};

// Neighbours compute a shared edge alike, so no pixel is missed or filled twice.
class Edge {
 public:
  HWY_INLINE Edge(const Vertex& one, const Vertex& other)
      : top_(std::min(one.y, other.y)),
        bottom_(std::max(one.y, other.y)),
        x_((one.y < other.y ? &one : &other)->x),
        per_y_(bottom_ - top_ > 1e-9F ? (other.x - one.x) / (other.y - one.y) : 0) {}

  // Widens the span of each row that it crosses.
  HWY_INLINE void widen(Floats y, Floats& left, Floats& right) const {
    const auto crosses = hn::And(y >= hn::Set(floats, top_), y < hn::Set(floats, bottom_));
    const Floats x = hn::Set(floats, x_) + hn::Set(floats, per_y_) * (y - hn::Set(floats, top_));
    left = hn::IfThenElse(crosses, hn::Min(left, x), left);
    right = hn::IfThenElse(crosses, hn::Max(right, x), right);
  }

 private:
  float top_;
  float bottom_;
  float x_;  // at the top
  float per_y_;
};

// The first column of the clip whose centre is at or past `edge`.
HWY_INLINE Ints column_from(Floats edge, const PixelBox& clip) {
  return hn::Clamp(hn::ConvertTo(ints, hn::Ceil(edge - hn::Set(floats, 0.5F))),
                   hn::Set(ints, clip.x), hn::Set(ints, clip.x + clip.width));
}

HWY_INLINE int row_from(float edge, const PixelBox& clip) {
  return static_cast<int>(std::ceil(std::min(std::max(static_cast<float>(clip.y), edge - 0.5F),
                                             static_cast<float>(clip.y + clip.height))));
}

// Twice the area, with the sign of the turn.
HWY_INLINE float area_of(const Vertex& a, const Vertex& b, const Vertex& c) {
  return (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
}

// Fills the triangle, and with it the one from its first and last corners to `fourth` if the two
// make a convex shape that shades as one, which halves the rows. Says whether it did both.
HWY_NOINLINE bool fill_convex(const PixelRows& target, const PixelBox& clip, const Image& texture,
                              const Vertex* corners, const Vertex* fourth) {
  const Vertex& a = corners[0];
  const Vertex& b = corners[1];
  const Vertex& c = corners[2];
  const float area = area_of(a, b, c);
  if (!std::isfinite(area) || std::abs(area) < 1e-3F) return false;
  const Shader shader(texture, a, b, c, area);
  const bool both = fourth != nullptr && shader.reaches(*fourth, a, texture.height) &&
                    std::min({area * area_of(a, c, *fourth), area * area_of(a, b, *fourth),
                              area * area_of(b, c, *fourth)}) > 0;
  const Vertex& d = both ? *fourth : c;
  const std::array edges{Edge(a, b), Edge(b, c), Edge(c, d), Edge(d, a)};
  const int end_row = row_from(std::max({a.y, b.y, c.y, d.y}), clip);

  LoosePixels loose;
  for (int row = row_from(std::min({a.y, b.y, c.y, d.y}), clip); row < end_row;) {
    const Floats y = hn::Iota(floats, 0.5F) + hn::Set(floats, static_cast<float>(row));
    Floats left = hn::Set(floats, 1e9F);
    Floats right = hn::Set(floats, -1e9F);
    for (const Edge& edge : edges) edge.widen(y, left, right);
    std::array<std::int32_t, lanes> starts;
    std::array<std::int32_t, lanes> ends;
    const Ints first_column = column_from(left, clip);
    hn::StoreU(first_column, ints, starts.data());
    hn::StoreU(hn::Max(first_column, column_from(right, clip)), ints, ends.data());
    for (int i = 0; i < lanes && row < end_row; ++i, ++row) {
      int column = starts[i];
      for (; column + lanes <= ends[i]; column += lanes) {
        Pixel* pixels = target.row(row) + column;
        const Floats columns = hn::Iota(floats, 0.0F) + hn::Set(floats, static_cast<float>(column));
        hn::StoreU(shader.over(hn::LoadU(words, pixels), columns,
                               hn::Set(floats, static_cast<float>(row))),
                   words, pixels);
      }
      loose.add(row, column, ends[i] - column);
    }
    if (row == end_row || !loose.has_room_for_more_rows()) loose.shade(target, shader);
  }
  return both;
}

HWY_MAYBE_UNUSED void fill_triangle(const PixelRows& target, const PixelBox& clip,
                                    const Image& texture, const Vertex* corners, bool is_quad) {
  if (texture.width < 2 || texture.height < 2) return;
  const bool both = fill_convex(target, clip, texture, corners, is_quad ? corners + 5 : nullptr);
  if (is_quad && !both) fill_convex(target, clip, texture, corners + 3, nullptr);
}

HWY_INLINE void dim(Pixel* to, const Pixel* from, Words shares) {
  const Channels levels = scaled(unpacked(hn::LoadU(words, from)), {shares, shares});
  hn::StoreU(packed(levels) | hn::Set(words, opaque), words, to);
}

HWY_MAYBE_UNUSED void copy_pixels(Pixel* to, const Pixel* from, int count, double brightness) {
  if (brightness >= 1) {
    std::copy_n(from, count, to);
    return;
  }
  const Words share =
      hn::Set(words, static_cast<std::uint32_t>(std::max(brightness, 0.0) * full_share));
  int done = 0;
  for (; done + lanes <= count; done += lanes) dim(to + done, from + done, paired(share, share));
  std::array<Pixel, lanes> last{};
  std::copy_n(from + done, count - done, last.data());
  dim(last.data(), last.data(), paired(share, share));
  std::copy_n(last.data(), count - done, to + done);
}

}  // namespace
}  // namespace pd::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pd {

// Highway's own choice needs its shared library, whose version 1.0 takes 8 ms of every launch to
// time the clock.
std::vector<TriangleFiller> triangle_fillers() {
  std::vector<TriangleFiller> fillers;
  const auto offer = [&fillers](SDL_bool runs, const TriangleFiller& filler) {
    if (runs == SDL_TRUE && filler.fill != nullptr) fillers.push_back(filler);
  };
  offer(SDL_HasAVX512F(),
        {"AVX-512", HWY_CHOOSE_AVX3(fill_triangle), HWY_CHOOSE_AVX3(copy_pixels)});
  offer(SDL_HasAVX2(), {"AVX2", HWY_CHOOSE_AVX2(fill_triangle), HWY_CHOOSE_AVX2(copy_pixels)});
  offer(SDL_HasSSE42(), {"SSE4", HWY_CHOOSE_SSE4(fill_triangle), HWY_CHOOSE_SSE4(copy_pixels)});
  offer(SDL_TRUE, {hwy::TargetName(HWY_STATIC_TARGET), HWY_STATIC_DISPATCH(fill_triangle),
                   HWY_STATIC_DISPATCH(copy_pixels)});
  return fillers;
}

}  // namespace pd
#endif
