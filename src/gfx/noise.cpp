#include "gfx/noise.hpp"

#include <cmath>

#define STB_PERLIN_IMPLEMENTATION
#include <stb_perlin.h>

#include "math/random.hpp"

namespace pd {
namespace {

double perlin(Vec3 p) {
  return stb_perlin_noise3(static_cast<float>(p.x), static_cast<float>(p.y),
                           static_cast<float>(p.z), 0, 0, 0);
}

// Twice as fine, and turned so that the octaves' grids do not line up.
Vec3 next_octave(Vec3 p) {
  return {1.6 * p.y + 1.2 * p.z, -1.6 * p.x + 0.72 * p.y - 0.96 * p.z,
          -1.2 * p.x - 0.96 * p.y + 1.28 * p.z};
}

}  // namespace

double fractal_noise(Vec3 point, int octaves) {
  double sum = 0;
  double strength = 0.8;
  for (int octave = 0; octave < octaves; ++octave) {
    point = next_octave(point);
    sum += strength * perlin(point / 2.0);
    strength *= 0.54;
  }
  return sum;
}

double ridged_noise(Vec3 point, int octaves) {
  double sum = 0;
  double strength = 0.5;
  for (int octave = 0; octave < octaves; ++octave) {
    point = next_octave(point);
    const double crest = 1 - std::abs(perlin(point / 2.0));
    sum += strength * crest * crest * crest * crest;
    strength *= 0.5;
  }
  return sum;
}

Vec3 noise_origin(std::int32_t seed, std::uint64_t stream) {
  Random random = random_stream(static_cast<std::uint32_t>(seed), stream);
  return {random.between(0, 40), random.between(0, 40), random.between(0, 40)};
}

}  // namespace pd
