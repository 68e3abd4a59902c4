// A hulk is the front half of some great ship, tumbling slowly, with fire in its cracks.

#include <algorithm>

#include "gfx/curves.hpp"
#include "gfx/noise.hpp"
#include "scene/bosses/boss_parts.hpp"
#include "scene/enemies/threats.hpp"
#include "sim/enemies/hulk.hpp"
#include "sim/foresight/catches.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr double hulk_size = 1.12;  // its sides, and not its corners, are at its radius
constexpr int hulk_wear_steps = 3;
constexpr double hulk_alarm_seconds = 4;

Color hulk_color(const Palette& palette) {
  return palette.either(rgb(0xe8915a), rgb(0xe0a868));
}

void paint_hulk(Brush& brush, const Sprite& sprite) {
  const Vec2 p = brush.p;
  const Vec2 half{p.x, std::abs(p.y)};
  const double tear = -0.72 + 0.16 * std::abs(2 * fraction_of(p.y * 2.3 + 0.2) - 1) + 0.2 * p.y;
  const double whole = mirrored_distance(
      p, {{1.2, 0}, {1.2, 0.26}, {0.74, 0.66}, {0.3, 0.66}, {0.12, 0.92}, {-1.2, 0.92}, {-1.2, 0}});
  const double hull = std::max(whole, 0.8 * (tear - p.x));
  const double ribs = std::min(
      {box_distance(p, {-0.85, 0.6}, {0.3, 0.05}), box_distance(p, {-0.9, 0.02}, {0.38, 0.07}),
       box_distance(p, {-0.9, -0.56}, {0.2, 0.05}), box_distance(p, {-0.98, 0.2}, {0.04, 0.42})});
  const double deck = std::max(
      mirrored_distance(p, {{0.86, 0}, {0.86, 0.13}, {0.5, 0.36}, {-1.2, 0.42}, {-1.2, 0}}),
      hull + 0.12);
  brush.halo(std::min(hull, ribs), 0.3, 0.5);
  paint_armour(brush, ribs, 0.2);
  paint_armour(brush, hull, 0.42 + 0.3 * p.y);
  paint_seam(brush, std::min(std::abs(p.x - 0.2), std::abs(p.x + 0.25)), hull);
  paint_armour(brush, deck, 0.95 + 0.5 * p.y);
  for (const double x : {-0.38, -0.1})
    paint_lamp(brush, box_distance(half, {x, 0.68}, {0.06, 0.025}));
  if (hull > -0.03) return;

  // The fire spreads from the torn end as the gun wears it down.
  const double worn = 1 - 1.0 * sprite.parts_left / std::max(sprite.parts, 1);
  const double depth = p.x - tear;
  const double reach = smooth_step(0.9 + 2 * worn, 0.1, depth);
  const double crack =
      smooth_step(0.9 - 0.22 * reach, 0.95, ridged_noise({p * 1.7, 7.5}, 2)) * reach;
  brush.coats.lay(additive(flame), 0.9 * std::exp(-depth / 0.16));
  brush.coats.lay(mixed(flame, white, 0.5 * crack), crack);
}

constexpr Shape hulk_shape{paint_hulk, {1.6, 1.25}};

void draw_hulk_icon(Canvas& canvas, Vec2 at, double radius, Vec2 facing) {
  draw_sprite(canvas, {&hulk_shape, hulk_color(canvas.palette()), 1, 1}, at, radius, facing);
}

Vec2 hulk_facing(const Frame& frame, const Enemy& hulk) {
  return unit_at(2.4 * hulk.id + (hulk.id % 2 == 0 ? 0.16 : -0.16) * frame.game_seconds());
}

void draw_hulk_fire(const Frame& frame, const Enemy& hulk) {
  const Vec2 at = hulk.motion.at(frame.alpha);
  const double flicker = 0.3 + 0.12 * throb(frame.game_seconds() + hulk.id, 0.7);
  frame.canvas.glow(at - hulk_facing(frame, hulk) * (0.8 * hulk.radius), 1.4 * hulk.radius,
                    faded(flame, flicker));
  const double length = std::min(glm::length(hulk.velocity), 200.0) + 2 * hulk.radius;
  frame.canvas.streak(
      {at, hulk.radius, additive(faded(flame, 0.2))},
      {at - direction_of(hulk.velocity) * length, 0.4 * hulk.radius, additive(faded(flame, 0))});
}

void draw_hulk(const Frame& frame, const Enemy& hulk) {
  const int whole = pips_left(hulk_wear_steps, hulk.hits_left, hulk.full_hits);
  const Sprite sprite{&hulk_shape, hulk_color(frame.palette()), hulk_wear_steps, whole};
  // It does not light up when shot, as it would if the shot had mattered.
  draw_sprite(frame.canvas, sprite, hulk.motion.at(frame.alpha), hulk_size * hulk.radius,
              hulk_facing(frame, hulk), white, frame.lights);
}

// The one that will land first has a fuse round it, which burns down to the side that it will
// plunge from. A shell that is sure of it ends the alarm.
void draw_pressing_mark(const Frame& frame, const Enemy& hulk) {
  if (pressing_hulk(frame.world) != &hulk || is_lit(frame.world, hulk)) return;
  const Vec2 at = hulk.motion.at(frame.alpha);
  const Vec2 down = -direction_of(at - hulk.descent.centre);
  const double seconds = seconds_to_plunge(frame.world, hulk);
  const double left = saturated(seconds / (seconds + to_seconds(hulk.age_ticks)));
  const Color color = frame.palette().danger;
  const double reach = 1.4 * hulk.radius + 6;
  frame.canvas.arc(at, reach, angle_of(down) - pi * left, full_turn * left,
                   bold(frame.canvas, 3, color, 4));
  for (int i = 0; i < 2; ++i) {
    const double pulse =
        throb(frame.effects.real_seconds - 0.15 * i, seconds < hulk_alarm_seconds ? 2.5 : 1);
    draw_chevron(frame.canvas, at + down * (reach + 15 + 12 * i), down, 11,
                 faded(color, 0.45 + 0.55 * pulse));
  }
}

void draw_hulk_xray(const Frame& frame, const Enemy& hulk, Callouts* callouts) {
  const Color color = hulk_color(frame.palette());
  const double seconds = seconds_to_landing(frame.world, hulk);
  const Vec2 at = hulk.motion.at(frame.alpha);
  draw_enemy_path(frame.canvas, frame.world, hulk, std::min(seconds, 30.0), color, 0.25);
  frame.canvas.dashed_ring(at, frame.world.level->hulk.blast_radius, {1.3, faded(color, 0.5)}, 48);
  if (callouts == nullptr) return;
  callouts->add(tr("Lands in {time}", {{"time", seconds_text(seconds, 0)}}),
                at + direction_of(at) * hulk.radius, at, color);
}

void respond_for_hulk(const Site& site, const World& world, const Event& event) {
  const Palette& palette = site.effects.palette;
  const Color color = hulk_color(palette);
  if (event.type == EventType::planet_hit) {
    site.shake(1.2);
    site.wave(420, flame);
    site.shock(900, flame);
    return site.spray(
        {ParticleKind::comet, 14, 900, 5, 1.5, direction_of(above_planet(*world.level, site.at))},
        color);
  }
  if (event.type == EventType::enemy_damaged)
    return site.spray({ParticleKind::spark, 5, 420, 1.6, 0.3}, color);
  if (event.type != EventType::enemy_destroyed) return;
  const double radius = world.level->hulk.radius;
  site.shake(0.9);
  site.explosion(2.1, color);
  site.spray({ParticleKind::comet, 12, 1200, 5, 1.4}, flame);
  for (int i = 0; i < 3; ++i)
    Site{site.effects, site.at + radius * unit_at(event.id + 2.1 * i), 0.1 + 0.11 * i}.explosion(
        0.9, flame);
  site.spray({ParticleKind::spark, 45, 1500, 3.2, 1.2}, color_of_cause(palette, event, color));
}

}  // namespace

extern const EnemyLook hulk_look{.color = hulk_color,
                                 .icon = draw_hulk_icon,
                                 .draw_under = draw_hulk_fire,
                                 .draw = draw_hulk,
                                 .draw_warning = draw_pressing_mark,
                                 .draw_xray = draw_hulk_xray,
                                 .respond = respond_for_hulk,
                                 .usual_damage = false,
                                 .behind_marks = true,
                                 .hull = &hulk_shape};

}  // namespace pd
