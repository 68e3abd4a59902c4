// What abilities add to shots and blasts, the enemy's included.

#include "art/sprites.hpp"
#include "gfx/curves.hpp"
#include "scene/abilities/abilities.hpp"
#include "sim/abilities/gun_abilities.hpp"
#include "sim/combat/target.hpp"

namespace pd {
namespace {

constexpr std::size_t max_whirls = 6;
constexpr std::size_t max_bait_rings = 24;

void draw_bolt_shot(Canvas& canvas, Vec2 at, Vec2 along, double length, double width, Color color) {
  canvas.streak({at, width, additive(color)}, {at - along * length, 1, additive(faded(color, 0))});
  canvas.blob(at, along * (2.6 * width), left_of(along) * (0.8 * width), white);
}

// The gun's own plain shot is drawn with the satellite.
void draw_shot_body(const Frame& frame, const Shot& shot, Vec2 at, Vec2 along) {
  Canvas& canvas = frame.canvas;
  const Palette& palette = frame.palette();
  const Color color = player_color(palette, shot.owner);
  const double radius = loadout_of(frame.world, shot.owner).gun.shot_radius * shot.width;
  switch (shot.kind) {
    case ShotKind::gun:
      if (shot.width == 1) return;
      draw_bolt_shot(canvas, at, along, 70, 0.7 * radius, color);
      return canvas.arc(at, radius, angle_of(along) - 1.4, 2.8, {3, additive(palette.shot), 8});
    case ShotKind::splinter:
      return draw_bolt_shot(canvas, at, along, 44, 4,
                            faded(color, saturated(shot.ticks_left / 12.0)));
    case ShotKind::ricochet:
      return draw_bolt_shot(canvas, at, along, 70, 4.5, palette.good);
    case ShotKind::ally:
      return draw_bolt_shot(canvas, at, along, 70, 5, trick_color(palette));
    case ShotKind::returned:
      draw_bolt_shot(canvas, at, along, 110, 9, color);
      return draw_sprite(canvas, {&bolt_shape, color}, at, 15, along);
    case ShotKind::turncoat:
      draw_bolt_shot(canvas, at - along * 14.0, along, 60, 5, color);
      return draw_sprite(canvas, {&missile_shape, color}, at, 13, along);
  }
}

// A needle for piercing, fins for steering, a ring for the fuse and a spark for each ricochet.
void draw_shot_trim(const Frame& frame, const Shot& shot, Vec2 at, Vec2 along) {
  Canvas& canvas = frame.canvas;
  const GunRules& gun = loadout_of(frame.world, shot.owner).gun;
  const Color color = additive(player_color(frame.palette(), shot.owner));
  const Vec2 side = left_of(along);
  if (shot.pierce > 0) canvas.streak({at, 4, additive(white)}, {at + along * 44.0, 0.5, color});
  if (gun.fuse_distance > 0 && shot.target == 0) {
    canvas.dashed_ring(at, gun.fuse_distance + gun.shot_radius * shot.width,
                       {1.4, faded(color, 0.6)}, 4, 9 * frame.game_seconds());
  }
  if (shot.seeks) {
    const Vec2 tail = at - along * 16.0;
    canvas.polyline(std::array{tail + side * 12.0, at, tail - side * 12.0}, {2, color});
  }
  for (std::int32_t i = 0; i < shot.ricochets; ++i) {
    const double swing = 11 * std::sin(40 * frame.game_seconds() + pi * i);
    canvas.disc(at - along * (14.0 + 9 * i) + side * swing, 3, frame.palette().good);
  }
}

void draw_shot_lock(const Frame& frame, const Shot& shot) {
  const auto target = find_target(frame.world, shot.target);
  if (!target) return;
  frame.canvas.dashed_ring(target->motion.at(frame.alpha), target->radius + 11,
                           {2, additive(player_color(frame.palette(), shot.owner))}, 4, pi / 8);
}

// Arms that wind in from as far as the blast pulls.
void draw_whirl(const Frame& frame, const Blast& blast) {
  const Level& level = *frame.world.level;
  if (glm::length(above_planet(level, blast.centre)) < level.planet.keep_out) return;
  const double t = saturated(to_seconds(blast.age_ticks) / level.bomb.blast_seconds);
  const Color color = additive(faded(frame.palette().player, 0.7 * std::sin(pi * t)));
  std::array<TrailPoint, 6> points;
  for (int arm = 0; arm < 5; ++arm) {
    for (std::size_t i = 0; i < points.size(); ++i) {
      const double share = static_cast<double>(i) / (points.size() - 1);
      const double reach = pull_reach(level) * (1 - 0.55 * t) * (1 - 0.5 * share);
      points[i] = {blast.centre + unit_at(blast.id + full_turn * arm / 5 + 0.8 * share + t) * reach,
                   1 + 2.5 * share, faded(color, share)};
    }
    frame.canvas.trail(points);
  }
}

void draw_bait_rings(const Frame& frame) {
  const std::span shots{frame.world.turret_shots};
  const Stroke stroke{1.6, additive(faded(trick_color(frame.palette()), 0.55))};
  for (const TurretShot& shot : shots.last(std::min(shots.size(), max_bait_rings))) {
    const double reach = loadout_of(frame.world, shot.target).tricks.bait_reach;
    if (reach <= 0) continue;
    frame.canvas.dashed_ring(shot.motion.at(frame.alpha), shot.radius + reach, stroke, 10,
                             3 * frame.game_seconds());
  }
}

// Static on every gun whose aim is jammed.
void draw_jam(const Frame& frame) {
  const double left = saturated(to_seconds(frame.world.abilities.jam_ticks));
  const Color color = additive(faded(trick_color(frame.palette()), left));
  for (const Turret& turret : frame.world.turrets) {
    std::array<Vec2, 22> points;
    for (std::size_t i = 0; i < points.size(); ++i) {
      const double angle = full_turn * static_cast<double>(i) / points.size();
      points[i] =
          turret.position + unit_at(angle + frame.game_seconds()) * (i % 2 == 0 ? 50.0 : 62.0);
    }
    frame.canvas.outline(points, {1.8, color, 4});
  }
}

}  // namespace

void draw_shot_abilities(const Frame& frame) {
  const World& world = frame.world;
  if (world.level->bomb.blast_pull > 0) {
    const std::span blasts{world.blasts};
    for (const Blast& blast : blasts.last(std::min(blasts.size(), max_whirls)))
      draw_whirl(frame, blast);
  }
  draw_bait_rings(frame);
  if (world.abilities.jam_ticks > 0) draw_jam(frame);
  for (const Shot& shot : world.shots) {
    const Vec2 at = shot.motion.at(frame.alpha);
    const Vec2 along = direction_of(shot.velocity);
    draw_shot_body(frame, shot, at, along);
    if (shot.kind != ShotKind::gun && shot.kind != ShotKind::ally) continue;
    draw_shot_trim(frame, shot, at, along);
    if (shot.seeks) draw_shot_lock(frame, shot);
  }
}

}  // namespace pd
