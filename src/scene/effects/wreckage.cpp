#include "scene/effects/wreckage.hpp"

#include <algorithm>
#include <cmath>

#include "gfx/curves.hpp"

namespace pd {
namespace {

constexpr double throw_drag_per_second = 1.9;
constexpr double cooling_seconds = 3.5;
constexpr double wedge_reach = 1.45;  // in radii
constexpr Color cold_metal = rgb(0x8ca4c4);
constexpr Color molten_metal = rgb(0xff7a24);

}  // namespace

void Wreckage::add(const Sprite& hull, Vec2 at, double radius, Random& random) {
  const int count = radius < 30 ? 4 : 7;
  const double first = random.between(0, full_turn);
  const auto crack = [&](int i) {
    return full_turn * (i + 0.25 * std::sin(first + 2.4 * (i % count))) / count;
  };
  for (int i = 0; i < count; ++i) {
    const double from = crack(i);
    const double to = crack(i + 1);
    const Vec2 middle = 0.6 * unit_at((from + to) / 2);
    const Vec2 out = rotated(direction_of(middle), unit_at(first));
    // Each crack has a kink, which its two sides share.
    pieces_[made_++ % pieces_.size()] = {
        .hull = {hull.shape, mixed(hull.color, cold_metal, 0.75)},
        .corners = {Vec2{0, 0}, 0.5 * unit_at(from + 0.3), wedge_reach * unit_at(from - 0.1),
                    wedge_reach * unit_at((from + to) / 2), wedge_reach * unit_at(to - 0.1),
                    0.5 * unit_at(to + 0.3)},
        .middle = middle,
        .radius = radius,
        .position = at + out * (0.6 * radius),
        .thrown = out * random.between(110, 330),
        .drift = rotated(out, unit_at(random.between(-0.7, 0.7))) * random.between(6, 18),
        .angle = first,
        .spin = random.between(-0.7, 0.7),
        .age = 0};
  }
}

void Wreckage::push(Vec2 from, double reach) {
  for (Piece& piece : pieces_) {
    const Vec2 gap = piece.position - from;
    if (piece.age < 1 || length_squared(gap) > squared(reach)) continue;
    piece.thrown = direction_of(gap) * (0.6 * (reach - glm::length(gap)));
  }
}

void Wreckage::advance(double seconds) {
  const double kept = std::exp(-throw_drag_per_second * seconds);
  for (Piece& piece : pieces_) {
    if (piece.age >= life_seconds) continue;
    piece.age += seconds;
    piece.position += piece.thrown * ((1 - kept) / throw_drag_per_second) + piece.drift * seconds;
    piece.angle += piece.spin * seconds * (1 + glm::length(piece.thrown) / 40);
    piece.thrown *= kept;
  }
}

void Wreckage::draw(Canvas& canvas, const Piece& piece, Lights lights) {
  const auto fading = canvas.with_opacity(smooth_step(life_seconds, life_seconds - 4, piece.age));
  const double heat = smooth_step(cooling_seconds, 0, piece.age);
  const Vec2 facing = unit_at(piece.angle);
  const Vec2 origin = piece.position - rotated(piece.middle, facing) * piece.radius;
  const auto place = [&](Vec2 p) { return origin + rotated(p, facing) * piece.radius; };
  const Color lit = light_on(lights, piece.position, {0, 0});
  if (heat > 0) {
    canvas.streak({piece.position, 0.3 * piece.radius, additive(faded(molten_metal, 0.7 * heat))},
                  {piece.position - piece.thrown * std::min(piece.age, 0.7), 2, additive(black)});
  }
  const Color tint = mixed(mixed(shaded(white, 0.8), rgb(0xffb890), heat),
                           shaded(molten_metal, 1.5), saturated(lit.r));
  draw_sprite_part(canvas, piece.hull, piece.corners, origin, piece.radius, facing, tint);
  // The torn edges glow, and then only catch the sun.
  const std::array torn{place(0.58 * piece.corners[2]), place(piece.corners[1]), origin,
                        place(piece.corners[5]), place(0.58 * piece.corners[4])};
  const Color edge =
      mixed(faded(cold_metal, 0.45), mixed(molten_metal, white, 0.5 * squared(heat)), heat);
  canvas.polyline(torn, {1.5, edge, heat > 0.1 ? 4.0 : 0.0});
}

void Wreckage::draw(Canvas& canvas, Lights lights) const {
  const PictureOptions& options = canvas.options();
  if (options.high_contrast) return;
  for (const Piece& piece : pieces_) {
    // At low quality a piece goes as it cools.
    const double left =
        options.quality == EffectQuality::low ? smooth_step(cooling_seconds, 1, piece.age) : 1;
    if (piece.age >= life_seconds || left <= 0) continue;
    const auto fading = canvas.with_opacity(left);
    draw(canvas, piece, lights);
  }
}

}  // namespace pd
