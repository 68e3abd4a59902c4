#include "gfx/raster.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

#include <array>
#include <barrier>
#include <cmath>
#include <set>
#include <thread>

#include "gfx/batch.hpp"
#include "gfx/screenshot.hpp"
#include "math/random.hpp"
#include "math/trig.hpp"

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

PixelRows rows_of(Image& image) {
  return {image.pixels.data(), image.width, image.height, image.width};
}

constexpr int texture_height = 7;

// Some triangles are thin, or light, or have one colour, row or texel, which are filled by shorter
// ways.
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
  if (random.below(4) == 0) corners[1].x = first.x + number(-4, 4);
  const int sort = random.below(5);
  for (Vertex& corner : corners) {
    if (sort == 2) corner.v = (std::floor(first.v * texture_height) + 0.5F) / texture_height;
    if (sort == 3) corner.a = 0;
    if (sort == 0) corner = placed(first, {corner.x, corner.y}, corner.u, corner.v);
    if (sort == 1) corner = placed(corner, {corner.x, corner.y}, first.u, first.v);
  }
  return corners;
}

TEST(Raster, ATriangleIsWithinAFewLevelsOfExactFilteringAndBlending) {
  constexpr std::array tints{&Vertex::b, &Vertex::g, &Vertex::r, &Vertex::a};
  Random random{1};
  const Image texture = noise(random, 9, texture_height, 0);
  const Image under = noise(random, 300, 20, 0xff000000U);
  int filled = 0;
  for (int round = 0; round < 150; ++round) {
    const std::array corners = any_triangle(random);
    Image target = under;
    triangle_fillers()[0].fill(rows_of(target), {0, 0, under.width, under.height}, texture,
                               corners.data(), false);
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
        ASSERT_NEAR(channel_of(target.pixels[i], channel), std::min(exact, 255.0), 4) << round;
      }
      ASSERT_EQ(channel_of(target.pixels[i], 3), 255);
      ++filled;
    }
  }
  EXPECT_GT(filled, 50'000);
}

// Opposite the second, in a parallelogram.
Vertex opposite_corner(const std::array<Vertex, 3>& corners) {
  const auto& [a, b, c] = corners;
  return placed(a, {a.x + c.x - b.x, a.y + c.y - b.y}, a.u + c.u - b.u, a.v + c.v - b.v);
}

// Some are parallelograms that shade as one piece. Others fold over, or their halves disagree.
TEST(Raster, AQuadLooksLikeItsTwoTriangles) {
  Random random{4};
  const Image texture = noise(random, 9, texture_height, 0);
  const Image under = noise(random, 300, 20, 0xff000000U);
  const PixelBox whole{0, 0, under.width, under.height};
  const auto fill = triangle_fillers()[0].fill;
  for (int round = 0; round < 200; ++round) {
    const std::array abc = any_triangle(random);
    Vertex d = opposite_corner(abc);
    if (round % 4 == 1) d.u += 0.1F;
    if (round % 4 == 2) d = abc[1];
    const std::array corners{abc[0], abc[1], abc[2], abc[0], abc[2], d};
    Image together = under;
    Image apart = under;
    fill(rows_of(together), whole, texture, corners.data(), true);
    for (const int first : {0, 3}) fill(rows_of(apart), whole, texture, &corners[first], false);
    for (std::size_t i = 0; i < under.pixels.size(); ++i) {
      for (unsigned channel = 0; channel < 3; ++channel) {
        ASSERT_NEAR(channel_of(together.pixels[i], channel), channel_of(apart.pixels[i], channel),
                    4)
            << round;
      }
    }
  }
}

// More triangles than a batch holds, so that it hands them over in parts and also flushes.
TEST(Raster, AWindowGetsEveryTriangleOnce) {
  constexpr int side = 120;
  SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
  const Subsystem video(SDL_INIT_VIDEO);
  const WindowPtr window(SDL_CreateWindow("", 0, 0, side, side, 0));
  const RendererPtr renderer(SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_SOFTWARE));
  ASSERT_TRUE(renderer) << SDL_GetError();
  Batch batch(renderer.get());
  Image plain(2, 2);
  plain.pixels.assign(4, ~Pixel{0});
  const std::array textures{batch.make_texture(plain), batch.make_texture(plain)};
  for (int frame = 0; frame < 2; ++frame) {
    batch.begin_frame(side, side);
    for (int i = 0; i < side * side; ++i) {
      const auto corner = [i](int x, int y) {
        return placed({.g = 7}, {i % side + x, i / side + y}, 0, 0);
      };
      batch.use(textures[i / 777 % 2]);
      batch.quad(corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1));
    }
    batch.end_frame();
    const Screenshot shot = read_screen(renderer.get());
    EXPECT_EQ(std::count(shot.rgb.begin(), shot.rgb.end(), 7), side * side);
  }
  SDL_ResetHint(SDL_HINT_VIDEODRIVER);
}

// Overlapping triangles from specks to most of the picture, some partly outside it or the clip.
Image crowded_picture(int threads, const TriangleFiller& filler) {
  Random random{2};
  const Image texture = noise(random, 9, texture_height, 0);
  const Image sky = noise(random, 301, 131, 0xff000000U);
  std::vector<Vertex> corners;
  for (int i = 0; i < 600; ++i) {
    const auto size = static_cast<float>(std::pow(random.between(0.1, 1), 3));
    const auto left = static_cast<float>(random.between(-20, 300));
    const auto top = static_cast<float>(random.between(-20, 130));
    for (Vertex corner : any_triangle(random)) {
      corner.x = left + corner.x * size;
      corner.y = top + corner.y * size * 6;
      corners.push_back(corner);
    }
    if (i % 2 == 0) continue;
    const std::array abc{corners.end()[-3], corners.end()[-2], corners.end()[-1]};
    corners.insert(corners.end(), {abc[0], abc[2], opposite_corner(abc)});
  }
  Image picture(sky.width, sky.height);
  Raster raster(corners.size() / 3, threads, filler);
  raster.begin(rows_of(picture));
  raster.set_backdrop(&sky, 0.7);
  raster.add(std::span(corners).first(900), texture, {0, 0, sky.width, sky.height});
  raster.start();
  raster.add(std::span(corners).subspan(900), texture, {13, 21, 250, 90});
  raster.finish();
  return picture;
}

TEST(Raster, ThePixelsAreTheSameOnAnyNumberOfThreadsAndWithAnyInstructions) {
  const Image plain = crowded_picture(1, triangle_fillers().back());
  for (const TriangleFiller& filler : triangle_fillers()) {
    for (const int threads : {1, 2, 3, 7, 100}) {
      EXPECT_TRUE(crowded_picture(threads, filler).pixels == plain.pixels)
          << filler.name << " on " << threads;
    }
  }
}

TEST(Raster, AFanOfSliversFillsEachPixelOnce) {
  Image texture(2, 2);
  texture.pixels.assign(4, ~Pixel{0});
  const auto corner = [](Vec2 at) { return placed({.b = 1}, at, 0.5F, 0.5F); };
  const auto rim = [&](int i) {
    return corner(Vec2{50, 50} + 90.0 * unit_at(full_turn * (i % 200) / 200));
  };
  std::vector<Vertex> corners;
  for (int i = 0; i < 200; ++i)
    corners.insert(corners.end(), {corner({40.5, 30.5}), rim(i), rim(i + 1)});
  Image picture(101, 99);
  Raster raster(200, 3, triangle_fillers()[0]);
  raster.begin(rows_of(picture));
  raster.set_backdrop(nullptr, 1);
  raster.add(corners, texture, {0, 0, picture.width, picture.height});
  raster.finish();
  EXPECT_EQ(std::count(picture.pixels.begin(), picture.pixels.end(), 0xff000001U), 101 * 99);
}

TEST(Raster, WildCornersTouchNothingOutsideTheClip) {
  Random random{3};
  const Image texture = noise(random, 9, texture_height, 0);
  constexpr std::array wild{NAN, HUGE_VALF, -HUGE_VALF, 3e38F, -1e20F, 1e9F, 1e-30F};
  constexpr std::array fields{&Vertex::x, &Vertex::y, &Vertex::u, &Vertex::v};
  std::vector<Vertex> corners;
  for (int i = 0; i < 500; ++i) {
    std::array triangle = any_triangle(random);
    for (int spoilt = 0; spoilt <= i % 2; ++spoilt) {
      const float value = wild[random.below(wild.size())];
      triangle[(i + spoilt) % 3].*fields[random.below(fields.size())] = value;
    }
    corners.insert(corners.end(), triangle.begin(), triangle.end());
  }
  for (const TriangleFiller& filler : triangle_fillers()) {
    Image picture(60, 20);
    Raster raster(500, 1, filler);
    raster.begin(rows_of(picture));
    raster.add(corners, texture, {5, 4, 50, 10});
    raster.finish();
    EXPECT_EQ(std::count(picture.pixels.begin(), picture.pixels.end(), 0U), 60 * 20 - 50 * 10);
  }
}

TEST(Raster, ADimmedCopyReachesTheLastColumnOfAnOddWidth) {
  const std::vector<Pixel> source(37, 0xff80'4020U);
  std::vector<Pixel> target(37);
  triangle_fillers()[0].copy(target.data(), source.data(), 37, 0.5);
  EXPECT_EQ(target, std::vector<Pixel>(37, 0xff40'2010U));
}

// Each job waits for the other two, so a pool that left a thread idle would never return.
TEST(ThreadPool, EveryThreadTakesAJob) {
  std::barrier all_started(3);
  std::array<std::thread::id, 3> workers;
  ThreadPool pool(3, [&](int job) {
    all_started.arrive_and_wait();
    workers[job] = std::this_thread::get_id();
  });
  for (int round = 0; round < 20; ++round) {
    pool.start(3);
    EXPECT_FALSE(pool.is_idle());
    pool.finish();
    EXPECT_EQ(std::set(workers.begin(), workers.end()).size(), 3U);
  }
}

}  // namespace
}  // namespace pd::test
