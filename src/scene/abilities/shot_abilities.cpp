// What abilities add to shots and blasts, the enemy's included.

#include "art/sprites.hpp"
#include "gfx/curves.hpp"
#include "scene/abilities/abilities.hpp"
#include "scene/abilities/livery.hpp"
#include "scene/abilities/zones.hpp"
#include "sim/abilities/gun_abilities.hpp"
#include "sim/abilities/reactions.hpp"
#include "sim/combat/target.hpp"

namespace pd {
namespace {

constexpr std::size_t max_whirls = 6;
constexpr std::size_t max_bait_rings = 24;
constexpr double rail_speed = 3000;

// Solid and pale with its wings swept forward, so that it is neither a dart nor a missile.
void paint_fighter(Brush& brush, const Sprite& /*sprite*/) {
  const double body = mirrored_distance(
      brush.p,
      {{1.2, 0}, {0, 0.24}, {-0.15, 0.55}, {0.5, 0.95}, {-0.65, 0.72}, {-0.5, 0.25}, {-0.8, 0}});
  brush.halo(body, 0.4, 0.9);
  brush.fill(body, mixed(brush.color, white, brush.p.y > 0 ? 0.75 : 0.3));
}

constexpr Shape fighter_shape{paint_fighter, {1.6, 1.35}};

void draw_bolt_shot(Canvas& canvas, Vec2 at, Vec2 along, double length, double width, Color color) {
  canvas.streak({at, width, additive(color)}, {at - along * length, 1, additive(faded(color, 0))});
  canvas.blob(at, along * (2.6 * width), left_of(along) * (0.8 * width), white);
}

void draw_grand_shot(Canvas& canvas, const Shot& shot, Vec2 at, Vec2 along, Color color) {
  const Color light = additive(color);
  if (shot.kind == ShotKind::turncoat) {
    for (const Vec2 side : {left_of(along) * 17.0, left_of(along) * -17.0})
      canvas.streak({at + side - along * 10.0, 4.5, light},
                    {at + side - along * 170.0, 1.5, faded(light, 0)});
    canvas.blob(at - along * 24.0, along * 26.0, left_of(along) * 8.0, light);
    return draw_sprite(canvas, {&fighter_shape, color}, at, 25, along);
  }
  const auto fading = canvas.with_opacity(saturated(shot.ticks_left / 12.0));
  // A ray from the planet must not reach back across it.
  const double length = std::clamp(glm::length(at) - 130, 20.0, 230.0);
  canvas.streak({at, 9, faded(light, 0.8)}, {at - along * length, 2, faded(light, 0)});
  draw_sprite(canvas, {&spark_shape, light}, at, 22, along);
}

// Two strands that wind round a fusion's shot.
void draw_braid(Canvas& canvas, const Shot& shot, Vec2 at, Vec2 along, double length, Color color) {
  std::array<TrailPoint, 12> points;
  for (const double side : {-1.0, 1.0}) {
    for (std::size_t i = 0; i < points.size(); ++i) {
      const double back = static_cast<double>(i) / (points.size() - 1);
      const Vec2 on_line = at - along * (length * back);
      const double swing =
          12 * side * settled(3 * back) * std::sin(glm::dot(on_line, along) / 24 + shot.id);
      points[i] = {on_line + left_of(along) * swing, 4 - 2 * back,
                   additive(faded(color, 1 - back))};
    }
    canvas.trail(points);
  }
}

// The gun's own plain shot is drawn with the satellite.
void draw_shot_body(const Frame& frame, const Shot& shot, Vec2 at, Vec2 along) {
  Canvas& canvas = frame.canvas;
  const Palette& palette = frame.palette();
  const auto fused = fusion_color(frame.world, palette, shot.owner, shot.cause, shot.id);
  const Color color = fused.value_or(player_color(palette, shot.owner));
  const double radius = loadout_of(frame.world, shot.owner).gun.shot_radius * shot.width;
  const ReactionRules* reaction = reaction_of(frame.world, shot.owner, shot.cause);
  if (reaction != nullptr && reaction->grand)
    return draw_grand_shot(canvas, shot, at, along, color);
  const double flown = glm::distance(at, frame.world.satellites[shot.owner].motion.to);
  switch (shot.kind) {
    case ShotKind::gun:
      if (fused) draw_braid(canvas, shot, at, along, std::min(flown, 170.0), color);
      if (is_rail(frame.world, shot))
        return draw_bolt_shot(canvas, at, along, std::min(flown, 320.0), std::min(radius, 24.0) / 2,
                              color);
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
      draw_bolt_shot(canvas, at - along * 14.0, along, 60, 3.5, color);
      return draw_sprite(canvas, {&fighter_shape, color}, at, 12, along);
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
    const Vec2 fin = side * std::min(6 + 1.2 * gun.curve_degrees, 20.0);
    canvas.polyline(std::array{tail + fin, at, tail - fin}, {2, color});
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

bool is_rail(const World& world, const Shot& shot) {
  return shot.kind == ShotKind::gun && loadout_of(world, shot.owner).gun.shot_speed >= rail_speed;
}

void trace_rails(Effects& effects, const World& world) {
  for (const Shot& shot : world.shots) {
    if (!is_rail(world, shot) || shot.motion.from == shot.motion.to) continue;
    const Color color = fusion_color(world, effects.palette, shot.owner, Cause::gun, shot.id)
                            .value_or(player_color(effects.palette, shot.owner));
    effects.particles.add({ParticleKind::trace, shot.motion.from, shot.motion.to - shot.motion.from,
                           shot.width > 1 ? 12.0 : 7.0, 0.7, color});
    if (world.tick % 3 == 0) Site{effects, shot.motion.to}.ring(26, color);
  }
}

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
