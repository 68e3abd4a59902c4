#include "scene/enemies/threats.hpp"

#include "gfx/curves.hpp"
#include "scene/enemies/crowd.hpp"
#include "scene/enemies/looks.hpp"
#include "scene/shells/shells.hpp"

namespace pd {
namespace {

constexpr int max_plates = 6;
constexpr int max_turret_pips = 12;
constexpr double bolt_size = 1.9;  // drawn radii to a collision radius: small things need help
constexpr double missile_size = 1.75;
constexpr double entry_growth = 22;  // units over which a bomb grows to its size
constexpr std::size_t max_tails = 150;

double depth_in_field(Vec2 p) {
  return std::min(field_half_width - std::abs(p.x), field_half_height - std::abs(p.y));
}

// A sprite with its halo is about three radii across.
Crowd crowd_of(std::span<const Bomb> bombs) {
  double area = 0;
  for (const Bomb& bomb : bombs) area += squared(3 * bomb.radius);
  return Crowd(area);
}

void draw_bomb(const Frame& frame, const Bomb& bomb) {
  const Vec2 at = bomb.motion.at(frame.alpha);
  const double spin = (bomb.id % 2 == 0 ? 1 : -1) * (bomb.kind == EnemyKind::armoured ? 0.5 : 1.3);
  const Vec2 facing = bomb.kind == EnemyKind::dart ? direction_of(bomb.velocity)
                                                   : unit_at(bomb.id + spin * frame.game_seconds());
  const double jolt = bomb.kind == EnemyKind::armoured ? frame.effects.jolt_of(bomb.id) : 0;
  const double radius =
      bomb.radius * (0.5 + 0.5 * settled(depth_in_field(at) / entry_growth) + 0.15 * jolt);
  const Sprite sprite = bomb_sprite(frame.palette(), bomb.kind, bomb.hits_left,
                                    frame.world.level->bomb.armoured_hits);
  draw_sprite(frame.canvas, sprite, at, radius, facing);
  if (jolt > 0) draw_sprite(frame.canvas, sprite, at, radius, facing, additive(faded(white, jolt)));
}

// Its remaining hits, in an arc behind the barrels' usual side.
void draw_turret_health(const Frame& frame, const Turret& turret, const TurretRules& rules) {
  const int pips = std::min(rules.hits, max_turret_pips);
  const int lit = pips_left(pips, turret.hits_left, rules.hits);
  const double sweep = 2.1 / pips;
  const double start = angle_of(turret.position) - 1.05;
  for (int pip = 0; pip < pips; ++pip) {
    const Stroke stroke = pip < lit ? Stroke{4.5, frame.palette().turret, 4}
                                    : Stroke{1.5, faded(frame.palette().turret, 0.45)};
    frame.canvas.arc(turret.position, rules.radius * 1.3 + 8, start + sweep * (pip + 0.14),
                     sweep * 0.72, stroke);
  }
}

void draw_silenced_turret(const Frame& frame, const Turret& turret, const TurretRules& rules) {
  Canvas& canvas = frame.canvas;
  const Color color = frame.palette().turret;
  const double left = saturated(to_seconds(turret.silent_ticks) / rules.silence_seconds);
  const double ring = rules.radius * 1.3 + 8;
  draw_turret_figure(canvas, turret.position, rules.radius, turret.barrel, 1, {0.34F, 0.5F, 0.55F});
  canvas.ring(turret.position, ring, {1.5, faded(frame.palette().text_dim, 0.35)});
  canvas.arc(turret.position, ring, pi / 2, -full_turn * (1 - left), {3, faded(color, 0.85)});
  const Vec2 arm = Vec2{0.3, 0.3} * rules.radius;
  for (const Vec2 stroke : {arm, left_of(arm)}) {
    canvas.line(turret.position - stroke, turret.position + stroke,
                {3.5, frame.palette().text_dim});
  }
}

void draw_turret(const Frame& frame, const Turret& turret) {
  const TurretRules& rules = rules_of(frame.world, turret);
  if (turret.silent_ticks > 0) return draw_silenced_turret(frame, turret, rules);
  const double recoil = frame.recoil_of(turret, 0.4);
  draw_turret_figure(frame.canvas, turret.position, rules.radius, turret.barrel, recoil, white,
                     frame.lights);
  if (const double jolt = frame.effects.jolt_of(turret.id); jolt > 0) {
    draw_turret_figure(frame.canvas, turret.position, rules.radius, turret.barrel, recoil,
                       additive(faded(white, jolt)));
  }
  if (!is_protected(frame.world, turret)) draw_turret_health(frame, turret, rules);
}

// A shield in the hulks' colour, with one of them for its badge.
void draw_protection(const Frame& frame, const Turret& gun) {
  const Enemy* mount = find_enemy(frame.world, gun.mount);
  const double radius =
      1.6 * (mount != nullptr ? mount->radius : rules_of(frame.world, gun).radius) + 10;
  const Vec2 at = mount != nullptr ? mount->motion.at(frame.alpha) : gun.position;
  const EnemyLook& hulk = look_of(EnemyKind::hulk);
  const Color color = hulk.color(frame.palette());
  std::array<Vec2, 6> corners;
  for (std::size_t i = 0; i < corners.size(); ++i)
    corners[i] = at + unit_at(pi / 2 + full_turn * static_cast<double>(i) / 6) * radius;
  frame.canvas.polygon(corners, additive(faded(color, 0.1)));
  frame.canvas.outline(corners, bold(frame.canvas, 2.4, color, 5));
  const Vec2 badge = at - Vec2{0, std::copysign(radius, at.y)};
  frame.canvas.disc(badge, 17, steel);
  frame.canvas.ring(badge, 17, {1.6, color});
  hulk.icon(frame.canvas, badge, 10, {1, 0});
}

void draw_muzzle_charge(const Frame& frame, const Turret& turret) {
  if (!turret.marker && !turret.countdown) return;
  const TurretRules& rules = rules_of(frame.world, turret);
  const double charge =
      turret.countdown
          ? countdown_share(frame, turret)
          : saturated(to_seconds(turret.locked_ticks) / (rules.warning_seconds + 1e-9));
  const Vec2 muzzle = muzzle_of(frame.world, turret);
  frame.canvas.glow(muzzle, 10 + 24 * charge, frame.palette().turret);
  frame.canvas.glow(muzzle, 3 + 9 * charge, white);
}

void draw_enemy(const Frame& frame, const Enemy& enemy) {
  const EnemyLook& look = look_of(enemy.kind);
  if (look.draw != nullptr) return look.draw(frame, enemy);
  look.icon(frame.canvas, enemy.motion.at(frame.alpha), enemy.radius, enemy.facing);
}

void draw_missile(const Frame& frame, const Missile& missile) {
  // The flame dies down through the last two seconds of fuel.
  const double fuel = saturated(to_seconds(missile.fuel_ticks) / 2);
  const double flicker = 0.85 + 0.15 * throb(frame.game_seconds() + missile.id, 11);
  draw_missile_figure(frame.canvas, missile.motion.at(frame.alpha),
                      frame.world.level->missile.radius * missile_size, missile.heading,
                      fuel * flicker);
}

void draw_missile_wake(const Frame& frame, const Wake& wake) {
  Vec2 head = wake.points.front();
  for (const Missile& missile : frame.world.missiles) {
    if (missile.id == wake.id) head = missile.motion.at(frame.alpha);
  }
  const double left = saturated(1 - 2 * to_seconds(frame.world.tick - wake.last_tick));
  const Color color = frame.palette().missile;
  if (frame.canvas.options().quality != EffectQuality::low) {
    draw_wake(frame.canvas, wake, head, 17, faded(color, 0.3 * left));
  }
  draw_wake(frame.canvas, wake, head, 5, faded(mixed(color, white, 0.25), left));
}

}  // namespace

Vec2 muzzle_of(const World& world, const Turret& turret) {
  return turret.position + turret.barrel * (1.5 * rules_of(world, turret).radius);
}

Sprite bomb_sprite(const Palette& palette, EnemyKind kind, int hits_left, int full_hits) {
  constexpr std::array shapes{&bomb_shape, &dart_shape, &armoured_shape, &cluster_shape,
                              &piece_shape};
  Sprite sprite{shapes[std::min(static_cast<std::size_t>(kind), shapes.size() - 1)],
                color_of(palette, kind)};
  if (kind == EnemyKind::armoured) {
    sprite.parts = std::min(full_hits, max_plates);
    sprite.parts_left = pips_left(sprite.parts, hits_left, full_hits);
  }
  return sprite;
}

void draw_tail(Canvas& canvas, Vec2 at, Vec2 back, double width, Color color) {
  const Color light = additive(color);
  if (canvas.options().quality != EffectQuality::low) {
    canvas.trail(std::array{TrailPoint{at, width, faded(light, 0.5)},
                            TrailPoint{at + back * 0.4, width * 0.7, faded(light, 0.2)},
                            TrailPoint{at + back * 0.85, width * 0.35, faded(light, 0)}});
  }
  canvas.streak({at, width * 0.3, faded(mixed(light, additive(white), 0.3), 0.9)},
                {at + back, width * 0.08, faded(light, 0)});
}

void draw_turret_figure(Canvas& canvas, Vec2 at, double radius, Vec2 barrel, double recoil,
                        Color tint, Lights lights) {
  const Color color = canvas.palette().turret;
  draw_sprite(canvas, {&turret_base_shape, color}, at, radius, {1, 0}, tint, lights);
  draw_sprite(canvas, {&turret_head_shape, color}, at - barrel * (0.25 * radius * recoil), radius,
              barrel, tint);
}

void draw_missile_figure(Canvas& canvas, Vec2 at, double radius, Vec2 heading, double burn) {
  const Color color = canvas.palette().missile;
  const Vec2 side = left_of(heading) * radius;
  const Vec2 plume = heading * (radius * burn);
  canvas.blob(at - heading * radius - plume * 0.5, plume * 1.5, side * 0.6, additive(color));
  canvas.blob(at - heading * radius - plume * 0.2, plume * 0.9, side * 0.28, additive(white));
  draw_sprite(canvas, {&missile_shape, color}, at, radius, heading);
}

void draw_threat_tails(const Frame& frame) {
  const World& world = frame.world;
  for (const Enemy& enemy : world.enemies) {
    if (const auto draw = look_of(enemy.kind).draw_under) draw(frame, enemy);
  }
  Crowd crowd = crowd_of(world.bombs);
  for (const Bomb& bomb : std::span{world.bombs}.first(std::min(world.bombs.size(), max_tails))) {
    if (!crowd.admits(bomb.kind, bomb.motion.to, bomb.radius)) continue;
    const Vec2 at = bomb.motion.at(frame.alpha);
    const double wanted = 2 * bomb.radius + std::min(glm::length(bomb.velocity) * 1.15, 190.0);
    const double grown = std::max(0.0, 2 * depth_in_field(at) + 10);
    draw_tail(frame.canvas, at, -direction_of(bomb.velocity) * std::min(wanted, grown),
              bomb.radius * 1.05, color_of(frame.palette(), bomb.kind));
  }
  for (const TurretShot& shot : world.turret_shots) {
    const Vec2 at = shot.motion.at(frame.alpha);
    const double flown = glm::length(at - shot.origin);
    draw_tail(frame.canvas, at, -direction_of(shot.velocity) * std::min(flown, 130.0),
              shot.radius * 3.2, frame.palette().turret);
  }
  for (const Wake& wake : frame.effects.missile_wakes) {
    if (wake.count > 0) draw_missile_wake(frame, wake);
  }
}

void draw_large_threats(const Frame& frame) {
  for (const Enemy& enemy : frame.world.enemies) {
    if (look_of(enemy.kind).behind_marks) draw_enemy(frame, enemy);
  }
}

void draw_threats(const Frame& frame) {
  const World& world = frame.world;
  for (const Enemy& enemy : world.enemies) {
    if (!look_of(enemy.kind).behind_marks) draw_enemy(frame, enemy);
  }
  for (const Turret& gun : world.turrets) {
    // A mounted gun's body is part of its enemy's look.
    if (gun.mount == 0) draw_turret(frame, gun);
    if (is_protected(world, gun)) draw_protection(frame, gun);
    draw_muzzle_charge(frame, gun);
  }
  Crowd crowd = crowd_of(world.bombs);
  for (const Bomb& bomb : world.bombs) {
    if (crowd.admits(bomb.kind, bomb.motion.to, bomb.radius)) draw_bomb(frame, bomb);
  }
  for (const Missile& missile : world.missiles) draw_missile(frame, missile);
  for (const TurretShot& shot : world.turret_shots) {
    draw_sprite(frame.canvas, {&bolt_shape, frame.palette().turret}, shot.motion.at(frame.alpha),
                shot.radius * bolt_size, direction_of(shot.velocity));
  }
}

}  // namespace pd
