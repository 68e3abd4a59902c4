// The zones that cover ground, and the bombs that they have caught. None is filled solid: a ring of
// light and a scatter of small things cost far fewer pixels, and hide nothing.

#include <algorithm>
#include <array>
#include <cmath>

#include "art/response_colors.hpp"
#include "gfx/curves.hpp"
#include "scene/abilities/zones.hpp"

namespace pd {
namespace {

constexpr double golden_angle = 2.39996;
constexpr int most_scattered = 44;
// By quality. A bomb without its ring only looks more dangerous than it is.
constexpr std::array<int, 3> most_tamed_rings{40, 90, 160};

void paint_tongue(Brush& brush, const Sprite& /*sprite*/) {
  const double up = saturated((brush.p.x + 1) / 2);
  const double aside = std::abs(brush.p.y - 0.16 * up * std::sin(7 * up));
  const double width = 1.25 * std::sqrt(up) * std::pow(1 - up, 1.4) + 1e-6;
  const double depth = saturated(1 - aside / width);
  brush.coats.lay(additive(brush.color), smooth_step(0, 0.55, depth) * smooth_step(0, 0.25, up));
  brush.coats.lay(
      additive(rgb(0x90f4ff)),
      0.8 * smooth_step(0.35, 1, depth) * smooth_step(0.75, 0.15, up) * smooth_step(0, 0.2, up));
}

void paint_snowflake(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 arm = folded(brush.p, 6);
  const Vec2 q{arm.x, std::abs(arm.y)};
  double ice = box_distance(q, {0.45, 0}, {0.45, 0.035});
  for (const double fork : {0.35, 0.62}) {
    const Vec2 twig = rotated(q - Vec2{fork, 0}, unit_at(-pi / 3));
    ice = std::min(ice, box_distance(twig, {0.11, 0}, {0.11, 0.03}));
  }
  brush.fill(ice, additive(mixed(brush.color, white, 0.5)));
}

void paint_ice(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 q = folded(brush.p, 4);
  const double block = mirrored_distance(q, {{1, 0}, {0.5, 0.5}, {-0.3, 0}});
  brush.fill(block, faded(brush.color, q.y > 0 ? 0.5 : 0.25));
  brush.line(block, 0.05, mixed(brush.color, white, 0.6));
}

void paint_leash(Brush& brush, const Sprite& /*sprite*/) {
  const double turn = fraction_of(angle_of(brush.p) / pi);
  const double band = std::abs(glm::length(brush.p) - 0.95 + 0.3 * turn) - 0.085 * turn;
  brush.fill(band, faded(mixed(brush.color, white, 0.45 * turn), turn));
}

constexpr Shape tongue_shape{paint_tongue, {1, 0.55}, 40};
constexpr Shape snowflake_shape{paint_snowflake, {1, 1}, 20};
constexpr Shape ice_shape{paint_ice, {1.06, 1.06}};
constexpr Shape leash_shape{paint_leash, {1.04, 1.04}};

double radius_of(const ZoneView& view) {
  return view.zone.radius * (0.4 + 0.6 * settled(view.age / 0.2));
}

// Evenly over the disc, but not over the planet. `draw` takes the place and a phase from 0 to 1.
void scatter(const ZoneView& view, double spacing, auto draw) {
  const int count = std::min(static_cast<int>(view.zone.radius / spacing) + 3, most_scattered);
  for (int i = 0; i < count; ++i) {
    const double out = 0.93 * radius_of(view) * std::sqrt((i + 0.5) / count);
    const Vec2 at = view.at + unit_at(view.zone.id + golden_angle * i) * out;
    const Level& level = *view.frame.world.level;
    if (glm::length(above_planet(level, at)) > level.planet.shield_radius())
      draw(at, fraction_of(0.37 * i));
  }
}

void draw_flames(const ZoneView& view) {
  Canvas& canvas = view.frame.canvas;
  const bool grand = view.zone.grand;
  draw_rim_light(canvas, view.at, radius_of(view), 26, faded(view.color, grand ? 0.4 : 0.2));
  scatter(view, grand ? 6 : 9, [&](Vec2 root, double phase) {
    const double life = fraction_of(phase + 1.1 * view.age);
    const Vec2 up = direction_of(direction_of(root) + 0.5 * direction_of(root - view.at));
    const double size = (grand ? 44 : 24) * (0.55 + 0.45 * std::sin(pi * life));
    draw_squashed(canvas, {&tongue_shape, view.color}, root + up * (size * (life - 0.2)), up * size,
                  left_of(up) * (phase < 0.5 ? size : -size),
                  faded(white, 0.75 * std::sin(pi * life)));
  });
}

// A fusion's frost grows icicles from the edge.
void draw_frost(const ZoneView& view) {
  Canvas& canvas = view.frame.canvas;
  const double radius = radius_of(view);
  draw_rim_light(canvas, view.at, radius, 26, faded(view.color, view.zone.grand ? 0.28 : 0.14));
  scatter(view, 18, [&](Vec2 at, double phase) {
    draw_sprite(canvas, {&snowflake_shape, view.color}, at, 7 + (view.zone.grand ? 15 : 6) * phase,
                unit_at(6 * phase + 0.5 * view.age), faded(white, 0.6));
  });
  if (!view.zone.grand) return;
  const Color clear = faded(view.color, 0);
  for (int i = 0; i < 30; ++i) {
    const Vec2 out = unit_at(view.zone.id + full_turn * i / 30);
    const double length = radius * (0.14 + 0.26 * fraction_of(0.43 * i)) * settled(view.age / 0.7);
    const Vec2 root = view.at + out * radius;
    const Vec2 tip = root - out * length;
    const Vec2 side = left_of(out) * (0.06 * radius);
    canvas.triangle(root + side, root, tip, clear, faded(view.color, 0.35), faded(view.color, 0.9));
    canvas.polyline(std::array{root + side, tip, root - side}, {1.3, faded(view.color, 0.45)});
  }
}

// Arms wind in to a black eye. The light round it shows how far the last burst will reach.
void draw_well(const ZoneView& view) {
  Canvas& canvas = view.frame.canvas;
  const Zone& zone = view.zone;
  const double radius = radius_of(view);
  const double eye = std::max(0.22 * zone.blast_radius, 14.0);
  const auto spiral = [&](double start, double in) {
    return view.at + unit_at(start + 1.6 * view.age + 1.2 * in + 2.4 * in * in * in) *
                         std::lerp(radius, eye, settled(in / 1.5) / settled(1 / 1.5));
  };
  const int arms = zone.grand ? 7 : 4;
  std::array<TrailPoint, 26> points;
  for (int arm = 0; arm < arms; ++arm) {
    const double start = zone.id + full_turn * arm / arms;
    for (std::size_t i = 0; i < points.size(); ++i) {
      const double in = static_cast<double>(i) / (points.size() - 1);
      points[i] = {spiral(start, in), (zone.grand ? 20 : 8) * (1 - 0.75 * in),
                   faded(view.color, (zone.grand ? 0.85 : 0.5) * in)};
    }
    canvas.trail(points);
    for (int speck = 0; speck < 4; ++speck) {
      const double in = 0.05 + 0.95 * fraction_of(0.25 * speck + 0.37 * arm + 0.6 * view.age);
      canvas.streak({spiral(start + 0.4, in), 3,
                     faded(mixed(view.color, additive(white), 0.6), std::sin(pi * in))},
                    {spiral(start + 0.4, in - 0.05), 1, faded(view.color, 0)});
    }
  }
  canvas.disc(view.at, eye, faded(black, 0.85));
  canvas.ring(view.at, eye, {2.5, mixed(view.color, additive(white), 0.6), 12});
  draw_rim_light(canvas, view.at, zone.blast_radius, std::min(zone.blast_radius, 30.0),
                 faded(view.color, 0.45 * (1 - view.left)));
}

}  // namespace

// Never a plain circle, which is the enemy's mark: frost has teeth, and the others waves.
void draw_area_edge(const ZoneView& view) {
  std::array<Vec2, 72> points;
  const double radius = radius_of(view);
  const bool frost = view.zone.kind == Response::frost;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const double angle = full_turn * static_cast<double>(i) / points.size();
    const double teeth = i % 2 == 0 ? 5 : -5;
    const double ripple = frost ? teeth : 0.025 * radius * std::sin(9 * angle + 4 * view.age);
    points[i] = view.at + unit_at(angle) * (radius + ripple);
  }
  view.frame.canvas.outline(points, {1.8, faded(view.color, view.zone.grand ? 0.7 : 0.4)});
}

void draw_area_filling(const ZoneView& view) {
  if (view.zone.kind == Response::fire) return draw_flames(view);
  if (view.zone.kind == Response::frost) return draw_frost(view);
  draw_well(view);
}

// They lie under the bomb, which keeps its own colour, since it still falls.
void draw_tamed_bombs(const Frame& frame) {
  int left = most_tamed_rings.at(static_cast<std::size_t>(frame.canvas.options().quality));
  const Sprite ice{&ice_shape, response_color(frame.palette(), Response::frost)};
  const Sprite leash{&leash_shape, response_color(frame.palette(), Response::seekers)};
  for (const Bomb& bomb : frame.world.bombs) {
    if (!bomb.tamed) continue;
    if (left-- == 0) return;
    draw_sprite(frame.canvas, bomb.chilled ? ice : leash, bomb.motion.at(frame.alpha),
                2 * bomb.radius + 4,
                unit_at(bomb.id + (bomb.chilled ? 0 : 4 * frame.game_seconds())));
  }
}

}  // namespace pd
