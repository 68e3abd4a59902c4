#include "art/medal.hpp"

#include <array>
#include <cmath>

#include "math/trig.hpp"

namespace pd {
namespace {

template <std::size_t Corners>
std::array<Vec2, Corners> medal_shape(Vec2 centre, double outer, double inner) {
  std::array<Vec2, Corners> corners{};
  for (std::size_t i = 0; i < Corners; ++i) {
    const double angle = -pi / 2 + full_turn * static_cast<double>(i) / Corners;
    corners[i] = centre + unit_at(angle) * (i % 2 == 0 ? outer : inner);
  }
  return corners;
}

void draw_medal_wings(Canvas& canvas, int bars, Vec2 centre, double radius, Color colour) {
  for (int bar = 0; bar < bars; ++bar) {
    const double y = (bar - (bars - 1) / 2.0) * 0.3;
    const double reach = 1.75 - 0.2 * bar;
    for (const double side : {-1.0, 1.0}) {
      const auto at = [&](double x, double dy) { return centre + Vec2{side * x, y + dy} * radius; };
      canvas.polygon(
          std::array{at(0.98, -0.1), at(reach, -0.1), at(reach - 0.14, 0.1), at(0.98, 0.1)},
          shaded(colour, 0.95 - 0.14 * bar));
    }
  }
}

}  // namespace

Color medal_colour(Medal medal) {
  constexpr std::array colours{rgb(0x7fdcff), rgb(0xe0925a), rgb(0xd5e0ee), rgb(0xffd45e)};
  return colours[static_cast<std::size_t>(medal)];
}

void draw_medal(Canvas& canvas, Medal medal, Vec2 centre, double radius, double seconds) {
  const Color colour = medal_colour(medal);
  canvas.glow(centre, radius * 2.1, faded(colour, 0.4));
  canvas.dashed_ring(centre, radius * 1.24, {.width = 2, .color = faded(colour, 0.5)}, 36,
                     seconds * 0.15);
  draw_medal_wings(canvas, static_cast<int>(medal), centre, radius, colour);

  const auto rim = medal_shape<6>(centre, radius, radius);
  canvas.polygon(rim, shaded(colour, 0.16));
  canvas.outline(rim, {.width = radius * 0.07, .color = colour, .glow = radius * 0.14});
  canvas.outline(medal_shape<6>(centre, radius * 0.84, radius * 0.84),
                 {.width = 1.5, .color = faded(colour, 0.5)});

  const auto star = medal_shape<10>(centre, radius * 0.66, radius * 0.28);
  for (std::size_t i = 0; i < star.size(); ++i) {
    const double glint = 0.12 * std::sin(seconds * 1.5 + static_cast<double>(i) * pi / 5);
    const Color facet = shaded(colour, (i % 2 == 0 ? 0.58 : 0.88) + glint);
    canvas.triangle(centre, star[i], star[(i + 1) % star.size()], mixed(facet, white, 0.45), facet,
                    facet);
  }
  canvas.outline(star, {.width = 1.5, .color = colour});
}

}  // namespace pd
