#pragma once

#include <cstdint>
#include <glm/vec3.hpp>

namespace pd {

using Vec3 = glm::dvec3;

// Smooth noise with features about one unit across, each octave half as large and half as strong.
// Mostly within -0.6 to 0.6.
double fractal_noise(Vec3 point, int octaves);

// Sharp crests on a dark ground, from 0 to 1.
double ridged_noise(Vec3 point, int octaves);

// A far-off place in the noise, different for each seed.
Vec3 noise_origin(std::int32_t seed, std::uint64_t stream);

}  // namespace pd
