// A string of finned hulks on a burning spine, behind a head whose jaws part to show the core.

#include "sim/bosses/serpent.hpp"

#include <array>

#include "gfx/curves.hpp"
#include "guidance/path.hpp"
#include "scene/arena/track.hpp"
#include "scene/bosses/boss_parts.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

Color serpent_color(const Palette& palette) {
  return palette.cluster;
}

// The half above the x axis, with a fang.
void paint_jaw(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 p = brush.p + Vec2{0, 0.32};
  const double skull = std::max(
      mirrored_distance(
          p,
          {{1, 0}, {0.96, 0.2}, {0.4, 0.42}, {-0.2, 0.68}, {-0.7, 0.56}, {-0.9, 0.25}, {-0.9, 0}}),
      0.02 - p.y);
  const double fang =
      mirrored_distance(rotated(p - Vec2{0.7, 0.05}, {0, 1}), {{0.24, 0}, {0, 0.07}, {0, 0}});
  brush.halo(skull, 0.16, 0.5);
  brush.fill(fang, white);
  paint_armour(brush, skull, 1.3 - 1.7 * p.y);
  paint_seam(brush, std::abs(fraction_of(3 * p.x + 2.4 * p.y) - 0.5) / 3.8, skull + 0.08);
  const Vec2 eye = rotated(p - Vec2{0.2, 0.3}, unit_at(0.42));
  brush.fill(mirrored_distance(eye, {{0.3, 0}, {0, 0.12}, {-0.24, 0}}), recess_color);
  paint_lamp(brush, mirrored_distance(eye, {{0.2, 0}, {0, 0.055}, {-0.15, 0}}));
}

// It sweeps back from its root at +x.
void paint_serpent_fin(Brush& brush, const Sprite& /*sprite*/) {
  const double fin = mirrored_distance(brush.p, {{0.9, 0}, {0.3, 0.36}, {-1, 0}});
  brush.weight *= 1.8;
  brush.halo(fin, 0.3, 0.5);
  paint_armour(brush, fin, 0.5 + 0.6 * std::abs(brush.p.y));
}

void paint_serpent_scale(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 q{std::abs(brush.p.x), std::abs(brush.p.y)};
  const double plate =
      mirrored_distance(brush.p, {{0.9, 0}, {0.84, 0.5}, {0, 1}, {-0.84, 0.5}, {-0.9, 0}});
  brush.weight *= 1.5;
  brush.halo(plate, 0.25, 0.45);
  paint_armour(brush, plate, 1.15 - 0.9 * q.y - 0.3 * q.x);
  paint_seam(brush, (q.x + 0.9 * q.y - 0.62) / 1.3, plate);
  paint_lamp(brush, (q.x + 1.4 * q.y - 0.24) / 1.7);
}

constexpr Shape jaw_shape{paint_jaw, {1.2, 0.58}};
constexpr Shape serpent_fin_shape{paint_serpent_fin, {1.3, 0.7}};
constexpr Shape serpent_scale_shape{paint_serpent_scale, {1.2, 1.3}};

// `way` is 1 when it swims along `facing` and -1 when against, and its fins swing through between.
void draw_serpent_segment(Canvas& canvas, Vec2 at, double radius, Vec2 facing, double way,
                          Color tint = white) {
  const Color color = serpent_color(canvas.palette());
  for (const double side : {1.0, -1.0}) {
    const Vec2 root = rotated(facing, unit_at(-side * (pi / 2 - 0.75 * way)));
    draw_sprite(canvas, {&serpent_fin_shape, color}, at - root * (0.95 * radius), 0.72 * radius,
                root, tint);
  }
  draw_sprite(canvas, {&serpent_scale_shape, color}, at, radius, facing, tint);
}

// The hood goes with the first two cores.
void draw_serpent_head(const Rig& rig, double gape) {
  for (const double side : {1.0, -1.0}) {
    for (std::int32_t rib = 0; rib < 4; ++rib) {
      const Vec2 root = unit_at(-side * (1.5 - 0.3 * rib + 0.08 * std::sin(3 * rig.seconds - rib)));
      rig.draw({&serpent_fin_shape,
                Vec2{-14.0 - 5 * rib, 0} - root * 58.0,
                42,
                root,
                std::min(rib + 1, boss_phases),
                rib < 2 ? 0 : 0.4 * rib,
                {0, 26 * side}});
    }
    const Vec2 facing = unit_at(side * (0.3 * gape + 0.35 * rig.openness));
    rig.draw({&jaw_shape,
              Vec2{-34, 0} + rotated({48, 21 * side}, facing),
              66,
              facing,
              boss_phases,
              2.4 + 0.5 * side,
              {-10, 26 * side},
              side < 0});
  }
}

void draw_serpent_icon(Canvas& canvas, Vec2 at, double radius, Vec2 facing) {
  const auto coil = [&](double place) {
    return at + rotated(facing, unit_at(0.6 - 0.72 * place)) * (radius * (0.9 - 0.035 * place));
  };
  for (int place = 6; place > 0; --place) {
    draw_serpent_segment(canvas, coil(place + 0.3), radius * (0.33 - 0.02 * place),
                         direction_of(coil(place) - coil(place + 0.6)), 1);
  }
  draw_serpent_head({canvas, serpent_color(canvas.palette()), coil(0),
                     direction_of(coil(-0.6) - coil(0.3)), radius / 130},
                    0.5);
}

void draw_course(const Frame& frame, const Stroke& stroke) {
  std::array<Vec2, 120> points;
  for (std::size_t i = 0; i < points.size(); ++i)
    points[i] = serpent_course(frame.world, full_turn * static_cast<double>(i) / points.size());
  frame.canvas.outline(points, stroke);
}

// The course shows where its bends are, and so where a ring can reach it.
void draw_serpent_course(const Frame& frame, const Enemy& /*body*/) {
  if (frame.world.boss->stance != Stance::guarded) return;
  const double shown = settled(seconds_in_stance(frame.world));
  draw_course(frame, {2, faded(serpent_color(frame.palette()), 0.2 * shown)});
}

// Until the fight begins, its body is only a picture: it arrives whole, and then grows back.
void draw_body_to_come(const Frame& frame, double lag) {
  const World& world = frame.world;
  const Stance stance = world.boss->stance;
  if (stance != Stance::arriving && stance != Stance::reeling) return;
  const std::int32_t length = serpent_length(world);
  const double grown = length * (stance == Stance::arriving ? 1 : 1 - way_to_go(world, lag));
  for (std::int32_t place = length; place > 0; --place) {
    const double size = saturated(grown - place + 1);
    if (size == 0) continue;
    const Vec2 at = behind_serpent_head(world, place, lag);
    const auto fading = frame.canvas.with_opacity(size);
    draw_serpent_segment(frame.canvas, at, world.level->serpent.segment_radius,
                         direction_of(behind_serpent_head(world, place - 0.3, lag) - at), 1);
  }
}

void draw_serpent(const Frame& frame, const Enemy& body) {
  const World& world = frame.world;
  const double lag = (frame.alpha - 1) * tick_seconds;
  draw_body_to_come(frame, lag);
  Rig rig = rig_of(frame, body);
  // It lies as it swam when it was killed.
  const double then = world.boss->stance == Stance::dying ? -seconds_in_stance(world) : lag;
  rig.facing =
      direction_of(behind_serpent_head(world, -0.3, then) - behind_serpent_head(world, 0.3, then));
  double gape = 0;
  for (const Turret& gun : world.turrets) {
    if (gun.mount != body.id || !gun.countdown) continue;
    gape = 1 - to_seconds(gun.countdown->ticks_left) / world.level->shell.warning_seconds;
  }
  frame.canvas.glow(rig.point({34, 0}), 70 * gape, frame.palette().turret);
  draw_heart(frame, rig);
  draw_serpent_head(rig, gape);
}

void draw_serpent_xray(const Frame& frame, const Enemy& /*body*/, Callouts* callouts) {
  if (callouts == nullptr || frame.world.boss->stance != Stance::guarded) return;
  const World& world = frame.world;
  const Color color = serpent_color(frame.palette());
  const double reach = max_radius(level_path(world)) + world.level->shell.burst_radius +
                       world.level->serpent.segment_radius;
  draw_course(frame, {2, faded(color, 0.7)});
  frame.canvas.dashed_ring({0, 0}, reach, {1.6, faded(frame.palette().gold, 0.7)}, 60);
  const Vec2 away = unit_at(0.35);
  callouts->add(tr("Its shells reach it inside this circle"), away * reach, away,
                frame.palette().gold);
}

void draw_segment_icon(Canvas& canvas, Vec2 at, double radius, Vec2 facing) {
  draw_serpent_segment(canvas, at, 0.8 * radius, facing, 1);
}

// What it follows and what follows it, or itself at an end. A piece is listed in order.
std::array<Vec2, 2> neighbours_of(const Frame& frame, const Enemy& segment) {
  const PlaceInPiece place = place_in_piece(frame.world, segment);
  const Enemy& front = place.before > 0 ? (&segment)[-1]
                       : place.on_head  ? boss_body(frame.world)
                                        : segment;
  const Enemy& back = place.after > 0 ? (&segment)[1] : segment;
  return {front.motion.at(frame.alpha), back.motion.at(frame.alpha)};
}

void draw_spine(const Frame& frame, const Enemy& segment) {
  const Color color = serpent_color(frame.palette());
  const double pulse =
      throb(frame.game_seconds() - 0.09 * state_of<SegmentState>(segment).place, 0.7);
  frame.canvas.line(segment.motion.at(frame.alpha), neighbours_of(frame, segment)[0],
                    {0.5 * segment.radius, shaded(color, 0.5 + 0.5 * pulse), 10});
}

// A cut end burns, and a stub glows before it goes up.
void draw_segment(const Frame& frame, const Enemy& segment) {
  const PlaceInPiece place = place_in_piece(frame.world, segment);
  const SegmentState state = state_of<SegmentState>(segment);
  const auto [front, back] = neighbours_of(frame, segment);
  const Vec2 at = segment.motion.at(frame.alpha);
  const Vec2 facing = direction_of(front - back, direction_of(segment.velocity));
  const Orbit orbit = segment.orbit.after(to_seconds(frame.world.tick - state.turned));
  const double onward = -course_sign(frame.world);
  const double way = std::clamp(onward * orbit.rate / std::abs(orbit.target_rate), -1.0, 1.0);
  const double burn = 0.7 + 0.3 * throb(frame.game_seconds(), 2);
  if (place.before == 0 && !place.on_head)
    frame.canvas.glow(at + facing * segment.radius, 1.3 * segment.radius, faded(flame, burn));
  if (place.after == 0 && state.place < serpent_length(frame.world))
    frame.canvas.glow(at - facing * segment.radius, 1.3 * segment.radius, faded(flame, burn));
  draw_serpent_segment(frame.canvas, at, segment.radius, facing, way);
  if (place.before + place.after < longest_stub) frame.canvas.glow(at, 2 * segment.radius, flame);
}

// At the segment that is nearest the orbit.
void draw_serpent_hint(const Frame& frame, const Enemy& /*body*/) {
  if (!needs_hint(frame.world)) return;
  std::optional<Vec2> lowest;
  for (const Enemy& enemy : frame.world.enemies) {
    const Vec2 at = enemy.motion.at(frame.alpha);
    if (enemy.kind == EnemyKind::segment &&
        (!lowest || length_squared(at) < length_squared(*lowest)))
      lowest = at;
  }
  if (!lowest) return;
  const Vec2 away = direction_of(*lowest);
  draw_pointer(frame, tr("Put the ring here"), *lowest + away * 56.0, away, frame.palette().gold);
}

void draw_segment_xray(const Frame& frame, const Enemy& segment, Callouts* /*callouts*/) {
  const PlaceInPiece place = place_in_piece(frame.world, segment);
  if (place.on_head || (place.before > 0 && place.after > 0)) return;
  draw_enemy_path(frame.canvas, frame.world, segment, 2, serpent_color(frame.palette()));
}

void respond_for_segment(const Site& site, const World& /*world*/, const Event& event) {
  if (event.type != EventType::enemy_destroyed) return;
  site.shake(0.3);
  site.explosion(1.3, serpent_color(site.effects.palette));
}

}  // namespace

extern const EnemyLook serpent_look{.color = serpent_color,
                                    .icon = draw_serpent_icon,
                                    .draw_under = draw_serpent_course,
                                    .draw = draw_serpent,
                                    .draw_warning = draw_serpent_hint,
                                    .draw_xray = draw_serpent_xray,
                                    .respond = respond_for_boss,
                                    .behind_marks = true};

extern const EnemyLook segment_look{.color = serpent_color,
                                    .icon = draw_segment_icon,
                                    .draw_under = draw_spine,
                                    .draw = draw_segment,
                                    .draw_xray = draw_segment_xray,
                                    .respond = respond_for_segment,
                                    .behind_marks = true,
                                    .hull = &serpent_scale_shape};

}  // namespace pd
