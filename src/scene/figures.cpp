#include "gfx/curves.hpp"
#include "scene/defences.hpp"
#include "scene/looks.hpp"
#include "scene/scene.hpp"
#include "scene/threats.hpp"

namespace pd {
namespace {

void draw_bomb_figure(Canvas& canvas, EnemyKind kind, double radius, Vec2 facing) {
  draw_sprite(canvas, bomb_sprite(canvas.palette(), kind, 3, 3), {0, 0}, radius, facing);
}

}  // namespace

void draw_figure(Canvas& canvas, EnemyKind kind, Vec2 at, double radius, double seconds) {
  look_of(kind).icon(canvas, at, radius, unit_at(-0.45 + 0.25 * std::sin(1.3 * seconds)));
}

void draw_figure(Canvas& canvas, Figure figure, Vec2 at, double radius, double seconds) {
  const auto centred = canvas.moved(at);
  const Vec2 origin{0, 0};
  const Vec2 turning = unit_at(0.9 * seconds);
  const Vec2 swaying = unit_at(-0.45 + 0.25 * std::sin(1.3 * seconds));
  const Color turret = canvas.palette().turret;
  switch (figure) {
    case Figure::satellite:
      return draw_satellite_figure(canvas, origin, radius, unit_at(-0.6), swaying);
    case Figure::bomb:
      return draw_bomb_figure(canvas, EnemyKind::bomb, radius, turning);
    case Figure::dart:
      return draw_bomb_figure(canvas, EnemyKind::dart, 0.85 * radius, swaying);
    case Figure::armoured:
      return draw_bomb_figure(canvas, EnemyKind::armoured, radius, turning);
    case Figure::cluster:
      return draw_bomb_figure(canvas, EnemyKind::cluster, radius, turning);
    case Figure::turret:
      return draw_turret_figure(canvas, origin, 0.9 * radius, swaying);
    case Figure::marker:
      return draw_aim_marker(canvas, origin, 0.65 * radius, saturated(2 * fraction_of(seconds / 2)),
                             fraction_of(seconds / 2) > 0.5);
    case Figure::shell:
      draw_tail(canvas, swaying * (0.5 * radius), swaying * (-2 * radius), 0.7 * radius, turret);
      return draw_sprite(canvas, {&shell_shape, turret}, swaying * (0.5 * radius), 0.45 * radius,
                         swaying);
    case Figure::missile:
      return draw_missile_figure(canvas, origin, 0.85 * radius, swaying, 0.7);
  }
}

}  // namespace pd
