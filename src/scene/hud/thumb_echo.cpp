#include "scene/hud/thumb_echo.hpp"

#include <algorithm>

#include "scene/scene.hpp"
#include "sim/world.hpp"

namespace pd {
namespace {

constexpr int most_echoes = 16;
constexpr double least_echo_radius = 16;
constexpr double largest_echo_radius = 40;

}  // namespace

void draw_thumb_echo(Canvas& canvas, const World& world, Vec2 thumb, double radius) {
  if (world.outcome != Outcome::playing) return;
  // A thumb comes from below, so above it is clear, or else toward the middle.
  const Rect room = canvas.visible().grown(-radius);
  const double apart = 2.2 * radius;
  const bool fits_above = thumb.y - apart > room.y;
  const double inward = thumb.x < room.centre().x ? apart : -apart;
  const Vec2 centre = fits_above ? Vec2{std::clamp(thumb.x, room.x, room.right()), thumb.y - apart}
                                 : Vec2{thumb.x + inward, std::max(thumb.y, room.y)};
  int shown = 0;
  const auto echo = [&](auto figure, Vec2 in_field, double size) {
    const Vec2 offset = field_to_layout(in_field) - thumb;
    if (glm::length(offset) > radius || shown == most_echoes) return;
    if (shown++ == 0) {
      const Stroke line{.width = 3, .color = faded(canvas.palette().text, 0.7)};
      const Vec2 along = direction_of(thumb - centre);
      canvas.disc(centre, radius, faded(black, 0.35));
      canvas.dashed_ring(centre, radius, line, 24);
      canvas.line(centre + along * radius, thumb - along * (0.6 * radius), line);
    }
    draw_figure(canvas, figure, centre + offset,
                std::clamp(size, least_echo_radius, largest_echo_radius), to_seconds(world.tick));
  };
  // What can hit the satellite comes first, in case there are too many.
  for (const TurretShot& shot : world.turret_shots) echo(Figure::bolt, shot.motion.to, 0);
  for (const Missile& missile : world.missiles) echo(EnemyKind::missile, missile.motion.to, 22);
  for (const Turret& turret : world.turrets) {
    if (turret.mount == 0) echo(EnemyKind::turret, turret.position, largest_echo_radius);
  }
  for (const Bomb& bomb : world.bombs) echo(bomb.kind, bomb.motion.to, bomb.radius);
  for (const Enemy& enemy : world.enemies) echo(enemy.kind, enemy.motion.to, enemy.radius);
  const auto faint = canvas.with_opacity(shown > 0 ? 0.5 : 0.8);
  for (const Arrival& arrival : world.waves.markers) echo(arrival.kind, arrival.position, 0);
}

}  // namespace pd
