#include "gfx/curves.hpp"
#include "scene/enemies/looks.hpp"
#include "scene/enemies/threats.hpp"
#include "scene/player/satellites.hpp"
#include "scene/scene.hpp"
#include "scene/shells/shells.hpp"

namespace pd {
namespace {

Vec2 swaying(double seconds) {
  return unit_at(-0.45 + 0.25 * std::sin(1.3 * seconds));
}

}  // namespace

void draw_figure(Canvas& canvas, EnemyKind kind, Vec2 at, double radius, double seconds) {
  look_of(kind).icon(canvas, at, radius, swaying(seconds));
}

void draw_figure(Canvas& canvas, Figure figure, Vec2 at, double radius, double seconds) {
  const Vec2 facing = swaying(seconds);
  const Color turret = canvas.palette().turret;
  switch (figure) {
    case Figure::satellite:
      return draw_satellite_figure(canvas, {}, at, radius, unit_at(-0.6), facing);
    case Figure::partner:
      return draw_satellite_figure(canvas, {.player = 1}, at, radius, unit_at(-0.6), facing);
    case Figure::decoy:
      return draw_ghost_figure(canvas, {}, at, radius, unit_at(-0.6), seconds);
    case Figure::marker:
      return draw_aim_marker(canvas, at, 0.65 * radius, saturated(2 * fraction_of(seconds / 2)),
                             fraction_of(seconds / 2) > 0.5);
    case Figure::shell:
      return draw_shell_figure(canvas, at, 0.7 * radius, facing);
    case Figure::bolt:
      draw_tail(canvas, at + facing * (0.5 * radius), facing * (-2 * radius), 0.7 * radius, turret);
      return draw_sprite(canvas, {&bolt_shape, turret}, at + facing * (0.5 * radius), 0.45 * radius,
                         facing);
  }
}

}  // namespace pd
