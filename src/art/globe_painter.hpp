#pragma once

// A planet's texture, for a radius of r texels, is 9r wide and 9r tall:
//
//   three maps, each 2r tall   ground, clouds, night lights. A map goes one and a half times round
//                              the world, so any half of it is in one piece.
//   a row of 3r squares        the sea's shine (under the ground), and shadow and air (over it)

#include "art/subject.hpp"
#include "gfx/noise.hpp"

namespace pd {

enum class GlobeMap { ground, clouds, lights };
enum class GlobeDisc { shine, air };

// Toward the sun, with x right, y up and z toward the viewer.
inline constexpr Vec3 sun_direction{-0.8, 0.48, 0.36};

// The direction in the picture of the planet's equator.
inline constexpr Vec2 equator_direction{0.96, -0.28};

Image paint_globe(Subject subject, int radius, int /*unused*/);

// The whole lit moon, with a texel to spare all round.
Image paint_moon(Subject subject, int radius, int /*unused*/);

}  // namespace pd
