// A breathing honeycomb that trails tendrils, and holds its intakes out on long arms.

#include "sim/bosses/hive.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "gfx/curves.hpp"
#include "scene/bosses/boss_parts.hpp"
#include "scene/enemies/threats.hpp"
#include "scene/labels/labels.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr double hive_extent = 190;
constexpr double cell_pitch = 50;
constexpr int comb_rings = 3;

Color hive_color(const Palette& palette) {
  return palette.missile;
}

Color intake_color(const Palette& palette) {
  return palette.gold;
}

void paint_capped_cell(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 q = folded(brush.p, 6);
  const double wall = regular_distance(brush.p, 6, 0.88);
  brush.weight *= 1.7;
  paint_armour(brush, wall, 0.75 - 0.55 * q.x + 0.25 * brush.p.x);
  paint_seam(brush, cross(unit_at(pi / 6), {q.x, std::abs(q.y)}), wall);
  paint_armour(brush, regular_distance(brush.p, 6, 0.26), 0.9);
}

// With a grub of a missile asleep in it.
void paint_brood_cell(Brush& brush, const Sprite& /*sprite*/) {
  brush.weight *= 1.7;
  paint_armour(brush, regular_distance(brush.p, 6, 0.88), 0.5);
  const double pit = regular_distance(brush.p, 6, 0.62);
  brush.fill(pit,
             shaded(brush.color, 0.08 + 0.7 * squared(saturated(1 - glm::length(brush.p) / 0.75))));
  brush.line(pit, 0.03, shaded(brush.color, 0.7));
  brush.core({0, 0}, 0.15);
}

void paint_mandible(Brush& brush, const Sprite& /*sprite*/) {
  const double horn = std::max(circle_distance(brush.p, {-0.1, -0.62}, 1.12),
                               -circle_distance(brush.p, {0.12, -1.15}, 1.2));
  const double cut = std::max(horn, -0.95 - brush.p.x);
  brush.halo(cut, 0.2, 0.45);
  paint_armour(brush, cut, 0.35 + brush.p.y);
  paint_seam(brush, std::abs(fraction_of(3.2 * angle_of(brush.p + Vec2{0, 1})) - 0.5) / 3, cut);
}

void paint_vertebra(Brush& brush, const Sprite& /*sprite*/) {
  const double bone = mirrored_distance(brush.p, {{1, 0}, {0.2, 0.62}, {-0.9, 0.8}, {-0.45, 0}});
  brush.weight *= 3;
  paint_armour(brush, bone, 0.45);
}

// Open in the middle, so that the satellite is seen to pass through.
void paint_hoop(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 q = folded(brush.p, 9);
  const double hoop = std::abs(circle_distance(brush.p, {0, 0}, 0.9)) - 0.09;
  const double vane = std::max(std::abs(q.y + 0.7 * (q.x - 0.72)) - 0.35 * (q.x - 0.52),
                               std::abs(q.x - 0.7) - 0.18);
  brush.halo(hoop, 0.26, 0.55);
  brush.fill(vane, shaded(brush.color, 0.75));
  paint_armour(brush, hoop, 0.5);
}

constexpr Shape capped_cell_shape{paint_capped_cell, {1, 1.13}};
constexpr Shape brood_cell_shape{paint_brood_cell, {1, 1.13}};
constexpr Shape mandible_shape{paint_mandible, {1.2, 0.72}};
constexpr Shape vertebra_shape{paint_vertebra, {1.15, 0.98}};
constexpr Shape hoop_shape{paint_hoop, {1.26, 1.26}};

// The outer ring goes with the first two cores, and the rest in the end, from the outside in.
void draw_cell(const Rig& rig, int q, int r) {
  const int ring = std::max({std::abs(q), std::abs(r), std::abs(q + r)});
  const int mark = (q - r + 30) % 3;
  const Vec2 place = cell_pitch * Vec2{q + r / 2.0, r * std::sqrt(0.75)};
  const double breath = std::sin(2.2 * rig.seconds - 0.9 * ring);
  const bool outer = ring == comb_rings;
  const double scatter = fraction_of(0.37 * q + 0.61 * r);
  rig.draw({.shape = mark == 0 ? &brood_cell_shape : &capped_cell_shape,
            .place = place * (1 + 0.025 * breath),
            .radius = 27 * (ring == 0 ? 1 - rig.openness : 1),
            .lost_with = outer ? 1 + (scatter < 0.5 ? 0 : 1) : 3,
            .delay = outer ? 0 : 1.4 * (2 - ring) + 0.2 + 1.2 * scatter,
            .slide = direction_of(place, {0, 0}) * (58.0 - 9 * ring),
            .tint = shaded(white, 0.86 + 0.14 * breath)});
}

void draw_comb(const Rig& rig, double gape) {
  for (const double side : {1.0, -1.0}) {
    const Vec2 facing = unit_at(side * (0.45 * gape + 0.06 * std::sin(1.7 * rig.seconds) - 0.1));
    rig.draw({&mandible_shape,
              Vec2{62, 112 * side} + facing * 58.0,
              84,
              facing,
              3,
              0.5 + 0.2 * side,
              {0, 30 * side},
              side < 0});
  }
  for (int q = -comb_rings; q <= comb_rings; ++q) {
    for (int r = -comb_rings; r <= comb_rings; ++r) {
      const bool is_centre = q == 0 && r == 0;
      if (std::abs(q + r) <= comb_rings && !(is_centre && rig.openness > 0.3)) draw_cell(rig, q, r);
    }
  }
}

void draw_hive_icon(Canvas& canvas, Vec2 at, double radius, Vec2 facing) {
  draw_comb({canvas, hive_color(canvas.palette()), at, facing, 1.2 * radius / hive_extent}, 0);
}

void draw_tendrils(const Frame& frame, const Enemy& body) {
  const Rig rig = rig_of(frame, body);
  const double life = rig.has(3) ? 1 : smooth_step(2, 0, rig.since_break);
  const Color color = additive(faded(rig.color, life));
  frame.canvas.glow(rig.at, 250, faded(color, 0.3));
  std::array<TrailPoint, 12> points;
  for (int tendril = -3; tendril <= 3; ++tendril) {
    const Vec2 out = unit_at(pi + 0.42 * tendril);
    for (std::size_t i = 0; i < points.size(); ++i) {
      const double t = static_cast<double>(i) / (points.size() - 1);
      const double wave = 34 * t * std::sin(6 * t - 2.4 * rig.seconds + 1.9 * tendril);
      points[i] = {rig.point(out * (95 + 250 * t) + left_of(out) * wave), 17 - 13 * t,
                   faded(color, 0.85 * (1 - t))};
    }
    frame.canvas.trail(points);
  }
}

// From 0 as a swarm is announced to 1 as it leaves, and 0 again soon after.
double swarm_readiness(const Frame& frame) {
  const BossAttack& attack = frame.world.boss->attack;
  if (attack.begins == 0) return 0;
  const double now = frame.game_seconds();
  return settled((now - to_seconds(attack.warned)) / to_seconds(attack.begins - attack.warned)) *
         smooth_step(0.6, 0, now - to_seconds(attack.ends));
}

void draw_hive(const Frame& frame, const Enemy& body) {
  const Rig rig = rig_of(frame, body);
  draw_heart(frame, rig);
  draw_comb(rig, swarm_readiness(frame));
  for (const std::int32_t number : {0, 1}) {
    if (!rig.has(number + 1) && rig.has(3, 0.3)) draw_boss_gun(frame, rig, body, number);
  }
  // Each missile noses out of its cell before it flies.
  const BossAttack& attack = frame.world.boss->attack;
  if (frame.world.tick >= attack.ends) return;
  const double ready = swarm_readiness(frame);
  for (std::int32_t number = state_of<HiveState>(*frame.world.boss).launched;
       number < swarm_size(frame.world); ++number) {
    const Vec2 at = rig.point(hive_mouth(number) * (0.6 + 0.4 * ready));
    frame.canvas.glow(at, 52 * ready, rig.color);
    draw_missile_figure(frame.canvas, at, 21, body.facing, ready);
  }
}

// A gold line to the nearest missile while the swarm follows blindly. Off the leash it is red, and
// a ring on that missile closes as its patience runs out.
void draw_leash(const Frame& frame) {
  const World& world = frame.world;
  if (world.level->hive.leash == 0 || world.missiles.empty()) return;
  const Vec2 at = frame.apparent_position(world.satellites[world.missiles.front().target]);
  const auto range = [&](const Missile& missile) { return length_squared(missile.motion.to - at); };
  const Vec2 nearest = std::ranges::min_element(world.missiles, {}, range)->motion.at(frame.alpha);
  if (!is_swarm_wary(world))
    return frame.canvas.line(at, nearest, {2.5, faded(intake_color(frame.palette()), 0.8), 5});
  const double impatience = swarm_impatience(world);
  if (impatience == 0) return;
  const Color color = frame.palette().danger;
  frame.canvas.arc(nearest, 34, pi / 2, full_turn * impatience, {4, color, 5});
  if (impatience < 1) frame.canvas.dashed_line(at, nearest, {2.5, color}, 16);
  add_note(frame, impatience < 1 ? tr("Too far ahead") : tr("Cutting you off"),
           {nearest, direction_of(nearest), 60}, mixed(color, white, 0.4));
}

void draw_hive_xray(const Frame& frame, const Enemy& /*body*/, Callouts* callouts) {
  const World& world = frame.world;
  const double leash = world.level->hive.leash;
  if (callouts == nullptr || leash == 0 || world.missiles.empty()) return;
  const Vec2 at = target_path(world, world.missiles.front().target).position();
  const Color color = intake_color(frame.palette());
  frame.canvas.dashed_ring(at, leash, {1.6, faded(color, 0.7)}, 40);
  callouts->add(tr("This close, the swarm follows blindly"), at + direction_of(at) * leash, at,
                color);
}

void draw_swarm_warning(const Frame& frame, const Enemy& body) {
  draw_leash(frame);
  const BossAttack& attack = frame.world.boss->attack;
  if (frame.world.tick >= attack.begins) return;
  const Vec2 at = frame.apparent_position(frame.world.satellites[attack.target]);
  const Color color = hive_color(frame.palette());
  const Vec2 from = body.motion.at(frame.alpha);
  const Vec2 along = direction_of(at - from);
  const double radius = 34 + 50 * (1 - swarm_readiness(frame));
  frame.canvas.dashed_line(from + along * body.radius, at - along * radius, {2, faded(color, 0.7)},
                           22, 90 * frame.game_seconds());
  frame.canvas.dashed_ring(at, radius, {3, color, 4}, 4, 3 * frame.game_seconds());
}

void draw_intake_icon(Canvas& canvas, Vec2 at, double radius, Vec2 facing) {
  draw_sprite(canvas, {&hoop_shape, intake_color(canvas.palette())}, at, radius, facing);
}

// In the last phase they have torn free.
void draw_arm(const Frame& frame, const Enemy& intake, Vec2 at) {
  const Color color = hive_color(frame.palette());
  if (frame.world.boss->phase + 1 == boss_phases) {
    const Vec2 back = -direction_of(intake.velocity);
    return draw_tail(frame.canvas, at + back * intake.radius, back * 120.0, 40, color);
  }
  const Vec2 centre = boss_body(frame.world).motion.at(frame.alpha);
  const Vec2 wrist = at + direction_of(at) * intake.radius;
  const Vec2 shoulder =
      centre + direction_of(left_of(centre)) * (cross(centre, at) > 0 ? 90.0 : -90.0);
  constexpr int bones = 32;
  const auto joint = [&](double i) {
    const double share = i / bones;
    const Vec2 point = cable_point(shoulder, wrist, share, 62 * (0.3 + intake_depth(intake)));
    const double ripple =
        22 * share * (1 - share) * std::sin(11 * share - 3 * frame.game_seconds());
    return point + direction_of(point) * ripple;
  };
  for (int i = bones; i > 0; --i) {
    const double pulse = throb(frame.game_seconds() - 0.05 * i, 0.8);
    draw_sprite(frame.canvas, {&vertebra_shape, color}, joint(i - 0.5), 22 - 9.0 * i / bones,
                direction_of(joint(i) - joint(i - 1)), shaded(white, 0.62 + 0.38 * pulse));
  }
}

// All of it lies under the satellite and the missiles. It is bright, with air rushing in, only
// while it bites.
void draw_intake(const Frame& frame, const Enemy& intake) {
  if (!frame.world.boss) return;
  Canvas& canvas = frame.canvas;
  const Vec2 at = intake.motion.at(frame.alpha);
  const double t = frame.game_seconds();
  const double appetite = 1 - saturated(4 * swarm_impatience(frame.world));
  const double bite =
      appetite * smooth_step(intake_biting_depth - 0.2, intake_biting_depth, intake_depth(intake));
  const Color color = intake_color(frame.palette());
  draw_arm(frame, intake, at);
  canvas.glow(at, 1.7 * intake.radius,
              faded(color, 0.16 * bite + frame.effects.jolt_of(intake.id)));
  draw_sprite(canvas, {&hoop_shape, color}, at, intake.radius, unit_at(-3.5 * t),
              shaded(white, 0.42 + 0.58 * bite));
  for (const double lag : {0.0, 0.5}) {
    const double drawn_in = fraction_of(t + lag);
    canvas.ring(at, intake.radius * (1.55 - 0.55 * drawn_in),
                {2, faded(color, 0.6 * bite * drawn_in)});
  }
  const double sweep = full_turn / intake.full_hits;
  for (std::int32_t hit = 0; hit < intake.hits_left; ++hit) {
    canvas.arc(at, 0.9 * intake.radius, pi / 2 + sweep * (hit + 0.1), 0.8 * sweep,
               {4, mixed(shaded(color, 0.6), white, 0.8 * bite)});
  }
  // Where it is about to come down.
  constexpr double notice_seconds = 1.2;
  if (intake_depth(intake) < intake_biting_depth &&
      intake_depth(intake, notice_seconds) > intake_biting_depth) {
    canvas.dashed_ring(intake_position(frame.world, intake, notice_seconds), intake.radius,
                       {2, faded(color, 0.6 * (1 - bite))}, 12, t);
  }
}

void draw_intake_hint(const Frame& frame, const Enemy& intake) {
  const World& world = frame.world;
  if (!world.boss || !needs_hint(world)) return;
  const auto bites = [](const Enemy& enemy) {
    return enemy.kind == EnemyKind::intake && intake_depth(enemy) > intake_biting_depth;
  };
  const auto first = std::find_if(world.enemies.begin(), world.enemies.end(), bites);
  if (first == world.enemies.end() || first->id != intake.id) return;
  const Vec2 at = intake.motion.at(frame.alpha);
  const Vec2 away = direction_of(at);
  draw_pointer(frame, tr("Tow the swarm through"), at + away * (intake.radius + 12), away,
               intake_color(frame.palette()));
}

void draw_intake_xray(const Frame& frame, const Enemy& intake, Callouts* callouts) {
  if (callouts == nullptr) return;
  const Vec2 at = intake.motion.at(frame.alpha);
  callouts->add(tr("Missiles do not steer round this"), at, at, intake_color(frame.palette()));
}

}  // namespace

extern const EnemyLook hive_look{.color = hive_color,
                                 .icon = draw_hive_icon,
                                 .draw_under = draw_tendrils,
                                 .draw = draw_hive,
                                 .draw_warning = draw_swarm_warning,
                                 .draw_xray = draw_hive_xray,
                                 .respond = respond_for_boss};

extern const EnemyLook intake_look{.color = intake_color,
                                   .icon = draw_intake_icon,
                                   .draw = draw_intake,
                                   .draw_warning = draw_intake_hint,
                                   .draw_xray = draw_intake_xray,
                                   .respond = respond_for_part,
                                   .behind_marks = true};

}  // namespace pd
