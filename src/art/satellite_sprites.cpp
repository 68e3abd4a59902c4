#include "art/satellite_sprites.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "gfx/curves.hpp"

namespace pd {
namespace {

constexpr Color strut_color = rgb(0x9fb4cc);
constexpr Color socket_color = rgb(0x08142c);

// At each it gains a pair of vanes.
constexpr std::array vane_fittings{1, 3, 6, 10, 15, 22};

Vec2 upper_half(Vec2 p) {
  return {p.x, std::abs(p.y)};
}

double strut_distance(Vec2 p, Vec2 from, Vec2 to, double width) {
  const double t = saturated(glm::dot(p - from, to - from) / length_squared(to - from));
  return circle_distance(p, from + (to - from) * t, width);
}

double nozzle_distance(Vec2 p) {
  return mirrored_distance(p, {{0, 0}, {-0.66, 0.2}, {-0.66, 0}});
}

// Dark glass, ruled along the zeros of `seams`.
void paint_panel(Brush& brush, double panel, double sheen, double seams) {
  brush.fill(panel, mixed(rgb(0x0a2a78), shaded(brush.color, 0.8), 0.75 * saturated(sheen)));
  if (panel < 0) brush.line(seams, 0.03, faded(mixed(brush.color, white, 0.3), 0.8));
  brush.line(panel, 0.06, mixed(brush.color, white, 0.35));
}

void paint_hub(Brush& brush, bool round) {
  const double hub = round ? circle_distance(brush.p, {0, 0}, 0.44)
                           : regular_distance({brush.p.y, brush.p.x}, 6, 0.4);
  brush.fill(hub, mixed(rgb(0xa9bdd6), white, saturated(0.6 + 1.5 * brush.p.x)));
}

// `parts` is 1 for player two, whose round hub has a collar.
void paint_players_hub(Brush& brush, const Sprite& sprite) {
  if (sprite.parts == 1) brush.line(circle_distance(brush.p, {0, 0}, 0.66), 0.08, brush.color);
  paint_hub(brush, sprite.parts == 1);
}

void paint_sentinel(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 half = upper_half(brush.p);
  const double wing = box_distance(half, {0, 0.93}, {0.27, 0.38});
  brush.halo(std::min(wing, regular_distance({brush.p.y, brush.p.x}, 6, 0.4)), 0.42, 0.5);
  brush.fill(std::min(nozzle_distance(half), box_distance(half, {0, 0}, {0.05, 0.7})), strut_color);
  paint_panel(brush, wing, 0.5 + 0.9 * half.x + 0.5 * (half.y - 0.93),
              std::min(std::abs(half.x), std::abs(std::abs(half.y - 0.93) - 0.127)));
  paint_hub(brush, false);
}

// Player two's Sentinel has three round sails.
void paint_partner(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 q = folded(brush.p, 3);
  const double out = glm::length(brush.p);
  const double sail =
      std::max(std::abs(out - 0.86) - 0.24, cross(unit_at(0.52), upper_half(q))) - 0.04;
  brush.halo(std::min(sail, out - 0.44), 0.36, 0.5);
  brush.fill(std::min(nozzle_distance(brush.p), box_distance(q, {0.4, 0}, {0.3, 0.05})),
             strut_color);
  brush.fill(sail, shaded(brush.color, 0.22 + 0.45 * saturated((out - 0.6) / 0.55)));
  if (sail < 0)
    brush.line(std::min(std::abs(q.y), std::abs(out - 0.86)), 0.03, faded(brush.color, 0.8));
  brush.line(sail, 0.06, mixed(brush.color, white, 0.35));
  paint_hub(brush, true);
}

// A pair of horns.
void paint_matador(Brush& brush, const Sprite& sprite) {
  const Vec2 half = upper_half(brush.p);
  const double horn = std::max({circle_distance(half, {0.35, 0.2}, 1.02),
                                -circle_distance(half, {0.72, 0.22}, 0.92), 0.3 - half.y});
  brush.halo(std::min(std::max(horn, half.x - 1), glm::length(half) - 0.42), 0.36, 0.5);
  brush.fill(nozzle_distance(half), strut_color);
  paint_panel(brush, horn, 0.1 + 0.75 * half.y,
              (fraction_of(3 * angle_of(half - Vec2{0.5, 0.1})) - 0.5) / 3);
  paint_players_hub(brush, sprite);
}

// A needle, with blades swept far back.
void paint_javelin(Brush& brush, const Sprite& sprite) {
  const Vec2 half = upper_half(brush.p);
  const double needle = mirrored_distance(half, {{1.2, 0}, {0.2, 0.25}, {0, 0}});
  const double blade = mirrored_distance(
      half, {{0.3, 0}, {0.1, 0.6}, {-1.25, 1.1}, {-0.5, 0.48}, {-0.4, 0.2}, {0, 0}});
  brush.halo(std::min(needle, blade), 0.36, 0.5);
  brush.fill(nozzle_distance(half), strut_color);
  paint_panel(brush, std::min(needle, blade), 0.45 + 0.5 * half.x,
              strut_distance(half, {0, 0.35}, {-1.1, 1}, 0));
  paint_players_hub(brush, sprite);
}

// A bob and an anchor, and a nozzle at each end.
void paint_pendulum(Brush& brush, const Sprite& sprite) {
  const Vec2 p{-std::abs(brush.p.x), brush.p.y};
  const double bob = circle_distance(p, {0, -1}, 0.34);
  const double anchor =
      std::max({glm::length(p) - 1.22, -circle_distance(p, {0, -0.62}, 1.5), 0.3 - p.y});
  brush.halo(std::min({bob, anchor, glm::length(p) - 0.42}), 0.36, 0.5);
  brush.fill(std::min(nozzle_distance(p), box_distance(p, {0, 0}, {0.055, 0.95})), strut_color);
  paint_panel(brush, bob, 0.5 + brush.p.x, circle_distance(p, {0, -1}, 0.16));
  paint_panel(brush, anchor, 0.5 + 0.5 * brush.p.x, (fraction_of(3.5 * p.x) - 0.5) / 3.5);
  paint_players_hub(brush, sprite);
}

// Folded hind legs, and feelers.
void paint_cricket(Brush& brush, const Sprite& sprite) {
  const Vec2 half = upper_half(brush.p);
  const Vec2 knee{-0.3, 1.22};
  const Vec2 along = direction_of(knee - Vec2{0.1, 0.3});
  const Vec2 local{glm::dot(half - knee, along), cross(along, half - knee)};
  const double thigh = mirrored_distance(local, {{0.1, 0}, {-0.52, 0.24}, {-1, 0.1}, {-1, 0}});
  const double limbs = std::min({strut_distance(half, knee, {-0.95, 0.62}, 0.045),
                                 strut_distance(half, {-0.95, 0.62}, {-1.2, 0.76}, 0.04),
                                 strut_distance(half, {0.3, 0.1}, {0.8, 0.26}, 0.035),
                                 strut_distance(half, {0.8, 0.26}, {1.08, 0.62}, 0.03)});
  brush.halo(std::min({thigh, limbs + 0.08, glm::length(half) - 0.42}), 0.34, 0.5);
  brush.fill(nozzle_distance(half), strut_color);
  brush.fill(std::min(limbs, circle_distance(half, {1.08, 0.62}, 0.08)),
             mixed(brush.color, white, 0.35));
  paint_panel(brush, thigh, 0.5 - 2 * local.y, local.y);
  paint_players_hub(brush, sprite);
}

void paint_weapon(Brush& brush, double arms) {
  const double mount = circle_distance(brush.p, {0, 0}, 0.27);
  brush.fill(std::min(arms, mount) - 0.05, socket_color);
  brush.fill(arms, white);
  brush.fill(mount, rgb(0x12305c));
  brush.core({0, 0}, 0.12);
}

void paint_barrel(Brush& brush, const Sprite& /*sprite*/) {
  paint_weapon(brush, std::min(box_distance(brush.p, {0.55, 0}, {0.5, 0.085}),
                               box_distance(brush.p, {0.98, 0}, {0.1, 0.125})));
}

void paint_rails(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 half = upper_half(brush.p);
  paint_weapon(brush, box_distance(half, {0.85, 0.115}, {0.8, 0.045}));
  for (const double coil : {0.6, 0.85, 1.1})
    brush.fill(box_distance(half, {coil, 0}, {0.045, 0.21}), brush.color);
}

void paint_throwing_arm(Brush& brush, const Sprite& /*sprite*/) {
  const double cup =
      std::max(std::abs(circle_distance(brush.p, {0.92, 0}, 0.24)) - 0.04, brush.p.x - 0.98);
  paint_weapon(brush, std::min(cup, box_distance(brush.p, {0.4, 0}, {0.28, 0.045})));
}

// Where the vanes of one shape stand, and how they fan out from the first.
struct VaneFan {
  Vec2 root;
  double first_degrees;
  double step_degrees;
};

constexpr std::array<VaneFan, 5> vane_fans{{{{0, 0.75}, 128, -17},
                                            {{-0.25, 0.5}, 152, -17},
                                            {{-0.1, 0.5}, 132, -13},
                                            {{0, 0.45}, 35, 22},
                                            {{0.1, 0.4}, 160, -20}}};

// `parts` is how many pairs, and `parts_left` the shape. All lengthen as more are added.
void paint_vanes(Brush& brush, const Sprite& sprite) {
  const VaneFan& fan = vane_fans.at(static_cast<std::size_t>(sprite.parts_left));
  const Vec2 from_root = upper_half(brush.p) - fan.root;
  for (int vane = 0; vane < sprite.parts; ++vane) {
    const double length = 1.08 + 0.11 * sprite.parts - 0.035 * squared(vane - 2.0);
    const Vec2 q =
        rotated(from_root, unit_at(-to_radians(fan.first_degrees + vane * fan.step_degrees)));
    if (std::abs(q.y) > 0.25) continue;
    const double blade = mirrored_distance(q, {{length, 0}, {0.72 * length, 0.14}, {0.15, 0}});
    const double out = saturated(q.x / length);
    brush.fill(blade, additive(faded(brush.color, 0.08 + 0.42 * out * out)));
    brush.line(blade, 0.035,
               additive(faded(mixed(brush.color, white, 0.3 * out), 0.2 + 0.7 * out)));
  }
}

constexpr std::array<Shape, 5> hull_shapes{{{paint_sentinel, {1.02, 1.72}},
                                            {paint_matador, {1.4, 1.6}},
                                            {paint_javelin, {1.6, 1.46}},
                                            {paint_pendulum, {1.56, 1.7}},
                                            {paint_cricket, {1.5, 1.66}}}};
constexpr Shape partner_shape{paint_partner, {1.5, 1.6}};
constexpr Shape barrel_shape{paint_barrel, {1.2, 0.4}};
constexpr Shape rails_shape{paint_rails, {1.76, 0.4}};
constexpr Shape throwing_arm_shape{paint_throwing_arm, {1.1, 0.4}};
constexpr Shape vanes_shape{paint_vanes, {1.8, 2.55}};

}  // namespace

Sprite hull_sprite(SatelliteShape shape, bool second_player, Color color) {
  if (second_player && shape == SatelliteShape::sentinel) return {&partner_shape, color};
  return {&hull_shapes.at(static_cast<std::size_t>(shape)), color, second_player ? 1 : 0};
}

Sprite vanes_sprite(SatelliteShape shape, std::int32_t fittings, Color color) {
  const auto pairs =
      static_cast<int>(std::ranges::upper_bound(vane_fittings, fittings) - vane_fittings.begin());
  return {pairs > 0 ? &vanes_shape : nullptr, color, pairs, static_cast<int>(shape)};
}

Sprite weapon_sprite(SatelliteShape shape, Color color) {
  if (shape == SatelliteShape::matador) return {&throwing_arm_shape, color};
  return {shape == SatelliteShape::javelin ? &rails_shape : &barrel_shape, color};
}

}  // namespace pd
