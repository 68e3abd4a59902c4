#include "art/globe_painter.hpp"

#include <array>

#include "gfx/curves.hpp"
#include "math/hash.hpp"

namespace pd {
namespace {

struct Climate {
  double sea_level;
  std::uint32_t deep, shallow, fertile, barren, peak;
  double ice_from;     // the sine of the latitude where the caps begin
  double cloud_level;  // higher is clearer
  std::uint32_t cloud, air, city;
};

// In the order of WorldKind.
constexpr std::array<Climate, 6> climates{{
    {0.05, 0x083c9c, 0x18a4dc, 0x2f8a36, 0xc2a662, 0x7d6a55, 0.86, 0.05, 0xffffff, 0x4a9cff,
     0xffc46b},
    {-0.27, 0x0a5a70, 0x2cc0b0, 0xb4602c, 0xecbc74, 0x6e3622, 0.95, 0.22, 0xffecd2, 0xffa868,
     0xffe2a0},
    {-0.07, 0x0a3468, 0x3aa8d0, 0x9cc4e4, 0xeef6ff, 0x5c78a4, 0.7, 0.14, 0xf2f8ff, 0x86d4ff,
     0xffd48c},
    {-0.13, 0xffc838, 0xe8400c, 0x2e2226, 0x5e4640, 0x8a7468, 2, 0.17, 0x766468, 0xff6a38,
     0x9fe4ff},
    {-0.1, 0x05485c, 0x1cb8a4, 0x0f6428, 0x6cb030, 0x2c5a34, 2, 0.04, 0xf0fff4, 0x52e8b8, 0xffe680},
    {-9, 0, 0, 0xa4563c, 0xf4dcb4, 0x6c4a8c, 2, 0.24, 0xfff2e0, 0xe0a0f0, 0x9fe8ff},
}};

struct Geography {
  WorldKind kind;
  Climate climate;
  Vec3 origin;
  int octaves;  // as many as the texture can show
};

double height_at(const Geography& world, Vec3 p) {
  if (world.kind == WorldKind::gas) return 0;
  const Vec3 at = world.origin + p * 1.35;
  // A crust of plates, with lava in the cracks between them.
  if (world.kind == WorldKind::lava) return 0.53 - 1.05 * ridged_noise(at * 1.3, world.octaves - 1);
  return fractal_noise(at + 0.14 * fractal_noise(at * 1.6 + 9.0, 2), world.octaves);
}

Color banded_ground(const Geography& world, Vec3 p) {
  const Climate& climate = world.climate;
  const double latitude = p.y + 0.085 * fractal_noise(world.origin + p * Vec3{3, 5, 3}, 5);
  const double band = fractal_noise(world.origin + Vec3{0, latitude * 5.5, 0}, 4);
  const Color color =
      mixed(rgb(climate.fertile), rgb(climate.barren), smooth_step(-0.3, 0.3, band));
  return mixed(color, rgb(climate.peak),
               0.8 * smooth_step(0.45, 1, std::abs(latitude) + band * 0.4));
}

// `rise` is the ground's slope up and away from the sun. The sea is partly clear, over its shine.
Color ground_at(const Geography& world, Vec3 p, double height, double rise) {
  if (world.kind == WorldKind::gas) return banded_ground(world, p);
  const Climate& climate = world.climate;
  const double above = height - climate.sea_level;
  const double dryness = fractal_noise(world.origin + p * 2.1 + 17.0, 4);
  Color land = mixed(rgb(climate.fertile), rgb(climate.barren), smooth_step(-0.12, 0.3, dryness));
  land = mixed(land, rgb(climate.peak), 0.85 * smooth_step(0.14, 0.42, height));
  Color sea = mixed(rgb(climate.shallow), rgb(climate.deep),
                    settled(-above / (world.kind == WorldKind::lava ? 0.4 : 0.26)));
  sea.a = world.kind == WorldKind::lava ? 1.0F : 0.72F;

  const double ice =
      smooth_step(0, 0.03, std::abs(p.y) + 0.25 * height + 0.1 * dryness - climate.ice_from);
  const double dry = smooth_step(-0.008, 0.008, above);
  const Color color = mixed(mixed(sea, land, dry), rgb(0xeaf3ff), ice);
  return shaded(color, 1.08 + dry * std::clamp(0.085 * rise, -0.35, 0.3));
}

double cloud_at(const Geography& world, Vec3 p) {
  const Vec3 at = world.origin + 31.0 + p * Vec3{1.9, world.kind == WorldKind::gas ? 9 : 3.3, 1.9};
  const Vec3 swirl{fractal_noise(at * 0.9, 2), fractal_noise(at * 0.9 + 7.0, 2), 0};
  const double thickness = fractal_noise(at + 0.55 * swirl, world.octaves);
  return smooth_step(-0.04, 0.34, thickness - world.climate.cloud_level);
}

// Cities crowd the coasts, and roads run between them.
Pixel lights_at(const Geography& world, Vec3 p, double height, double chance) {
  const double above = height - world.climate.sea_level;
  Coats coats;
  if (world.kind == WorldKind::lava) coats.lay(additive(rgb(0xff4a10, 0.7)), -above / 0.06);
  if (above < 0 || std::abs(p.y) > 0.93) return coats.pixel();
  const double people = smooth_step(
      -0.15, 0.4,
      fractal_noise(world.origin + p * 5.0 + 3.0, 3) + 0.2 * smooth_step(0.12, 0, above));
  const double roads = smooth_step(0.6, 0.8, ridged_noise(world.origin + p * 9.0, 2) + 0.1);
  const double lit = people * (0.04 + 0.96 * roads) * (0.3 + 2.6 * chance * chance * chance);
  coats.lay(additive(mixed(rgb(0xff7a20), rgb(world.climate.city), 0.4)),
            0.2 * std::pow(people, 4));
  coats.lay(additive(rgb(world.climate.city)), lit);
  coats.lay(additive(white), 0.6 * (lit - 1));
  return coats.pixel();
}

// One line of latitude in all three maps.
void paint_parallel(Image& image, const Geography& world, int radius, int y) {
  const int round = 6 * radius;
  const double up = 1 - (y + 0.5) / radius;
  const double girth = std::sqrt(1 - up * up);
  const int shadow_texels = std::max(1, radius / 40);
  std::vector<Vec3> points;
  std::vector<double> heights;
  std::vector<double> clouds;
  for (int x = 0; x < round; ++x) {
    const Vec2 spoke = girth * unit_at(full_turn * x / round);
    points.emplace_back(spoke.y, up, spoke.x);
    heights.push_back(height_at(world, points.back()));
    clouds.push_back(cloud_at(world, points.back()));
  }
  const std::array rows{image.row(y), image.row(y + 2 * radius), image.row(y + 4 * radius)};
  Random random = random_stream(y, 0);
  for (int x = 0; x < round; ++x) {
    const double rise = (heights[x] - heights[(x + round - 1) % round]) * radius;
    Coats ground;
    ground.lay(ground_at(world, points[x], heights[x], rise));
    Coats cloud;
    cloud.lay(rgb(0x020818, 0.5), clouds[(x + round - shadow_texels) % round]);
    cloud.lay(rgb(world.climate.cloud, 0.94), clouds[x]);
    rows[0][x] = ground.pixel();
    rows[1][x] = cloud.pixel();
    rows[2][x] = lights_at(world, points[x], heights[x], random.unit());
  }
  for (Pixel* row : rows) std::copy_n(row, round / 2, row + round);
}

Vec3 normal_at(Vec2 p) {
  return glm::normalize(Vec3{p, std::sqrt(saturated(1 - length_squared(p)))});
}

Pixel shine_at(const Climate& climate, Vec2 p, double texel) {
  const double facing = glm::dot(normal_at(p), glm::normalize(sun_direction + Vec3{0, 0, 1}));
  const double glint = std::pow(saturated(facing), 46);
  Coats coats;
  coats.lay(mixed(rgb(climate.deep), rgb(0xfff6e0), glint), (0.99 - glm::length(p)) / texel);
  return coats.pixel();
}

// Night and haze over the disc, and the lit air round it. The rim is opaque, which hides the
// straight edges of the mesh beneath.
Pixel air_at(const Climate& climate, Vec2 p, double texel) {
  const double out = glm::length(p);
  const Vec3 normal = normal_at(p);
  const double sun = glm::dot(normal, sun_direction);
  const double day = smooth_step(-0.14, 0.62, sun);
  const double lit_air = 0.2 + 0.8 * smooth_step(-0.65, 0.5, sun);
  const Color air = rgb(climate.air);
  const double inside = 0.5 + (1 - out) / texel;

  Coats coats;
  const double height = std::max(out - 1, 0.0);
  const double halo =
      0.75 * std::exp(-height / 0.035) + 0.46 * squared(saturated(1 - height / 0.33));
  coats.lay(additive(air), lit_air * halo * saturated(1 - inside));
  Coats disc;
  disc.lay(rgb(0x02050f), 0.955 * (1 - std::pow(day, 0.72)));
  disc.lay(additive(rgb(0xff6a2a, 0.05)), std::exp(-squared((sun - 0.06) / 0.11)));
  disc.lay(shaded(mixed(air, white, 0.4 * day), lit_air),
           1.45 * std::pow(1 - normal.z, 2.5) + 0.04 * day);
  const auto share = static_cast<float>(saturated(inside));
  return pack(coats.r + disc.r * share, coats.g + disc.g * share, coats.b + disc.b * share,
              disc.a * share);
}

void paint_discs(Image& image, const Climate& climate, int radius) {
  const int side = 3 * radius;
  for (int y = 0; y < side; ++y) {
    Pixel* row = image.row(6 * radius + y);
    for (int x = 0; x < side; ++x) {
      const Vec2 p = Vec2{x + 0.5 - side / 2.0, side / 2.0 - y - 0.5} / (1.0 * radius);
      if (glm::length(p) > 1.35) continue;
      row[x] = shine_at(climate, p, 1.0 / radius);
      row[side + x] = air_at(climate, p, 1.0 / radius);
    }
  }
}

struct Crater {
  Vec3 centre;
  double radius;
};

std::array<Crater, 70> craters_for(Subject subject) {
  Random random = random_stream(static_cast<std::uint32_t>(subject.seed), 5);
  std::array<Crater, 70> craters{};
  for (Crater& crater : craters) {
    const Vec3 place{random.bell(), random.bell(), std::abs(random.bell())};
    crater = {glm::normalize(place), 0.05 + 0.26 * std::pow(random.unit(), 3.5)};
  }
  return craters;
}

// The normal as craters tilt it: inward in the bowl, outward beyond the rim.
Vec3 cratered(Vec3 normal, const std::array<Crater, 70>& craters) {
  Vec3 tilted = normal;
  for (const Crater& crater : craters) {
    const Vec3 away = (normal - crater.centre) / crater.radius;
    const double out = glm::length(away);
    if (out > 1.5) continue;
    const double bowl = smooth_step(0.2, 0.8, out) * smooth_step(1.02, 0.85, out);
    const double rim = smooth_step(0.9, 1.08, out) * smooth_step(1.5, 1.08, out);
    tilted += away * (0.2 * rim - 0.62 * bowl);
  }
  return glm::normalize(tilted);
}

}  // namespace

Image paint_globe(Subject subject, int radius, int /*unused*/) {
  const auto kind = static_cast<std::size_t>(subject.world);
  const Geography world{subject.world, climates.at(kind), noise_origin(subject.seed, 50 + kind),
                        std::clamp(static_cast<int>(std::log2(radius)), 3, 7)};
  Image image(9 * radius, 9 * radius);
  for (int y = 0; y < 2 * radius; ++y) paint_parallel(image, world, radius, y);
  paint_discs(image, world.climate, radius);
  return image;
}

Image paint_moon(Subject subject, int radius, int /*unused*/) {
  const std::array craters = craters_for(subject);
  const Vec3 origin = noise_origin(subject.seed, 6);
  const Color planet_light = rgb(climates.at(static_cast<std::size_t>(subject.world)).air);
  Image image(2 * radius + 2, 2 * radius + 2);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      const Vec2 p = Vec2{x - 0.5 - radius, radius + 0.5 - y} / (1.0 * radius);
      const Vec3 normal = normal_at(p);
      const Vec3 tilted = cratered(normal, craters);
      const double sun = glm::dot(glm::mix(normal, tilted, 0.8), sun_direction);
      const double seas = smooth_step(-0.15, 0.25, fractal_noise(origin + normal * 1.6, 5));
      const Color rock = mixed(rgb(0xeeeae4), rgb(0x8c909e), seas);
      Coats surface;
      surface.lay(shaded(rock, std::pow(smooth_step(-0.2, 1, sun), 0.62)));
      // The night side shows, since it stops shots as well as the day side does.
      surface.lay(
          additive(mixed(planet_light, rock, 0.45)),
          smooth_step(0.3, -0.2, sun) * (0.1 + 0.07 * tilted.x + 0.24 * std::pow(1 - normal.z, 2)));
      Coats coats;
      coats.lay({surface.r, surface.g, surface.b}, 0.5 + (1 - glm::length(p)) * radius);
      image.row(y)[x] = coats.pixel();
    }
  }
  return image;
}

}  // namespace pd
