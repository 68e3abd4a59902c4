#pragma once

// The light that an explosion throws on what is near it.

#include <span>

#include "gfx/canvas.hpp"

namespace pd {

struct Light {
  Vec2 at{0, 0};
  double reach = 0;
  Color color;  // its alpha is its strength
};

using Lights = std::span<const Light>;

inline constexpr std::size_t max_lights = 24;

bool is_in_light(Lights lights, Vec2 at, double radius);

// What falls on a surface whose normal leans by `slope` from the eye: 1 at the rim of a ball.
// Lights do not add up, so that many together do not flicker.
Color light_on(Lights lights, Vec2 at, Vec2 slope);

// Adds the light on a picture that `Canvas::stamp` has just drawn, as if it were rounded.
void stamp_light(Canvas& canvas, Lights lights, const Region& region, Vec2 centre, Vec2 axis,
                 Vec2 other_axis);

}  // namespace pd
