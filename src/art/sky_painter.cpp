#include <array>
#include <glm/common.hpp>

#include "art/sky.hpp"
#include "gfx/curves.hpp"
#include "gfx/noise.hpp"
#include "math/hash.hpp"

namespace pd {
namespace {

using Radiance = glm::vec3;  // 0 to 1 in each channel

constexpr double max_nebula_samples = 260'000;  // the gas is soft, so larger skies enlarge it
constexpr double star_cell = 60;                // field units

struct SkyColors {
  std::uint32_t deep;
  std::uint32_t gas;
  std::uint32_t other_gas;
  std::uint32_t filament;
};

// In the order of WorldKind. All stay dark and cool enough for warm threats to stand out.
constexpr std::array<SkyColors, 6> sky_colors{{
    {0x03040d, 0x1048c8, 0x5a1ea8, 0x48c8f8},
    {0x02060b, 0x076c88, 0x80303c, 0x7ce0c8},
    {0x04040f, 0x3020b8, 0x0478a4, 0xa8c0ff},
    {0x07030a, 0x80102c, 0x34148a, 0xe87850},
    {0x02070a, 0x067054, 0x123ca8, 0x74e4ae},
    {0x05030e, 0x6c1490, 0x1c30a4, 0xe890c8},
}};

Radiance light_of(std::uint32_t hex, double strength = 1) {
  const Color color = rgb(hex);
  return Radiance{color.r, color.g, color.b} * static_cast<float>(strength);
}

struct SkyPlan {
  SkyColors colors;
  std::int32_t seed;
  Vec3 origin;
  Vec2 band;  // the direction in which the gas crosses the sky
  Vec2 middle;
  double scale;  // pixels to a field unit
  SkyUse use = SkyUse::play;

  Vec2 to_field(Vec2 pixel) const { return (pixel - middle) / Vec2{scale, -scale}; }
  Vec2 to_pixel(Vec2 place) const { return middle + place * Vec2{scale, -scale}; }
};

SkyPlan plan_sky(Subject subject, int width, int height) {
  const auto kind = static_cast<std::size_t>(subject.world);
  Random random = random_stream(static_cast<std::uint32_t>(subject.seed), 100 + kind);
  const double tilt = random.between(0.12, 0.3);
  // A sliver of a window would otherwise hold countless stars.
  const double scale = std::max(Viewport{width, height}.scale(), std::max(width, height) / 5000.0);
  return {sky_colors.at(kind),
          subject.seed,
          noise_origin(subject.seed, kind),
          unit_at(tilt * random.sign()),
          Vec2{width, height} / 2.0,
          scale};
}

// How much gas there is about here: a winding band, thin round the planet where play is densest.
double gas_share(const SkyPlan& plan, Vec2 place, Vec2 warp) {
  const double off_band = cross(plan.band, place) / 430 + 1.5 * warp.x;
  return (0.16 + 0.84 * std::exp(-squared(off_band))) *
         (0.3 + 0.7 * smooth_step(180, 800, glm::length(place)));
}

// The corners are darker, since the HUD stands there.
double corner_shade(Vec2 place) {
  return 1 -
         0.72 * smooth_step(380, 800, std::abs(place.x)) * smooth_step(230, 470, std::abs(place.y));
}

Radiance nebula_at(const SkyPlan& plan, Vec2 place) {
  const Vec3 broad = plan.origin + Vec3{place / 620.0, 0};
  const Vec2 warp{fractal_noise(broad, 2), fractal_noise(broad + 11.0, 2)};
  const Vec3 bent = broad + Vec3{warp * 0.24, 3};
  const double share =
      gas_share(plan, place, warp) * corner_shade(place) *
      (plan.use == SkyUse::menu ? 0.45 + 0.55 * smooth_step(-500, 200, place.x) : 1);
  const double cloud = fractal_noise(bent * 1.4, 7);
  const double density = share * squared(saturated(0.66 + 0.95 * cloud));
  const double crests = ridged_noise(bent * 2.3 + 5.0 + 0.35 * cloud, 3);
  const double dust = fractal_noise(bent * 1.9 + 23.0, 7);

  const double hue = smooth_step(-0.35, 0.35, 0.9 * warp.y + glm::dot(place, plan.band) / 2400);
  const Radiance gas = light_of(plan.colors.gas, 1 - hue) + light_of(plan.colors.other_gas, hue);
  Radiance light =
      gas * static_cast<float>(1.35 * density) +
      light_of(plan.colors.filament, density * density * (0.2 + 1.3 * crests * crests));
  // Dust hides the gas, and shines along its own edge.
  light *= static_cast<float>(1 - 0.88 * smooth_step(0.03, 0.36, dust));
  light +=
      light_of(plan.colors.filament, 0.13 * density * std::exp(-squared((dust - 0.04) / 0.09)));
  light += gas * static_cast<float>(0.12 * share);
  return light_of(plan.colors.deep) + 0.85F * light / (1.0F + 1.7F * light);
}

// The nebula, sampled every `step` pixels.
struct Nebula {
  double step;
  int columns;
  std::vector<Radiance> samples;
};

Nebula sample_nebula(const SkyPlan& plan, int width, int height) {
  const double step = std::max(2.0, std::sqrt(1.0 * width * height / max_nebula_samples));
  Nebula nebula{step, static_cast<int>(width / step) + 2, {}};
  const int rows = static_cast<int>(height / step) + 2;
  nebula.samples.reserve(static_cast<std::size_t>(nebula.columns) * rows);
  for (int y = 0; y < rows; ++y) {
    for (int x = 0; x < nebula.columns; ++x) {
      nebula.samples.push_back(nebula_at(plan, plan.to_field(Vec2{x, y} * step)));
    }
  }
  return nebula;
}

// With a little grain, without which dark gradients show bands.
void enlarge(const Nebula& nebula, Image& image) {
  Random grain;
  std::vector<Radiance> line(nebula.columns);
  const double per_pixel = 1 / nebula.step;
  for (int y = 0; y < image.height; ++y) {
    const int row = static_cast<int>(y * per_pixel);
    const Radiance* upper = &nebula.samples[static_cast<std::size_t>(row) * nebula.columns];
    for (int x = 0; x < nebula.columns; ++x) {
      line[x] =
          glm::mix(upper[x], upper[x + nebula.columns], static_cast<float>(y * per_pixel - row));
    }
    for (int x = 0; x < image.width; ++x) {
      const int column = static_cast<int>(x * per_pixel);
      const Radiance light =
          glm::mix(line[column], line[column + 1], static_cast<float>(x * per_pixel - column)) +
          static_cast<float>(grain.unit() / 255);
      image.row(y)[x] = pack(light.r, light.g, light.b, 1);
    }
  }
}

// Adds `shine(offset in pixels)` of a light to the pixels within `reach`.
template <class Shine>
void add_light(Image& image, Vec2 centre, double reach, Radiance light, Shine shine) {
  const glm::ivec2 size{image.width, image.height};
  const glm::ivec2 from = glm::clamp(glm::ivec2{centre - reach}, glm::ivec2{0}, size);
  const glm::ivec2 to = glm::clamp(glm::ivec2{centre + reach} + 1, glm::ivec2{0}, size);
  for (int y = from.y; y < to.y; ++y) {
    for (int x = from.x; x < to.x; ++x) {
      Pixel& pixel = image.row(y)[x];
      const Radiance sum =
          light_of(pixel) + light * static_cast<float>(shine(Vec2{x, y} + 0.5 - centre));
      pixel = pack(sum.r, sum.g, sum.b, 1);
    }
  }
}

void paint_star(Image& image, const SkyPlan& plan, Vec2 place, Random& random) {
  constexpr std::array<std::uint32_t, 5> tints{0x9db8ff, 0xc4d6ff, 0xf2f4ff, 0xffffff, 0xffe2c0};
  const Radiance tint =
      light_of(tints.at(random.below(tints.size())), starlight_at(place, plan.use));
  const double size = std::pow(random.unit(), 9);
  const double wanted = (0.75 + 0.8 * size) * plan.scale;
  const double radius = std::max(wanted, 0.62);
  const double peak = (random.between(0.08, 0.42) + 0.62 * size) * squared(wanted / radius);
  add_light(image, plan.to_pixel(place), 2.5 * radius, tint,
            [&](Vec2 out) { return peak * std::exp(-length_squared(out / radius)); });

  // The few with rays stay clear of the orbits, where they could pass for shots.
  if (size < 0.955 || glm::length(place) < 480) return;
  const double reach = random.between(14, 34) * plan.scale;
  add_light(image, plan.to_pixel(place), reach, tint, [&](Vec2 out) {
    const double fade = squared(saturated(1 - glm::length(out) / reach));
    const double rays =
        std::exp(-squared(std::min(std::abs(out.x), std::abs(out.y)) / (0.6 * radius)));
    return fade * (0.42 * rays + 0.2 * fade * fade) * wanted / radius;
  });
}

// Each cell of the sky has its own stars, so they stay put when the window changes shape.
void paint_stars(Image& image, const SkyPlan& plan) {
  const glm::ivec2 cells{plan.middle / plan.scale / star_cell + 2.0};
  for (int y = -cells.y; y < cells.y; ++y) {
    for (int x = -cells.x; x < cells.x; ++x) {
      Random random{Hasher{}.add(plan.seed, plan.colors.gas, x, y).value()};
      const Vec2 corner = Vec2{x, y} * star_cell;
      const int count =
          static_cast<int>(random.between(1, 3) + 9 * gas_share(plan, corner, {0, 0}));
      for (int star = 0; star < count; ++star) {
        paint_star(image, plan, corner + Vec2{random.unit(), random.unit()} * star_cell, random);
      }
    }
  }
}

Image paint_sky_for(SkyUse use, Subject subject, int width, int height) {
  SkyPlan plan = plan_sky(subject, width, height);
  plan.use = use;
  Image image(width, height);
  enlarge(sample_nebula(plan, width, height), image);
  paint_stars(image, plan);
  return image;
}

}  // namespace

double starlight_at(Vec2 place, SkyUse use) {
  if (use == SkyUse::play)
    return 1 - smooth_step(440, 540, std::abs(place.x)) * smooth_step(300, 370, std::abs(place.y));
  const double in_column = smooth_step(-60, -200, place.x) * smooth_step(-900, -850, place.x);
  return (1 - in_column) * smooth_step(-430, -380, place.y);
}

Image paint_sky(Subject subject, int width, int height) {
  return paint_sky_for(SkyUse::play, subject, width, height);
}

Image paint_menu_sky(Subject subject, int width, int height) {
  return paint_sky_for(SkyUse::menu, subject, width, height);
}

}  // namespace pd
