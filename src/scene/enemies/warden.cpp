// A warden is an eye in a turning frame, behind a bright shield that casts a shadow on its bombs.

#include <algorithm>
#include <array>
#include <cmath>

#include "scene/enemies/warship.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr double warden_shadow_length = 230;

Color warden_color(const Palette& palette) {
  return palette.either(rgb(0xff9be0), rgb(0xffe3ec));
}

void paint_warden_frame(Brush& brush, const Sprite& /*sprite*/) {
  const double fin =
      mirrored_distance(folded(brush.p, 4), {{0.86, 0}, {0.56, 0.2}, {0.3, 0.12}, {0.3, 0}});
  const double rim = std::abs(circle_distance(brush.p, {0, 0}, 0.62)) - 0.015;
  brush.weight *= 0.45;
  brush.halo(std::min(fin, rim), 0.25, 0.45);
  brush.fill(rim, shaded(brush.color, 0.75));
  brush.hull(fin, 0.4);
}

void paint_warden_eye(Brush& brush, const Sprite& /*sprite*/) {
  const double ball = circle_distance(brush.p, {0, 0}, 0.43);
  const double lens = std::max(circle_distance(brush.p, {-0.1, 0}, 0.41),
                               circle_distance(brush.p, {0.36, 0}, 0.41));
  brush.weight *= 0.45;
  brush.halo(ball, 0.2, 0.4);
  brush.hull(ball, 0.3);
  brush.fill(lens, steel);
  brush.line(lens, 0.05, brush.color);
  brush.core({0.15, 0}, 0.1);
}

constexpr Shape warden_frame_shape{paint_warden_frame, {1.15, 1.15}};
constexpr Shape warden_eye_shape{paint_warden_eye, {0.66, 0.66}};

// Plates inside an unbroken rim. `sweep` is in radians.
void draw_warden_shield(Canvas& canvas, Vec2 at, double radius, Vec2 facing, double sweep,
                        double flare) {
  if (sweep <= 0) return;
  constexpr int plates = 5;
  const Color color = warden_color(canvas.palette());
  const double start = angle_of(facing) - sweep / 2;
  for (int plate = 0; plate < plates; ++plate) {
    canvas.arc(at, 0.9 * radius, start + sweep * (plate + 0.06) / plates, sweep * 0.88 / plates,
               {0.17 * radius, shaded(color, 0.6 + 0.4 * flare)});
  }
  canvas.arc(
      at, radius, start, sweep,
      {(0.07 + 0.08 * flare) * radius, mixed(color, white, 0.65), (0.2 + 0.2 * flare) * radius});
}

void draw_warden_icon(Canvas& canvas, Vec2 at, double radius, Vec2 facing) {
  for (const Shape* shape : {&warden_frame_shape, &warden_eye_shape}) {
    draw_sprite(canvas, {shape, warden_color(canvas.palette())}, at, radius, facing);
  }
  draw_warden_shield(canvas, at, radius, facing, to_radians(WardenRules{}.shield_degrees), 0);
}

// The edge of what it hides from the satellite that it faces. `side` is 1 or -1.
Motion warden_shadow_edge(const Frame& frame, const Enemy& warden, double side) {
  const Vec2 at = warden.motion.at(frame.alpha);
  const Vec2 eye =
      frame.world.satellites[state_of<WardenState>(warden).watched].motion.at(frame.alpha);
  const Vec2 rim = at + left_of(direction_of(at - eye)) * (side * warden.radius);
  return {rim, rim + direction_of(rim - eye) * warden_shadow_length};
}

void draw_warden_shadow(const Frame& frame, const Enemy& warden) {
  const Color dense = additive(faded(warden_color(frame.palette()), 0.16));
  const Color clear = faded(dense, 0);
  const Motion left = warden_shadow_edge(frame, warden, 1);
  const Motion right = warden_shadow_edge(frame, warden, -1);
  frame.canvas.triangle(left.from, right.from, left.to, dense, dense, clear);
  frame.canvas.triangle(right.from, right.to, left.to, dense, clear, clear);
  for (const Motion& edge : {left, right}) {
    frame.canvas.streak({edge.from, 2, faded(dense, 4)}, {edge.to, 2, clear});
  }
}

void draw_warden(const Frame& frame, const Enemy& warden) {
  const Vec2 at = warden.motion.at(frame.alpha);
  const Color color = warden_color(frame.palette());
  draw_sprite(frame.canvas, {&warden_frame_shape, color}, at, warden.radius,
              unit_at(warden.id + 0.7 * frame.game_seconds()));
  draw_sprite(frame.canvas, {&warden_eye_shape, color}, at, warden.radius, warden.facing);
  draw_warden_shield(frame.canvas, at, warden.radius, warden.facing,
                     to_radians(frame.world.level->warden.shield_degrees),
                     frame.effects.jolt_of(warden.id));
  draw_hit_pips(frame, warden);
}

// The ring holds every bomb whose blast would reach it.
void draw_warden_xray(const Frame& frame, const Enemy& warden, Callouts* callouts) {
  const Vec2 at = warden.motion.at(frame.alpha);
  const Palette& palette = frame.palette();
  const Color color = warden_color(palette);
  const double reach = warden.radius + frame.world.level->bomb.blast_radius;
  const Vec2 watched = target_path(frame.world, state_of<WardenState>(warden).watched).position();
  frame.canvas.dashed_line(at + warden.facing * warden.radius, watched, {1.5, faded(color, 0.6)},
                           12);
  frame.canvas.dashed_ring(at, reach, {1.5, faded(palette.bomb, 0.8)}, 28);
  if (callouts == nullptr) return;
  const Vec2 side = left_of(direction_of(at));
  callouts->add(tr("A blast in here gets past"), at + side * reach, side, palette.bomb);
  const Vec2 ahead = at + warden.facing * (reach + 30);
  callouts->add(tr("Shield follows you"), ahead, -side, color);
}

void respond_for_warden(const Site& site, const World& world, const Event& event) {
  if (event.type == EventType::enemy_deflected) site.jolt(event.id);
  respond_for_warship(site, world, event);
}

}  // namespace

extern const EnemyLook warden_look{.color = warden_color,
                                   .icon = draw_warden_icon,
                                   .draw_under = draw_warden_shadow,
                                   .draw = draw_warden,
                                   .draw_xray = draw_warden_xray,
                                   .respond = respond_for_warden,
                                   .hull = &warden_frame_shape};

}  // namespace pd
