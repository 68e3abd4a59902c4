// Two fencers in profile, one red and one pale, each with a long blade and a cloak of light.

#include "sim/bosses/duellists.hpp"

#include <array>

#include "gfx/curves.hpp"
#include "scene/bosses/boss_parts.hpp"
#include "scene/labels/labels.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr std::int32_t both_beaten = boss_phases + 1;  // what their last pieces are lost with

Color duellists_color(const Palette& palette) {
  return palette.turret;
}

Color side_color(const Palette& palette, std::int32_t side) {
  return side == 0 ? palette.turret : palette.either(rgb(0xffc9a8), rgb(0xfff3e0));
}

Color buckler_color(const Palette& palette) {
  return palette.gold;
}

// The half above the x axis, so that the two can part.
void paint_cuirass(Brush& brush, const Sprite& /*sprite*/) {
  const Vec2 p = brush.p + Vec2{0, 0.32};
  const double plate = std::max(
      mirrored_distance(
          p, {{1, 0}, {0.62, 0.3}, {0.05, 0.66}, {-0.5, 0.6}, {-0.72, 0.26}, {-1, 0.2}, {-1, 0}}),
      0.015 - p.y);
  brush.halo(plate, 0.16, 0.45);
  paint_armour(brush, plate, 1.25 - 1.7 * p.y + 0.3 * p.x);
  paint_seam(brush, plate + 0.17, plate);
  paint_seam(brush, p.x + 0.9 * p.y - 0.1, plate);
  paint_lamp(brush, box_distance({p.x + 0.75 * p.y, p.y}, {0.58, 0.16}, {0.035, 0.08}));
}

void paint_plume(Brush& brush, const Sprite& /*sprite*/) {
  const double feather = std::max(circle_distance(brush.p, {0, -1.05}, 1.45),
                                  -circle_distance(brush.p, {-0.35, -1.75}, 1.75));
  const double cut = std::max(feather, std::abs(brush.p.x) - 1.05);
  brush.halo(cut, 0.22, 0.5);
  paint_armour(brush, cut, 0.45 + brush.p.y);
  paint_seam(brush, std::abs(fraction_of(2.6 * brush.p.x + 1.8 * brush.p.y) - 0.5) / 3, cut);
}

// A cup, with the blade's root through it.
void paint_hilt(Brush& brush, const Sprite& /*sprite*/) {
  const double cup = std::max(circle_distance(brush.p, {-0.45, 0}, 0.85),
                              -circle_distance(brush.p, {-1.05, 0}, 0.95));
  const double quillon = box_distance(brush.p, {-0.3, 0}, {0.07, 1.15});
  brush.weight *= 1.6;
  brush.halo(cup, 0.3, 0.5);
  paint_armour(brush, quillon, 1);
  paint_armour(brush, cup, 1.6 + brush.p.x);
}

constexpr Shape cuirass_shape{paint_cuirass, {1.2, 0.54}};
constexpr Shape plume_shape{paint_plume, {1.3, 0.7}};
constexpr Shape hilt_shape{paint_hilt, {0.75, 1.3}};

// A pair of plumes goes with each of its cores.
void draw_fencer(const Rig& rig) {
  for (const double side : {1.0, -1.0}) {
    for (std::int32_t plume = 0; plume < boss_phases; ++plume) {
      const double spread = 1.25 - 0.42 * plume + 0.06 * std::sin(2.4 * rig.seconds + plume);
      const Vec2 facing = unit_at(-side * spread);
      rig.draw({&plume_shape,
                Vec2{-6.0 - 14 * plume, 16 * side} - facing * 66.0,
                60,
                facing,
                plume + 1,
                0,
                {-8, 34 * side},
                side < 0});
    }
    rig.draw({&cuirass_shape,
              {0, 23 * side},
              72,
              {1, 0},
              both_beaten,
              2.2 + 0.5 * side,
              {-6, 48 * side},
              side < 0});
  }
}

// `lunge` is 1 as it fires.
void draw_blade(const Rig& rig, Vec2 toward, double lunge, double charge) {
  if (!rig.has(both_beaten, 1)) return;
  const Vec2 hilt = rig.point({76 + 26 * lunge + 14 * rig.openness, 0});
  const Vec2 tip = hilt + toward * (rig.scale * (112 + 30 * lunge));
  const Color edge = mixed(rig.color, white, 0.55 + 0.45 * charge);
  rig.canvas.streak({hilt, 26 * rig.scale, additive(faded(rig.color, 0.3 + 0.6 * charge))},
                    {tip, 8 * rig.scale, additive(faded(rig.color, 0.2 + 0.8 * charge))});
  const Vec2 across = left_of(toward) * (4.5 * rig.scale);
  rig.canvas.polygon(std::array{hilt + across, hilt - across, tip}, edge);
  rig.canvas.glow(tip, 30 * charge * rig.scale, rig.color);
  draw_sprite(rig.canvas, {&hilt_shape, rig.color}, hilt, 26 * rig.scale, toward);
}

void draw_duellists_icon(Canvas& canvas, Vec2 at, double radius, Vec2 /*facing*/) {
  const double up = canvas.up();
  for (std::int32_t side = 0; side < duellists; ++side) {
    const Vec2 facing = direction_of({side == 0 ? 1 : -1, up});
    const Rig rig{canvas, side_color(canvas.palette(), side),
                  at - facing * (0.75 * radius) + Vec2{0, 0.3 * up * radius}, facing, radius / 185};
    draw_fencer(rig);
    draw_blade(rig, facing, 0, 0);
  }
}

// Each has lost only its own cores, and only the one that is open shows its heart.
Rig fencer_rig(const Frame& frame, const Enemy& body, std::int32_t side) {
  const World& world = frame.world;
  const Boss& boss = *world.boss;
  const DuelState duel = state_of<DuelState>(boss);
  const double lag = (frame.alpha - 1) * tick_seconds;
  Rig rig = rig_of(frame, body);
  const Vec2 at = duellist_position(world, side, lag);
  rig.at += at - body.motion.at(frame.alpha);
  rig.facing = direction_of(duellist_position(world, 1 - side, lag) - at);
  rig.color = side_color(frame.palette(), side);
  if (side != duel.opened) rig.openness = 0;
  if (boss.stance == Stance::dying) {
    rig.cores_broken = both_beaten;
    rig.break_position = at;
    return rig;
  }
  const bool one_ahead = boss.cores_broken % duellists != 0;
  const bool broke_last = side == (one_ahead ? duel.beaten.value_or(duel.opened) : duel.opened);
  rig.cores_broken = boss.cores_broken / duellists + (one_ahead && broke_last ? 1 : 0);
  if (!broke_last) rig.since_break += 100;
  return rig;
}

void draw_cloak(const Rig& rig) {
  std::array<TrailPoint, 10> points;
  for (int fold = -1; fold <= 1; ++fold) {
    for (std::size_t i = 0; i < points.size(); ++i) {
      const double t = static_cast<double>(i) / (points.size() - 1);
      const double wave = 26 * t * std::sin(5 * t - 3.2 * rig.seconds + 1.7 * fold);
      points[i] = {rig.point({-50 - 190 * t, fold * (14 + 46 * t) + wave}), 34 - 18 * t,
                   additive(faded(rig.color, 0.6 * (1 - t)))};
    }
    rig.canvas.trail(points);
  }
}

// Under the satellite: the line between them, and where a mark would lie on it.
void draw_duel_ground(const Frame& frame, const Enemy& body) {
  const World& world = frame.world;
  const std::array rigs{fencer_rig(frame, body, 0), fencer_rig(frame, body, 1)};
  for (const Rig& rig : rigs) {
    if (rig.has(both_beaten, 1)) draw_cloak(rig);
    keep_labels_off(frame, rig.at, 110);
  }
  const Turret* rapier = next_rapier(world);
  if (rapier == nullptr) return;
  frame.canvas.dashed_line(rigs[0].point({200, 0}), rigs[1].point({200, 0}),
                           {1.6, faded(buckler_color(frame.palette()), 0.35)}, 26);
  draw_gold_arcs(frame, [&](Vec2 mark) { return runs_rival_through(world, *rapier, mark); });
}

void draw_duellists(const Frame& frame, const Enemy& body) {
  for (std::int32_t side = 0; side < duellists; ++side) {
    const Rig rig = fencer_rig(frame, body, side);
    Vec2 toward = rig.facing;
    double lunge = 0;
    double charge = 0;
    for (const Turret& gun : frame.world.turrets) {
      if (gun.mount != body.id || gun.number % duellists != side) continue;
      lunge += frame.recoil_of(gun, 0.6);
      if (gun.asleep) continue;
      toward = gun.barrel;
      charge = saturated(to_seconds(gun.locked_ticks) / rules_of(frame.world, gun).warning_seconds);
    }
    draw_heart(frame, rig);
    draw_fencer(rig);
    draw_blade(rig, toward, lunge, charge);
  }
}

void draw_thrusts(const Frame& frame, const Enemy& body) {
  const World& world = frame.world;
  for (const Turret& gun : world.turrets) {
    if (gun.mount != body.id || gun.number >= duellists || !gun.marker) continue;
    const bool lands = runs_rival_through(world, gun, gun.marker->point);
    draw_line_of_fire(frame, gun, lands ? buckler_of(world, 1 - gun.number) : nullptr);
  }
}

// The wedge of shots that would reach the rival.
void draw_duel_xray(const Frame& frame, const Enemy& /*body*/, Callouts* callouts) {
  const Turret* rapier = next_rapier(frame.world);
  const Enemy* buckler = rapier != nullptr ? buckler_of(frame.world, 1 - rapier->number) : nullptr;
  if (buckler == nullptr || callouts == nullptr) return;
  const Color color = buckler_color(frame.palette());
  const Vec2 at = buckler->motion.at(frame.alpha);
  const Vec2 across = left_of(direction_of(at - rapier->position)) * buckler->radius;
  frame.canvas.polygon(std::array{rapier->position, at + across, at - across}, faded(color, 0.1));
  for (const Vec2 edge : {at + across, at - across})
    frame.canvas.line(rapier->position, edge, {1.4, faded(color, 0.6)});
  callouts->add(tr("Its rival never looks past you"), at + across, across, color);
}

void respond_for_duellists(const Site& site, const World& world, const Event& event) {
  // The first is the boss's body, and goes up as any boss does.
  if (event.type == EventType::boss_phase && event.value == boss_phases && world.boss) {
    blow_up({site.effects, duellist_position(world, 1), boss_dying_seconds},
            side_color(site.effects.palette, 1));
  }
  respond_for_boss(site, world, event);
}

void draw_buckler_icon(Canvas& canvas, Vec2 at, double radius, Vec2 facing) {
  const Color color = buckler_color(canvas.palette());
  canvas.ring(at, radius, {0.04 * radius, color, 0.16 * radius});
  canvas.dashed_ring(at, 0.88 * radius, {0.04 * radius, faded(color, 0.5)}, 12, angle_of(facing));
}

// A ring for each touch that it can still take.
void draw_buckler(const Frame& frame, const Enemy& buckler) {
  const Vec2 at = buckler.motion.at(frame.alpha);
  const double grown = settled(to_seconds(buckler.age_ticks) / 0.5);
  const Color color = buckler_color(frame.palette());
  frame.canvas.glow(at, 1.4 * buckler.radius,
                    faded(color, 0.6 * frame.effects.jolt_of(buckler.id)));
  draw_buckler_icon(frame.canvas, at, buckler.radius * grown, unit_at(0.5 * frame.game_seconds()));
  for (std::int32_t ring = 1; ring < buckler.hits_left; ++ring)
    frame.canvas.ring(at, (buckler.radius + 13 * ring) * grown, {3, color, 5});
}

}  // namespace

extern const EnemyLook duellists_look{.color = duellists_color,
                                      .icon = draw_duellists_icon,
                                      .draw_under = draw_duel_ground,
                                      .draw = draw_duellists,
                                      .draw_warning = draw_thrusts,
                                      .draw_xray = draw_duel_xray,
                                      .respond = respond_for_duellists};

extern const EnemyLook buckler_look{.color = buckler_color,
                                    .icon = draw_buckler_icon,
                                    .draw = draw_buckler,
                                    .respond = respond_for_part};

}  // namespace pd
