// What abilities add to the planet: thorns, the weaver's thread, the ground gun and the moonlet.

#include "sim/abilities/ground_abilities.hpp"

#include "art/sprites.hpp"
#include "gfx/curves.hpp"
#include "scene/abilities/abilities.hpp"
#include "scene/abilities/zones.hpp"
#include "scene/arena/bodies.hpp"
#include "sim/abilities/gunners.hpp"

namespace pd {
namespace {

constexpr std::size_t max_thorns = 48;

void paint_ground_gun(Brush& brush, const Sprite& /*sprite*/) {
  const double dome = std::max(circle_distance(brush.p, {-0.95, 0}, 0.95), -0.95 - brush.p.x);
  const double barrel = box_distance(brush.p, {0.1, 0}, {0.6, 0.17});
  brush.halo(std::min(dome, barrel), 0.35, 0.5);
  brush.fill(barrel, mixed(brush.color, white, 0.7));
  brush.hull(dome, 0.7);
  brush.core({-0.55, 0}, 0.17);
}

void paint_moonlet(Brush& brush, const Sprite& /*sprite*/) {
  const double rock = regular_distance(brush.p * Vec2{1, 1.08}, 7, 0.78) - 0.16;
  brush.halo(rock, 0.45, 0.6);
  brush.fill(rock, mixed(shaded(brush.color, 0.3), mixed(brush.color, white, 0.65),
                         saturated(0.5 + 0.45 * (brush.p.y - brush.p.x))));
  const double craters = std::min({circle_distance(brush.p, {0.3, 0.3}, 0.24),
                                   circle_distance(brush.p, {-0.4, -0.1}, 0.17),
                                   circle_distance(brush.p, {0.15, -0.48}, 0.13)});
  brush.fill(craters, rgb(0x1c2438, 0.5));
  brush.line(rock, 0.09, brush.color);
}

constexpr Shape ground_gun_shape{paint_ground_gun, {1.4, 1.4}};

void draw_thorns(const Frame& frame, std::size_t planet) {
  const std::span<const std::uint8_t> shield = shield_of(frame.world, planet);
  const double radius = frame.world.level->planet.shield_radius();
  const double length = std::clamp(frame.world.level->ground.thorns_radius / 11, 10.0, 28.0);
  for (std::size_t i = 0; i < shield.size(); i += 1 + shield.size() / max_thorns) {
    if (shield[i] == 0) continue;
    const Vec2 up =
        unit_at(full_turn * (static_cast<double>(i) + 0.5) / static_cast<double>(shield.size()));
    const Vec2 side = left_of(up) * 4.5;
    frame.canvas.polygon(std::array{up * radius + side, up * (radius + length), up * radius - side},
                         is_ground_powered(frame.world) ? mixed(frame.palette().shield, white, 0.45)
                                                        : shaded(frame.palette().shield, 0.55));
  }
}

// It winds round under the shield, and a full turn mends a segment.
void draw_thread(const Frame& frame) {
  const Level& level = *frame.world.level;
  const double radius = level.planet.shield_radius() - 9;
  const double share = 1.0 * frame.world.abilities.mending / level.ground.mend_links;
  const Color color = frame.palette().good;
  frame.canvas.dashed_ring({0, 0}, radius, {1.4 + 2.0 / level.ground.mend_links, faded(color, 0.4)},
                           24 + 48 / level.ground.mend_links, 0.2 * frame.game_seconds());
  frame.canvas.arc({0, 0}, radius, pi / 2, -full_turn * share, {1.6, faded(color, 0.8)});
}

void draw_ground_gun(const Frame& frame) {
  const Gunner& gun = frame.world.abilities.ground_gun;
  const Color color = frame.palette().good;
  const double surface = frame.world.level->planet.radius;
  const double size = 11 + 20.0 / std::max(frame.world.level->ground.gun_hits, 2);
  draw_gunner_mark(frame, gun, ground_gun_muzzle(frame.world), color);
  const auto centred = frame.canvas.moved(ground_gun_centre(frame.world));
  draw_sprite(frame.canvas, {&ground_gun_shape, color}, gun.barrel * (surface + 11), size,
              gun.barrel);
  draw_rounds(frame.canvas, gun.load / frame.world.level->ground.gun_hits,
              gun.barrel * (surface - 12), left_of(gun.barrel), white);
}

// Smashed, it is a cloud of pebbles that draws together again.
void draw_moonlet(const Frame& frame) {
  const Level& level = *frame.world.level;
  const double seconds = frame.game_seconds();
  const Vec2 at = moonlet_position(level, seconds * ticks_per_second);
  const Color color = frame.palette().good;
  const double broken =
      to_seconds(frame.world.abilities.moonlet_wait) / level.ground.moonlet_seconds;
  if (broken > 0) {
    for (int i = 0; i < 7; ++i) {
      const double apart = (7 + 20 * broken) * (0.6 + 0.2 * (i % 3));
      frame.canvas.disc(at + unit_at(2.4 * i + seconds) * apart, 4 - 2 * broken,
                        rgb(0x9aa8c0, 0.8));
    }
    return;
  }
  const double tail_seconds = std::clamp(0.75 / level.ground.moonlet_seconds, 0.2, 0.7);
  std::array<TrailPoint, 7> points;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const double share = static_cast<double>(i) / (points.size() - 1);
    points[i] = {moonlet_position(level, (seconds - tail_seconds * share) * ticks_per_second),
                 12 * (1 - share), additive(faded(color, 0.5 * (1 - share)))};
  }
  frame.canvas.trail(points);
  draw_sprite(frame.canvas, {&moonlet_shape, color}, at, moonlet_radius, unit_at(seconds));
}

}  // namespace

const Shape moonlet_shape{paint_moonlet, {1.5, 1.5}};

void draw_ground_abilities(const Frame& frame) {
  const GroundRules& ground = frame.world.level->ground;
  for_each_planet(frame, [&](std::size_t planet) {
    if (ground.thorns_radius > 0) draw_thorns(frame, planet);
    if (ground.mend_links > 0) draw_thread(frame);
  });
  if (ground.gun_hits > 0) draw_ground_gun(frame);
  if (ground.moonlet_seconds > 0) draw_moonlet(frame);
}

}  // namespace pd
