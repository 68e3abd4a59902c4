#include "gfx/raster.hpp"

#include <cmath>
#include <utility>

namespace pd {
namespace {

// Two channels fit one multiplication, with a spare byte above each.
constexpr Pixel alternate_channels = 0x00ff00ffU;

// `share` is in 256ths.
Pixel scaled(Pixel pixel, std::uint32_t share) {
  return (((pixel & alternate_channels) * share >> 8U) & alternate_channels) |
         (((pixel >> 8U) & alternate_channels) * share & ~alternate_channels);
}

Pixel between(Pixel from, Pixel to, std::uint32_t share) {
  const auto mix = [share](Pixel a, Pixel b) {
    return (a & alternate_channels) * (256 - share) + (b & alternate_channels) * share;
  };
  return ((mix(from, to) >> 8U) & alternate_channels) |
         (mix(from >> 8U, to >> 8U) & ~alternate_channels);
}

// Filters the four texels round a point given in 256ths of a texel from the first one's centre.
Pixel sample(const Image& texture, int u, int v) {
  u = std::clamp(u, 0, (texture.width - 1) * 256);
  v = std::clamp(v, 0, (texture.height - 1) * 256);
  const auto across = static_cast<std::uint32_t>(u % 256);
  const auto down = static_cast<std::uint32_t>(v % 256);
  const Pixel* upper = texture.row(v / 256) + u / 256;
  const Pixel* lower = down > 0 ? upper + texture.width : upper;
  const int next = across > 0 ? 1 : 0;
  return between(between(upper[0], upper[next], across), between(lower[0], lower[next], across),
                 down);
}

// A value that changes evenly over a triangle, measured from its first corner.
struct Slope {
  float start;
  float per_x;
  float per_y;

  int at(float x, float y) const { return static_cast<int>(start + per_x * x + per_y * y); }
};

struct Shading {
  Slope u, v, r, g, b, a;
};

Shading shading_of(const Vertex& a, const Vertex& b, const Vertex& c, float area,
                   const Image& texture) {
  const auto slope = [&](auto Vertex::*value, float scale, float offset) {
    const float to_b = static_cast<float>(b.*value - a.*value) * scale / area;
    const float to_c = static_cast<float>(c.*value - a.*value) * scale / area;
    return Slope{static_cast<float>(a.*value) * scale + offset,
                 to_b * (c.y - a.y) - to_c * (b.y - a.y), to_c * (b.x - a.x) - to_b * (c.x - a.x)};
  };
  const auto channel = [&](std::uint8_t Vertex::*value) {
    return slope(value, 256.0F / 255, 0.5F);
  };
  return {slope(&Vertex::u, static_cast<float>(texture.width) * 256, -127.5F),
          slope(&Vertex::v, static_cast<float>(texture.height) * 256, -127.5F),
          channel(&Vertex::r),
          channel(&Vertex::g),
          channel(&Vertex::b),
          channel(&Vertex::a)};
}

Pixel blended(Pixel under, Pixel texel, const Shading& shading, float x, float y) {
  const auto tinted = [&](unsigned shift, const Slope& tint) {
    return static_cast<int>((texel >> shift) & 0xffU) * tint.at(x, y);
  };
  const int kept = 256 - tinted(24, shading.a) / 255;
  const auto channel = [&](unsigned shift, const Slope& tint) {
    const int sum = tinted(shift, tint) + static_cast<int>((under >> shift) & 0xffU) * kept + 128;
    return static_cast<Pixel>(std::clamp(sum / 256, 0, 255)) << shift;
  };
  return 0xff000000U | channel(16, shading.r) | channel(8, shading.g) | channel(0, shading.b);
}

// Neighbours compute a shared edge alike, so no pixel is missed or filled twice.
float edge_at(const Vertex& upper, const Vertex& lower, float y) {
  return upper.x + (lower.x - upper.x) * ((y - upper.y) / (lower.y - upper.y));
}

// The first pixel from `low` to `low + count` whose centre is at or past `edge`.
int pixel_from(float edge, int low, int count) {
  return static_cast<int>(std::min(std::max(static_cast<float>(low), std::ceil(edge - 0.5F)),
                                   static_cast<float>(low + count)));
}

}  // namespace

void fill_triangle(Image& target, PixelBox clip, const Image& texture, Vertex a, Vertex b,
                   Vertex c) {
  if (b.y < a.y) std::swap(a, b);
  if (c.y < b.y) std::swap(b, c);
  if (b.y < a.y) std::swap(a, b);
  const float area = (b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y);
  if (!std::isfinite(area) || std::abs(area) < 1e-3F) return;
  const Shading shading = shading_of(a, b, c, area, texture);

  const int end_row = pixel_from(c.y, clip.y, clip.height);
  for (int row = pixel_from(a.y, clip.y, clip.height); row < end_row; ++row) {
    const float y = static_cast<float>(row) + 0.5F;
    const float one = edge_at(a, c, y);
    const float other = y < b.y ? edge_at(a, b, y) : edge_at(b, c, y);
    const int end = pixel_from(std::max(one, other), clip.x, clip.width);
    Pixel* pixels = target.row(row);
    for (int column = pixel_from(std::min(one, other), clip.x, clip.width); column < end;
         ++column) {
      const float dx = static_cast<float>(column) + 0.5F - a.x;
      const float dy = y - a.y;
      const Pixel texel = sample(texture, shading.u.at(dx, dy), shading.v.at(dx, dy));
      if (texel != 0) pixels[column] = blended(pixels[column], texel, shading, dx, dy);
    }
  }
}

void copy_image(Image& target, const Image& source, double brightness) {
  const auto share = static_cast<std::uint32_t>(std::clamp(brightness, 0.0, 1.0) * 256);
  const int width = std::min(target.width, source.width);
  for (int y = 0; y < std::min(target.height, source.height); ++y) {
    const Pixel* from = source.row(y);
    if (share == 256) {
      std::copy_n(from, width, target.row(y));
    } else {
      std::transform(from, from + width, target.row(y),
                     [share](Pixel pixel) { return scaled(pixel, share) | 0xff000000U; });
    }
  }
}

}  // namespace pd
