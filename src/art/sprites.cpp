#include "art/sprites.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <glm/common.hpp>

#include "gfx/atlas.hpp"
#include "gfx/curves.hpp"
#include "gfx/noise.hpp"
#include "math/hash.hpp"

namespace pd {
namespace {

void paint_bomb(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 q = folded(brush.p, 6);
  const double star = mirrored_distance(q, {{1.16, 0}, {0.58, 0.335}, {0, 0.7}, {-1, 0}});
  brush.halo(star, 0.62, 0.7);
  brush.hull(star, 0.5 + 0.45 * std::clamp(q.y / brush.texel, -1.0, 1.0));
  const double socket = circle_distance(brush.p, {0, 0}, 0.43);
  brush.fill(socket, shaded(brush.color, 0.1));
  brush.line(socket, 0.05, brush.color);
  brush.core({0, 0}, 0.21);
}

void paint_dart(Brush& brush, const Sprite& /*sprite*/) {
  const double arrow = mirrored_distance(brush.p, {{1.45, 0}, {-1.05, 0.85}, {-0.5, 0}});
  brush.halo(arrow, 0.62, 0.65);
  brush.hull(arrow, 0.55 + 0.45 * std::clamp(brush.p.y / brush.texel, -1.0, 1.0));
  brush.line(box_distance(brush.p, {0.4, 0}, {0.8, 0}), 0.06, brush.color);
  brush.core({0, 0}, 0.18);
}

// A square core in a ring of thick plates, one for each hit it can still take.
void paint_armoured(Brush& brush, const Sprite& sprite) {
  const int plates = std::max(sprite.parts, 1);
  const double sector = full_turn / plates;
  const int index =
      (static_cast<int>(std::lround(std::atan2(brush.p.y, brush.p.x) / sector)) + plates) % plates;
  const Vec2 q = folded(brush.p, plates);
  const double gap = plates == 1 ? -1 : cross(unit_at(sector / 2), {q.x, std::abs(q.y)}) + 0.1;
  const double plate = std::max(std::abs(regular_distance(brush.p, 6, 0.83)) - 0.14, gap);
  const double body = box_distance(brush.p, {0, 0}, {0.36, 0.36}) - 0.03;
  brush.halo(regular_distance(brush.p, 6, 0.9), 0.55, 0.3 + 0.3 * sprite.parts_left / plates);
  brush.fill(regular_distance(brush.p, 6, 0.8), faded(shaded(brush.color, 0.08), 0.85));
  brush.line(regular_distance(brush.p, 6, 0.83), 0.035, faded(brush.color, 0.8));
  if (index < sprite.parts_left) {
    const double bevel = smooth_step(0.66, 0.98, folded(brush.p, 6).x);
    brush.fill(plate, mixed(shaded(brush.color, 0.55), mixed(brush.color, white, 0.5), bevel));
    brush.line(plate, 0.045, mixed(brush.color, white, 0.55));
  }
  brush.hull(body, 0.7);
  brush.core({0, 0}, 0.15);
}

void paint_cluster(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 q = folded(brush.p, 3);
  const double pod = circle_distance(q, {0.58, 0}, 0.44);
  brush.halo(pod, 0.5, 0.55);
  brush.hull(regular_distance(-brush.p, 3, 0.27), 0.8);
  brush.hull(pod, 0.3);
  brush.p = q;
  brush.core({0.58, 0}, 0.13);
}

void paint_piece(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 q = folded(brush.p, 3);
  const double pod = std::min(circle_distance(q, {0, 0}, 0.76),
                              mirrored_distance(q, {{1.2, 0}, {0.6, 0.34}, {0, 0}}));
  brush.weight *= 1.4;
  brush.halo(pod, 0.62, 0.55);
  brush.hull(pod, 0.3);
  brush.core({0, 0}, 0.24);
}

void paint_turret_base(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 q = folded(brush.p, 8);
  const double deck = regular_distance(brush.p, 8, 0.94);
  const Vec2 leg = folded(rotated(brush.p, unit_at(pi / 4)), 4);
  const double foot = mirrored_distance(leg, {{1.22, 0}, {1.22, 0.13}, {0.9, 0.27}, {0.5, 0}});
  brush.weight *= 0.6;
  brush.halo(std::min(deck, foot), 0.42, 0.6);
  brush.hull(foot, 0.6);
  brush.hull(deck, 0.1);
  brush.fill(regular_distance(brush.p, 8, 0.7), mixed(steel, brush.color, 0.08));
  brush.line(regular_distance(brush.p, 8, 0.7), 0.04, shaded(brush.color, 0.7));
  brush.fill(box_distance(q, {0.81, 0}, {0.02, 0.13}), faded(brush.color, 0.8));
}

void paint_turret_head(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 half{brush.p.x, std::abs(brush.p.y)};
  const double barrels = std::min(box_distance(half, {0.85, 0.17}, {0.55, 0.075}),
                                  box_distance(half, {1.33, 0.18}, {0.12, 0.11}));
  const double housing = mirrored_distance(
      brush.p, {{0.62, 0}, {0.62, 0.3}, {0.1, 0.55}, {-0.42, 0.48}, {-0.62, 0.2}, {-0.62, 0}});
  brush.weight *= 0.55;
  brush.halo(std::min(barrels, housing), 0.22, 0.35);
  brush.hull(barrels, 0.1);
  brush.hull(housing, 0.45 + 0.25 * std::clamp(brush.p.y / brush.texel, -1.0, 1.0));
  brush.fill(circle_distance(brush.p, {0, 0}, 0.3), steel);
  brush.core({0, 0}, 0.16);
}

// A diamond like its marker, and nothing like the player's thin streaks.
void paint_bolt(Brush& brush, const Sprite& /*sprite*/) {
  const double diamond = mirrored_distance(brush.p, {{1.15, 0}, {0, 0.85}, {-1.15, 0}});
  brush.halo(diamond, 0.85, 1);
  brush.fill(diamond, brush.color);
  brush.fill(diamond + 0.28, mixed(brush.color, white, 0.9));
}

void paint_missile(Brush& brush, const Sprite& /*sprite*/) {
  const double body = mirrored_distance(
      brush.p, {{1.3, 0}, {0.95, 0.2}, {0.5, 0.3}, {-0.75, 0.3}, {-0.95, 0.2}, {-0.95, 0}});
  const double fins =
      mirrored_distance(brush.p, {{0.25, 0}, {-0.75, 0.78}, {-1.15, 0.78}, {-0.7, 0}});
  brush.halo(std::min(body, fins), 0.55, 0.75);
  brush.hull(fins, 0.9);
  brush.hull(body, 0.2);
  brush.fill(std::max(body, 0.55 - brush.p.x), mixed(brush.color, white, 0.85));
  brush.core({-0.15, 0}, 0.1);
}

// A ragged ball of fire or smoke.
void paint_puff(Brush& brush, const Sprite& /*sprite*/) {
  const double billow = fractal_noise({brush.p * 2.2, 4.5}, 4);
  const double out = glm::length(brush.p);
  brush.coats.lay(white, smooth_step(0.95, 0.2, out + 0.45 * billow) * (0.66 - 0.7 * billow) *
                             smooth_step(1, 0.85, out));
}

// A crater's molten floor, and the fissures that run from it.
void paint_cracks(Brush& brush, const Sprite& /*sprite*/) {
  const double out = glm::length(brush.p);
  const double crest = ridged_noise({direction_of(brush.p) * 1.6 + brush.p * 1.1, 2.5}, 3);
  brush.coats.lay(
      white, smooth_step(0.35 + 0.45 * out, 0.55 + 0.45 * out, crest) * smooth_step(1, 0.5, out));
  brush.coats.lay(white, smooth_step(0.42, 0.12, out));
}

// A little more than is shown, which keeps it sharp when turned, and in few sizes.
int texels_per_radius(const Shape& shape, double pixels) {
  if (shape.texels > 0) return shape.texels;
  const auto most =
      static_cast<int>((Atlas::max_side - 1) / (2 * std::max(shape.reach.x, shape.reach.y)));
  int texels = 4;
  while (texels < 1.15 * pixels && texels < most) texels += (texels + 3) / 4;
  return std::min(texels, most);
}

struct Painted {
  Region region;
  Vec2 half;  // its size, in radii
};

Painted painted(Canvas& canvas, const Sprite& sprite, double radius) {
  const Shape& shape = *sprite.shape;
  const int texels = texels_per_radius(shape, radius * canvas.pixels_per_unit());
  const glm::ivec2 size{shape.reach * (2.0 * texels) + 1.0};
  const bool heavy = canvas.options().high_contrast;
  const Color color = sprite.color;
  Hasher key;
  key.add('p', std::uint64_t{reinterpret_cast<std::uintptr_t>(&shape)}, texels, heavy,
          pack(color.r, color.g, color.b, 1), sprite.parts, sprite.parts_left);
  const Region region = canvas.atlas().get(key.value(), {0, 0, size.x, size.y}, [&](int x, int y) {
    const Vec2 p = Vec2{x + 0.5 - size.x / 2.0, size.y / 2.0 - y - 0.5} / (1.0 * texels);
    Brush brush{p, 1.0 / texels, heavy ? 1.8 : 1.0, color, {}};
    shape.paint(brush, sprite);
    return brush.coats.pixel();
  });
  return {region, Vec2{size} / (2.0 * texels)};
}

}  // namespace

const Shape bomb_shape{paint_bomb, {1.66, 1.56}};
const Shape dart_shape{paint_dart, {1.95, 1.4}};
const Shape armoured_shape{paint_armoured, {1.42, 1.52}};
const Shape cluster_shape{paint_cluster, {1.48, 1.42}};
const Shape piece_shape{paint_piece, {1.7, 1.6}};
const Shape turret_base_shape{paint_turret_base, {1.36, 1.36}};
const Shape turret_head_shape{paint_turret_head, {1.68, 0.78}};
const Shape bolt_shape{paint_bolt, {1.9, 1.65}};
const Shape missile_shape{paint_missile, {1.8, 1.3}};
const Shape puff_shape{paint_puff, {1, 1}, 48};
const Shape cracks_shape{paint_cracks, {1, 1}};

void draw_sprite(Canvas& canvas, const Sprite& sprite, Vec2 at, double radius, Vec2 facing,
                 Color tint, Lights lights) {
  draw_squashed(canvas, sprite, at, facing * radius, left_of(facing) * radius, tint, lights);
}

void draw_squashed(Canvas& canvas, const Sprite& sprite, Vec2 at, Vec2 axis, Vec2 other_axis,
                   Color tint, Lights lights) {
  const auto [region, half] = painted(canvas, sprite, glm::length(other_axis));
  canvas.stamp(region, at, axis * half.x, other_axis * half.y, tint);
  if (is_in_light(lights, at, 0))
    stamp_light(canvas, lights, region, at, axis * half.x, other_axis * half.y);
}

void draw_sprite_part(Canvas& canvas, const Sprite& sprite, std::span<const Vec2> corners, Vec2 at,
                      double radius, Vec2 facing, Color tint) {
  const Painted whole = painted(canvas, sprite, radius);
  const auto corner = [&](std::size_t i) {
    const Vec2 p = glm::clamp(corners[i], -whole.half, whole.half);
    const glm::vec2 share{0.5 + p / (2.0 * whole.half)};
    return canvas.vertex(canvas.to_pixel(at + rotated(p, facing) * radius),
                         std::lerp(whole.region.left, whole.region.right, share.x),
                         std::lerp(whole.region.bottom, whole.region.top, share.y), tint);
  };
  for (std::size_t i = 2; i < corners.size(); ++i)
    canvas.batch().triangle(corner(0), corner(i - 1), corner(i));
}

}  // namespace pd
