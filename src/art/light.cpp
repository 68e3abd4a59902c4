#include "art/light.hpp"

#include <algorithm>
#include <array>

#include "gfx/atlas.hpp"
#include "gfx/curves.hpp"

namespace pd {

bool is_in_light(Lights lights, Vec2 at, double radius) {
  return std::any_of(lights.begin(), lights.end(), [&](const Light& light) {
    return length_squared(light.at - at) < squared(0.9 * light.reach + radius);
  });
}

Color light_on(Lights lights, Vec2 at, Vec2 slope) {
  Color brightest = additive(black);
  for (const Light& light : lights) {
    const double far = length_squared(light.at - at) / squared(light.reach);
    if (far >= 1) continue;
    const double facing = saturated(0.3 + 0.9 * glm::dot(slope, direction_of(light.at - at)));
    const Color own = shaded(light.color, light.color.a * facing * squared(1 - far));
    brightest.r = std::max(brightest.r, own.r);
    brightest.g = std::max(brightest.g, own.g);
    brightest.b = std::max(brightest.b, own.b);
  }
  return brightest;
}

void stamp_light(Canvas& canvas, Lights lights, const Region& region, Vec2 centre, Vec2 axis,
                 Vec2 other_axis) {
  const auto corner = [&](Vec2 offset, float u, float v) {
    const Color color = light_on(lights, centre, direction_of(offset, {0, 0}));
    return canvas.vertex(canvas.to_pixel(centre + offset), u, v, shaded(color, 1.6));
  };
  const Vertex middle = corner({0, 0}, region.middle_u(), region.middle_v());
  const std::array rim{corner(other_axis - axis, region.left, region.top),
                       corner(other_axis + axis, region.right, region.top),
                       corner(axis - other_axis, region.right, region.bottom),
                       corner(-axis - other_axis, region.left, region.bottom)};
  for (std::size_t i = 0; i < rim.size(); ++i)
    canvas.batch().triangle(middle, rim[i], rim[(i + 1) % rim.size()]);
}

}  // namespace pd
