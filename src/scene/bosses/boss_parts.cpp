#include "scene/bosses/boss_parts.hpp"

#include <array>

#include "gfx/curves.hpp"
#include "scene/enemies/threats.hpp"
#include "scene/labels/labels.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr double door_seconds = 0.35;
constexpr double tumble_seconds = 2.6;
constexpr int max_core_pips = 24;

double stance_seconds(const Frame& frame) {
  return frame.game_seconds() - to_seconds(frame.world.boss->stance_tick);
}

double openness_of(const Frame& frame) {
  const Boss& boss = *frame.world.boss;
  const double t = stance_seconds(frame);
  if (boss.stance == Stance::dying) return 1;
  if (boss.stance == Stance::reeling) return smooth_step(2.4, 1.4, t);
  if (boss.stance == Stance::open) {
    return std::min(settled(t / door_seconds),
                    saturated((rules_of(frame.world, boss).open_seconds - t) / 0.15));
  }
  const bool just_broken = boss.cores_broken > 0 && boss.stance_tick <= boss.break_tick + 1;
  return just_broken ? smooth_step(0.9, 0.4, t) : 0;
}

void draw_tumbling(const Rig& rig, const Piece& piece, double t) {
  const Vec2 facing = -direction_of(rig.break_position);
  const Vec2 from = rotated(piece.place + piece.slide, facing);
  const double spin = (cross(piece.place, {0.6, 0.8}) > 0 ? 1 : -1) * 90 / (piece.radius + 20);
  const Vec2 at = rig.break_position + from + direction_of(from) * (330 * settled(t / 4) + 25 * t);
  const Vec2 axis = rotated(rotated(piece.facing, facing), unit_at(spin * t));
  const double left = smooth_step(tumble_seconds, 1.2, t);
  const Color tint = faded(shaded(white, 0.45 + 0.55 * smooth_step(1, 0, t)), left);
  draw_tail(rig.canvas, at, -direction_of(from) * (130 * settled(t) * left), 20 * left, flame);
  draw_squashed(rig.canvas, {piece.shape, rig.color}, at, axis * piece.radius,
                left_of(axis) * (piece.mirrored ? -piece.radius : piece.radius), tint);
  rig.canvas.glow(at, 34, faded(flame, 0.7 * left));
}

// Explosions that walk over a hull for `seconds`.
void rake(const Site& site, Color color, int count, double seconds) {
  Random& random = site.effects.random;
  for (int i = 0; i < count; ++i) {
    const Vec2 direction = unit_at(random.between(0, full_turn));
    const Site spot{site.effects, site.at + direction * random.between(40, 165),
                    seconds * std::sqrt((i + 0.5) / count)};
    spot.explosion(random.between(0.7, 1.3), color, direction * 0.6);
  }
}

// What is left of any boss.
void paint_bulkhead(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 q = folded(brush.p, 7);
  const double plate = regular_distance(brush.p, 7, 0.88);
  paint_armour(brush, plate, 0.7 + 0.4 * brush.p.y);
  paint_seam(brush, std::min(std::abs(q.y), std::abs(q.x - 0.55)), plate);
}

constexpr Shape bulkhead_shape{paint_bulkhead, {1.1, 1.1}, 40};

Color core_color(const Palette& palette) {
  return palette.gold;
}

void draw_core_icon(Canvas& canvas, Vec2 at, double radius, Vec2 facing) {
  const Color color = core_color(canvas.palette());
  canvas.glow(at, 1.5 * radius, color);
  canvas.disc(at, 0.45 * radius, mixed(color, white, 0.8));
  canvas.dashed_ring(at, radius, {0.12 * radius, color}, 4, angle_of(facing));
}

// A ring of the hits that it can take, in a ring of the time that it stays open.
void draw_core(const Frame& frame, const Enemy& core) {
  if (!frame.world.boss) return;
  Canvas& canvas = frame.canvas;
  const Vec2 at = core.motion.at(frame.alpha);
  const Color color = core_color(frame.palette());
  const double age = to_seconds(core.age_ticks);
  const int pips = std::min(core.full_hits, max_core_pips);
  const int lit = pips_left(pips, core.hits_left, core.full_hits);
  const double sweep = full_turn / pips;
  for (int pip = 0; pip < lit; ++pip) {
    canvas.arc(at, core.radius, pi / 2 + sweep * (pip + 0.14), sweep * 0.72, {7, color, 4});
  }
  const double left = 1 - age / rules_of(frame.world, *frame.world.boss).open_seconds;
  canvas.arc(at, core.radius + 12, pi / 2, full_turn * saturated(left), {2.5, white});
  canvas.glow(at, core.radius * 1.5, faded(white, frame.effects.jolt_of(core.id)));
  const double reach = core.radius + 26 + 120 * (1 - settled(age / 0.5));
  canvas.dashed_ring(at, reach, {3, faded(color, 0.9), 5}, 4, 0.9 * frame.game_seconds());
}

void draw_core_hint(const Frame& frame, const Enemy& core) {
  if (!frame.world.boss || frame.world.boss->cores_broken > 0) return;
  const Vec2 at = core.motion.at(frame.alpha);
  const Vec2 away = -direction_of(at);
  draw_pointer(frame, tr(in_context("an order", "Shoot")),
               at + away * (boss_body(frame.world).radius + 30), away, frame.palette().gold);
}

void respond_for_core(const Site& site, const World& world, const Event& event) {
  const Color color = core_color(site.effects.palette);
  if (event.type == EventType::enemy_entered) {
    site.ring(330, color);
    site.spray({ParticleKind::spark, 36, 700, 2.6, 0.6}, color);
  }
  if (event.type != EventType::enemy_destroyed || !world.boss) return;
  site.shake(0.85);
  site.explosion(2, color);
  site.ring(480, white);
  rake(site, color_of(site.effects.palette, world.boss->kind), 5, 0.5);
}

}  // namespace

extern const EnemyLook core_look{.color = core_color,
                                 .icon = draw_core_icon,
                                 .draw = draw_core,
                                 .draw_warning = draw_core_hint,
                                 .respond = respond_for_core};

bool Rig::has(std::int32_t lost_with, double delay) const {
  return cores_broken < lost_with || (cores_broken == lost_with && since_break < delay);
}

void Rig::draw(const Piece& piece) const {
  if (!has(piece.lost_with, piece.delay)) {
    const double t = since_break - piece.delay;
    if (cores_broken == piece.lost_with && t < tumble_seconds) draw_tumbling(*this, piece, t);
    return;
  }
  const Sprite sprite{piece.shape, color};
  const Vec2 centre = point(piece.place + piece.slide * openness);
  const Vec2 axis = rotated(piece.facing, facing) * (piece.radius * scale);
  const Vec2 other = piece.mirrored ? -left_of(axis) : left_of(axis);
  draw_squashed(canvas, sprite, centre, axis, other, piece.tint, lights);
}

Rig rig_of(const Frame& frame, const Enemy& body) {
  Rig rig{frame.canvas, color_of(frame.palette(), body.kind), body.motion.at(frame.alpha),
          body.facing};
  const Boss& boss = *frame.world.boss;
  rig.seconds = frame.game_seconds();
  rig.openness = openness_of(frame);
  rig.cores_broken = boss.cores_broken;
  rig.since_break = rig.seconds - to_seconds(boss.break_tick);
  rig.break_position = boss.break_position;
  rig.lights = frame.lights;
  const double shudder = boss.stance == Stance::dying ? 2 + 1.5 * rig.since_break
                         : boss.cores_broken > 0      ? 6 * smooth_step(1, 0, rig.since_break)
                                                      : 0;
  rig.at += Vec2{std::sin(61 * rig.seconds), std::sin(47 * rig.seconds)} *
            (shudder * frame.canvas.options().shake);
  return rig;
}

void paint_armour(Brush& brush, double distance, double shine) {
  const Color metal =
      mixed(mixed(rgb(0x0a0d16), rgb(0x454f68), std::max(shine, 0.0)), brush.color, 0.05);
  const double rim = std::exp(std::min(distance, 0.0) / 0.05);
  brush.fill(distance - 0.035, faded(black, 0.6));
  brush.fill(distance, mixed(metal, brush.color, 0.35 * rim));
  brush.line(distance, 0.04, brush.color);
  brush.line(distance, 0.014, mixed(brush.color, white, 0.6));
}

void paint_seam(Brush& brush, double distance, double inside) {
  if (inside > -0.03) return;
  brush.line(distance, 0.03, faded(black, 0.7));
  brush.line(distance - 0.025, 0.012, faded(white, 0.16));
}

void paint_lamp(Brush& brush, double distance) {
  brush.coats.lay(additive(brush.color), 0.6 * squared(saturated(1 - distance / 0.13)));
  brush.fill(distance, mixed(brush.color, white, 0.65));
}

void draw_heart(const Frame& frame, const Rig& rig) {
  if (rig.openness <= 0) return;
  Canvas& canvas = frame.canvas;
  const Boss& boss = *frame.world.boss;
  const double end = boss.stance == Stance::dying ? rig.since_break / boss_dying_seconds : 0;
  const bool whole = boss.stance == Stance::open || boss.stance == Stance::dying;
  const Color color = whole ? frame.palette().gold : flame;
  const double radius = script_of(boss).core_radius * (0.56 + 0.04 * throb(rig.seconds, 2));
  canvas.disc(rig.at, radius * 1.5, mixed(steel, color, 0.12));
  canvas.glow(rig.at, radius * (2.8 + 4 * squared(end)), faded(color, rig.openness));
  if (!whole) return;
  canvas.disc(rig.at, radius * (0.72 + 0.5 * end), mixed(color, white, 0.85));
  for (int i = 0; i < 3; ++i) {
    canvas.dashed_ring(rig.at, radius * (0.92 + 0.2 * i), {3, faded(color, 1 - 0.25 * i)}, 3 + i,
                       rig.seconds * (i == 1 ? -3 : 2 + i));
  }
  // Light breaks out, one shaft after another.
  constexpr int shafts = 11;
  for (int i = 0; i < shafts; ++i) {
    const double grown = settled((end - 0.8 * i / shafts) / 0.2);
    if (grown <= 0) break;
    const Vec2 along = unit_at(2.4 * i + 0.15 * rig.seconds);
    canvas.streak({rig.at, 7, additive(white)},
                  {rig.at + along * (grown * (300 + 70 * (i % 3))), 46, additive(faded(color, 0))});
  }
}

void draw_boss_gun(const Frame& frame, const Rig& rig, const Enemy& body, std::int32_t number) {
  for (const Turret& gun : frame.world.turrets) {
    if (gun.mount != body.id || gun.number != number) continue;
    const double recoil = frame.recoil_of(gun, 0.4);
    draw_sprite(frame.canvas, {&turret_head_shape, frame.palette().turret},
                rig.at + gun.offset - gun.barrel * (9 * recoil), rules_of(frame.world, gun).radius,
                gun.asleep ? body.facing : gun.barrel, shaded(white, gun.asleep ? 0.55 : 1));
  }
}

// The broad lights come last, since the newest are the last to be left out.
void blow_up(const Site& site, Color color) {
  site.spray({ParticleKind::spark, 110, 2400, 3.4, 1.3}, color);
  site.spray({ParticleKind::comet, 30, 2100, 6, 2.0}, color);
  site.spray({ParticleKind::ember, 45, 1300, 7, 2.8}, flame);
  for (int i = 0; i < 3; ++i) {
    const Site echo{site.effects, site.at, site.delay + 0.16 * i};
    echo.ring(1150 - 330 * i, i == 1 ? color : white);
    echo.shock(1900 - 500 * i, i == 1 ? white : color);
  }
  site.explosion(3.2, color);
  site.rays(1300, color);
  site.flash(360, color);
}

void respond_for_boss(const Site& site, const World& /*world*/, const Event& event) {
  const Color color = color_of(site.effects.palette, event.kind);
  switch (event.type) {
    case EventType::enemy_entered:
      return site.shake(0.6);
    case EventType::boss_warned:
      return site.focus(280, color);
    case EventType::boss_fired:
      site.shake(0.5);
      return site.flash(190, color);
    case EventType::boss_phase:
      site.effects.flash.set_off(color, ScreenFlash::Reach::edges);
      site.shake(1);
      site.ring(820, color);
      site.shock(1100, color);
      if (event.value == boss_phases) rake(site, color, 14, boss_dying_seconds - 0.4);
      return;
    case EventType::enemy_destroyed:
      site.shake(1.2);
      site.effects.spotlight.begin(site.at, 1);
      for (int i = 0; i < 3; ++i) {
        site.effects.wreckage.add({&bulkhead_shape, color}, site.at + 70.0 * unit_at(2.1 * i), 62,
                                  site.effects.random);
      }
      return blow_up(site, color);
    default:
      return;
  }
}

void respond_for_part(const Site& site, const World& /*world*/, const Event& event) {
  if (event.type != EventType::enemy_destroyed) return;
  const Color color = color_of(site.effects.palette, event.kind);
  site.shake(0.65);
  site.explosion(1.7, color);
  site.ring(300, color);
}

void draw_line_of_fire(const Frame& frame, const Turret& gun, const Enemy* broken) {
  if (!gun.marker || gun.sighting.verdict == ShotVerdict::blocked) return;
  const Vec2 mark = gun.marker->point;
  const Vec2 along = direction_of(mark - gun.position);
  if (broken == nullptr) {
    const Motion beyond{mark, mark + along * 900.0};
    const auto stop = first_contact(beyond, {}, frame.world.level->planet.radius);
    const Color color = additive(frame.palette().turret);
    return frame.canvas.streak({mark, 3, faded(color, 0.6)},
                               {beyond.at(stop.value_or(1)), 3, faded(color, 0.1)});
  }
  const Vec2 at = broken->motion.at(frame.alpha);
  const double range = std::max(glm::distance(at, gun.position), glm::distance(mark, gun.position));
  frame.canvas.line(muzzle_of(frame.world, gun), gun.position + along * range,
                    {3.5, frame.palette().gold, 9});
  frame.canvas.dashed_ring(at, broken->radius + 22, {4, white, 6}, 4, 3 * frame.game_seconds());
}

Vec2 cable_point(Vec2 from, Vec2 to, double share, double bow) {
  const double turn = angle_of({glm::dot(from, to), cross(from, to)});
  const double height = std::lerp(glm::length(from), glm::length(to), settled(share)) +
                        bow * std::abs(turn) * 4 * share * share * (1 - share);
  return rotated(direction_of(from), unit_at(turn * share)) * height;
}

void draw_pointer(const Frame& frame, std::string_view words, Vec2 point, Vec2 away, Color color) {
  Canvas& canvas = frame.canvas;
  const Vec2 tip = point + away * (10 * throb(frame.effects.real_seconds, 1.5));
  const Vec2 heel = tip + away * 16.0;
  const Stroke stroke{4, color, 5};
  canvas.polyline(std::array{heel + left_of(away) * 14.0, tip, heel - left_of(away) * 14.0},
                  stroke);
  canvas.line(tip, tip + away * 36.0, stroke);
  keep_labels_off(frame, point + away * 22.0, 22);
  add_note(frame, words, {point + away * 46.0, away, 8}, color, 26);
}

}  // namespace pd
