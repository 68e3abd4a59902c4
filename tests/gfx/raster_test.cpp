#include "gfx/raster.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cmath>

#include "math/random.hpp"

namespace pd::test {
namespace {

double channel_of(Pixel pixel, unsigned channel) {
  return (pixel >> (8 * channel)) & 0xffU;
}

Image noise(Random& random, int width, int height, Pixel always) {
  Image image(width, height);
  for (Pixel& pixel : image.pixels) pixel = static_cast<Pixel>(random.bits()) | always;
  return image;
}

// Linear filtering with the edges clamped, as OpenGL defines it.
double filtered(const Image& texture, double u, double v, unsigned channel) {
  const double x = std::clamp(u * texture.width - 0.5, 0.0, texture.width - 1.0);
  const double y = std::clamp(v * texture.height - 0.5, 0.0, texture.height - 1.0);
  const auto along = [&](double row) {
    const Pixel* texels = texture.row(static_cast<int>(row));
    return std::lerp(channel_of(texels[static_cast<int>(x)], channel),
                     channel_of(texels[static_cast<int>(std::ceil(x))], channel),
                     x - std::floor(x));
  };
  return std::lerp(along(std::floor(y)), along(std::ceil(y)), y - std::floor(y));
}

std::array<double, 3> weights_at(const std::array<Vertex, 3>& corners, Vec2 point) {
  const auto to = [&](std::size_t i) { return Vec2{corners[i].x, corners[i].y} - point; };
  const std::array areas{cross(to(1), to(2)), cross(to(2), to(0)), cross(to(0), to(1))};
  const double sum = areas[0] + areas[1] + areas[2];
  return {areas[0] / sum, areas[1] / sum, areas[2] / sum};
}

// Some triangles have one colour or one texel, which are filled by shorter ways.
std::array<Vertex, 3> any_triangle(Random& random) {
  const auto number = [&](double low, double high) {
    return static_cast<float>(random.between(low, high));
  };
  const auto byte = [&] { return static_cast<std::uint8_t>(random.below(256)); };
  std::array<Vertex, 3> corners{};
  for (Vertex& corner : corners) {
    corner = {number(-40, 340), number(-5, 25), number(0, 1), number(0, 1),
              byte(),           byte(),         byte(),       byte()};
  }
  const Vertex first = corners[0];
  const int sort = random.below(3);
  for (Vertex& corner : corners) {
    if (sort == 0) corner = placed(first, {corner.x, corner.y}, corner.u, corner.v);
    if (sort == 1) corner = placed(corner, {corner.x, corner.y}, first.u, first.v);
  }
  return corners;
}

TEST(Raster, ATriangleIsWithinAFewLevelsOfExactFilteringAndBlending) {
  constexpr std::array tints{&Vertex::b, &Vertex::g, &Vertex::r, &Vertex::a};
  Random random{1};
  const Image texture = noise(random, 9, 7, 0);
  const Image under = noise(random, 300, 20, 0xff000000U);
  int filled = 0;
  for (int round = 0; round < 150; ++round) {
    const std::array corners = any_triangle(random);
    Image target = under;
    fill_triangle(target, {0, 0, under.width, under.height}, texture, corners[0], corners[1],
                  corners[2]);
    for (int i = 0; i < std::ssize(under.pixels); ++i) {
      const int row = i / under.width;
      const std::array weights = weights_at(corners, {i % under.width + 0.5, row + 0.5});
      const double depth = std::min({weights[0], weights[1], weights[2]});
      ASSERT_TRUE(depth > -1e-3 || target.pixels[i] == under.pixels[i]) << round;
      if (depth < 1e-3) continue;
      const auto mixed = [&](auto Vertex::*value) {
        return weights[0] * corners[0].*value + weights[1] * corners[1].*value +
               weights[2] * corners[2].*value;
      };
      const auto paint = [&](unsigned channel) {
        return filtered(texture, mixed(&Vertex::u), mixed(&Vertex::v), channel) *
               mixed(tints[channel]) / 255;
      };
      const double kept = 1 - paint(3) / 255;
      for (unsigned channel = 0; channel < 3; ++channel) {
        const double exact = paint(channel) + channel_of(under.pixels[i], channel) * kept;
        ASSERT_NEAR(channel_of(target.pixels[i], channel), std::min(exact, 255.0), 5) << round;
      }
      ASSERT_EQ(channel_of(target.pixels[i], 3), 255);
      ++filled;
    }
  }
  EXPECT_GT(filled, 50'000);
}

TEST(Raster, ADimmedCopyReachesTheLastColumnOfAnOddWidth) {
  Image source(5, 1);
  source.pixels.assign(5, 0xff80'4020U);
  Image target(5, 1);
  copy_image(target, source, 0.5);
  EXPECT_EQ(target.pixels, std::vector<Pixel>(5, 0xff40'2010U));
}

}  // namespace
}  // namespace pd::test
