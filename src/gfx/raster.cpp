#include "gfx/raster.hpp"

#include <cmath>
#include <utility>

#include "gfx/lanes.hpp"

namespace pd {
namespace {

// Along a row, values step in fixed point. They start afresh before rounding adds up to a level.
constexpr int texel_bits = 16;
constexpr int tint_bits = 6;
constexpr int longest_run = 128;

// A value that changes evenly over a triangle, measured from its first corner.
struct Slope {
  float start;
  float per_x;
  float per_y;

  float at(float x, float y) const { return start + per_x * x + per_y * y; }
};

// A sliver's slopes have no bound.
int whole(float value) {
  return static_cast<int>(std::min(std::max(-0x1p30F, value), 0x1p30F));
}

int nearest_whole(float value) {
  return whole(value + std::copysign(0.5F, value));
}

// `share` is in 256ths.
Lanes between(Lanes from, Lanes to, Lanes share) {
  return ((from << 8) + (to - from) * share) >> 8;
}

// `paint` is in 256ths of a level.
Lanes blended(Lanes under, Lanes paint) {
  const Lanes alpha = paint.alphas();
  const Lanes kept = spread(256) - (alpha >> 8) - (alpha >> 15);
  const Lanes rounding_and_opaque({128, 128, 128, -1}, {128, 128, 128, -1});
  return paint.plus_up_to_full(under * kept).plus_up_to_full(rounding_and_opaque) >> 8;
}

// Places in a texture are in fixed point, from the centre of its first texel.
struct TexelPlace {
  int u;
  int v;
};

// Filters the four texels round each pixel's place, which must lie between texels.
class TexelWalk {
 public:
  TexelWalk(const Image& texture, TexelPlace start, TexelPlace step)
      : texels_(texture.pixels.data()),
        width_(texture.width),
        u_(start.u),
        v_(start.v),
        step_(step),
        across_(spread(start.u) + spread(0, step.u)),
        down_(spread(start.v) + spread(0, step.v)),
        across_step_(spread(step.u) << 1),
        down_step_(spread(step.v) << 1) {}

  Lanes next_two() {
    const Pixel* first = advance();
    const Lanes texels = filter(first, advance());
    across_ = across_ + across_step_;
    down_ = down_ + down_step_;
    return texels;
  }

  Lanes last_one() {
    const Pixel* only = advance();
    return filter(only, only);
  }

 private:
  const Pixel* advance() {
    const Pixel* texel = texels_ + (v_ >> texel_bits) * width_ + (u_ >> texel_bits);
    u_ += step_.u;
    v_ += step_.v;
    return texel;
  }

  Lanes filter(const Pixel* a, const Pixel* b) const {
    const std::array upper = Lanes::zip(a, b);
    const std::array lower = Lanes::zip(a + width_, b + width_);
    return between(between(upper[0], upper[1], across_ >> 8),
                   between(lower[0], lower[1], across_ >> 8), down_ >> 8);
  }

  const Pixel* texels_;
  std::int64_t width_;
  std::int64_t u_;
  std::int64_t v_;
  TexelPlace step_;
  Lanes across_;  // the fractions of the places
  Lanes down_;
  Lanes across_step_;
  Lanes down_step_;
};

struct Unchanging {
  Lanes value;

  Lanes next_two() const { return value; }
  Lanes last_one() const { return value; }
};

struct TintWalk {
  Lanes value;
  Lanes step;

  Lanes next_two() {
    const Lanes tint = last_one();
    value = value + step;
    return tint;
  }
  Lanes last_one() const { return value.from_zero_to(spread(256 << tint_bits)) >> tint_bits; }
};

// Inlined, it runs out of registers.
template <class Texels, class Tints>
[[gnu::noinline]] void blend_run(Pixel* pixels, int count, Texels texels, Tints tints) {
  for (const Pixel* end = pixels + (count & ~1); pixels != end; pixels += 2) {
    blended(Lanes::load(pixels), texels.next_two() * tints.next_two()).store(pixels);
  }
  if (count % 2 == 0) return;
  std::array<Pixel, 2> last{};
  blended(Lanes::of_pixels(*pixels, 0), texels.last_one() * tints.last_one()).store(last.data());
  *pixels = last[0];
}

// The texture and the colours of one triangle.
class Shading {
 public:
  Shading(const Image& texture, const Vertex& a, const Vertex& b, const Vertex& c, float area)
      : texture_(texture),
        last_{((texture.width - 1) << texel_bits) - 1, ((texture.height - 1) << texel_bits) - 1} {
    const auto slope = [&, per_area = 1 / area](auto Vertex::*value, float scale, float offset) {
      const float to_b = static_cast<float>(b.*value - a.*value) * scale * per_area;
      const float to_c = static_cast<float>(c.*value - a.*value) * scale * per_area;
      return Slope{static_cast<float>(a.*value) * scale + offset,
                   to_b * (c.y - a.y) - to_c * (b.y - a.y),
                   to_c * (b.x - a.x) - to_b * (c.x - a.x)};
    };
    constexpr float texel = 1 << texel_bits;
    u_ = slope(&Vertex::u, static_cast<float>(texture.width) * texel, texel * (0.5F / 256 - 0.5F));
    v_ = slope(&Vertex::v, static_cast<float>(texture.height) * texel, texel * (0.5F / 256 - 0.5F));
    step_ = {nearest_whole(u_.per_x), nearest_whole(v_.per_x)};

    constexpr float level = 1 << tint_bits;
    constexpr std::array channels{&Vertex::b, &Vertex::g, &Vertex::r, &Vertex::a};
    Channels first{};
    Channels step{};
    for (std::size_t i = 0; i < channels.size(); ++i) {
      tints_[i] = slope(channels[i], level * 256 / 255, level / 2);
      first[i] = static_cast<std::int16_t>(static_cast<int>(tints_[i].start) >> tint_bits);
      step[i] = static_cast<std::int16_t>(nearest_whole(2 * tints_[i].per_x));
      one_tint_ = one_tint_ && tints_[i].per_x == 0 && tints_[i].per_y == 0;
    }
    first_tint_ = {first, first};
    tint_step_ = {step, step};
    one_texel_ = u_.per_x == 0 && u_.per_y == 0 && v_.per_x == 0 && v_.per_y == 0;
    if (one_texel_) first_texel_ = edge_texel(0, 0);
  }

  // `x` and `y` lead from the first corner to the first pixel's centre.
  void fill(Pixel* pixels, int count, float x, float y) const {
    if (one_texel_) return tint(pixels, count, x, y, Unchanging{first_texel_});
    const TexelPlace start = place_at(x, y);
    if (is_inside(start, 0) && is_inside(start, count - 1)) {
      return tint(pixels, count, x, y, TexelWalk(texture_, start, step_));
    }
    for (int i = 0; i < count; ++i) {
      const float along = x + static_cast<float>(i);
      tint(pixels + i, 1, along, y, Unchanging{edge_texel(along, y)});
    }
  }

 private:
  TexelPlace place_at(float x, float y) const { return {whole(u_.at(x, y)), whole(v_.at(x, y))}; }

  bool is_inside(TexelPlace start, std::int64_t steps) const {
    const std::int64_t u = start.u + steps * step_.u;
    const std::int64_t v = start.v + steps * step_.v;
    return u >= 0 && u <= last_.u && v >= 0 && v <= last_.v;
  }

  // Beyond the centres of the outer texels, they go on.
  Lanes edge_texel(float x, float y) const {
    const TexelPlace place = place_at(x, y);
    const TexelPlace inside{std::clamp(place.u, 0, last_.u), std::clamp(place.v, 0, last_.v)};
    return TexelWalk(texture_, inside, {0, 0}).last_one();
  }

  Channels tint_at(float x, float y) const {
    Channels tint{};
    for (std::size_t i = 0; i < tint.size(); ++i) {
      tint[i] = static_cast<std::int16_t>(whole(tints_[i].at(x, y)));
    }
    return tint;
  }

  template <class Texels>
  void tint(Pixel* pixels, int count, float x, float y, const Texels& texels) const {
    if (one_tint_) return blend_run(pixels, count, texels, Unchanging{first_tint_});
    blend_run(pixels, count, texels, TintWalk{{tint_at(x, y), tint_at(x + 1, y)}, tint_step_});
  }

  const Image& texture_;
  TexelPlace last_;
  TexelPlace step_{};
  Slope u_{};
  Slope v_{};
  std::array<Slope, 4> tints_{};
  Lanes first_texel_ = spread(0);
  Lanes first_tint_ = spread(0);
  Lanes tint_step_ = spread(0);  // for two pixels
  bool one_texel_ = false;
  bool one_tint_ = true;
};

// Neighbours compute a shared edge alike, so no pixel is missed or filled twice.
class Edge {
 public:
  Edge(const Vertex& upper, const Vertex& lower)
      : x_(upper.x),
        y_(upper.y),
        per_y_(lower.y > upper.y ? (lower.x - upper.x) / (lower.y - upper.y) : 0) {}

  float at(float y) const { return x_ + per_y_ * (y - y_); }

 private:
  float x_;
  float y_;
  float per_y_;
};

// The first pixel from `low` to `low + count` whose centre is at or past `edge`.
int pixel_from(float edge, int low, int count) {
  const float within =
      std::min(std::max(static_cast<float>(low), edge - 0.5F), static_cast<float>(low + count));
  const auto below = static_cast<int>(within);
  return below + (static_cast<float>(below) < within ? 1 : 0);
}

}  // namespace

void fill_triangle(Image& target, PixelBox clip, const Image& texture, Vertex a, Vertex b,
                   Vertex c) {
  if (b.y < a.y) std::swap(a, b);
  if (c.y < b.y) std::swap(b, c);
  if (b.y < a.y) std::swap(a, b);
  const float area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
  if (!std::isfinite(area) || std::abs(area) < 1e-3F) return;
  const int first_row = pixel_from(a.y, clip.y, clip.height);
  const int end_row = pixel_from(c.y, clip.y, clip.height);
  if (first_row == end_row || texture.width < 2 || texture.height < 2) return;

  const Shading shading(texture, a, b, c, area);
  const Edge tall(a, c);
  const Edge upper(a, b);
  const Edge lower(b, c);
  for (int row = first_row; row < end_row; ++row) {
    const float y = static_cast<float>(row) + 0.5F;
    const float one = tall.at(y);
    const float other = y < b.y ? upper.at(y) : lower.at(y);
    const int end = pixel_from(std::max(one, other), clip.x, clip.width);
    for (int column = pixel_from(std::min(one, other), clip.x, clip.width); column < end;
         column += longest_run) {
      shading.fill(target.row(row) + column, std::min(end - column, longest_run),
                   static_cast<float>(column) + 0.5F - a.x, y - a.y);
    }
  }
}

void copy_image(Image& target, const Image& source, double brightness) {
  const auto share = static_cast<std::int16_t>(std::clamp(brightness, 0.0, 1.0) * 256);
  const Channels shares{share, share, share, 256};
  const int width = std::min(target.width, source.width);
  for (int y = 0; y < std::min(target.height, source.height); ++y) {
    const Pixel* from = source.row(y);
    Pixel* to = target.row(y);
    if (share == 256 || width < 2) {
      std::copy_n(from, width, to);
      continue;
    }
    const auto dim = [&](int x) {
      (Lanes::load(from + x) * Lanes(shares, shares) >> 8).store(to + x);
    };
    for (int x = 0; x < width - 2; x += 2) dim(x);
    dim(width - 2);
  }
}

}  // namespace pd
