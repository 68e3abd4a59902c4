// A rock is a lumpy ball that the planet's own sun lights, so it never turns in the picture.

#include "art/rock.hpp"

#include "art/globe_painter.hpp"
#include "art/sprites.hpp"
#include "gfx/curves.hpp"

namespace pd {
namespace {

constexpr std::int32_t rock_looks = 6;

void paint_rock(Brush& brush, const Sprite& sprite) {
  const Vec3 origin = noise_origin(sprite.parts, 9);
  const double rim = 1 + 0.3 * fractal_noise(origin + Vec3{direction_of(brush.p) * 1.1, 0}, 2);
  const double outside = glm::length(brush.p) - std::clamp(rim, 0.86, 1.12);
  if (outside > 2 * brush.texel) return;
  const Vec2 p = brush.p / std::clamp(rim, 0.86, 1.12);
  const Vec3 ball{p, std::sqrt(saturated(1 - length_squared(p)))};

  constexpr double nudge = 0.05;
  const auto relief = [&](Vec3 at) { return ridged_noise(origin + at * 1.3, 3); };
  const double height = relief(ball);
  const Vec3 slope{relief(ball + Vec3{nudge, 0, 0}) - height,
                   relief(ball + Vec3{0, nudge, 0}) - height, 0};
  const double sun = glm::dot(glm::normalize(ball - slope * (0.3 / nudge)), sun_direction);
  const double veins = smooth_step(-0.3, 0.3, fractal_noise(origin + ball * 2.5, 3));
  const Color stone = mixed(rgb(0xc9b8a4), rgb(0x8d8580), veins);
  // The night side shows, since it stops shots as well as the day side does.
  const Color night = mixed(rgb(0x23262f), rgb(0x4a566c), squared(1 - ball.z));
  brush.fill(outside, mixed(night, stone, std::pow(smooth_step(-0.25, 1, sun), 0.75)));
}

constexpr Shape rock_shape{paint_rock, {1.2, 1.2}};

}  // namespace

void draw_rock(Canvas& canvas, std::int32_t number, Vec2 centre, double radius, Lights lights) {
  draw_sprite(canvas, {&rock_shape, white, number % rock_looks}, centre, radius, {1, 0}, white,
              lights);
}

}  // namespace pd
