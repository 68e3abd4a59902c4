// A mote is a small moth. In play it is drawn as light, under everything else, so that no flock can
// hide a threat or a mark.

#include "scene/enemies/mote.hpp"

#include <algorithm>

#include "gfx/curves.hpp"
#include "scene/arena/bodies.hpp"
#include "scene/enemies/looks.hpp"
#include "scene/player/gauges.hpp"
#include "sim/enemies/mote.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

Color mote_color(const Palette& palette) {
  return palette.either(rgb(0xd98cff), rgb(0xa89c8c));
}

void paint_mote(Brush& brush, const Sprite& /*sprite*/) {
  const double wings =
      mirrored_distance(brush.p, {{0.9, 0}, {0.1, 0.55}, {-0.75, 1.1}, {-0.3, 0.25}, {-0.7, 0}});
  brush.halo(wings, 0.55, 0.45);
  brush.fill(wings, brush.color);
  brush.fill(circle_distance(brush.p, {0.25, 0}, 0.2), mixed(brush.color, white, 0.8));
}

constexpr Shape mote_shape{paint_mote, {1.5, 1.7}};

// One alone would say nothing of what they are.
void draw_flock_icon(Canvas& canvas, Vec2 at, double radius, Vec2 facing) {
  for (int i = 0; i < 7; ++i) {
    const Vec2 seat =
        i == 0 ? Vec2{0, 0} : rotated(facing, unit_at(full_turn * i / 6)) * (0.85 * radius);
    draw_sprite(canvas, {&mote_shape, mote_color(canvas.palette())}, at + seat, 0.34 * radius,
                facing);
  }
}

void stamp_mote(const Frame& frame, const Enemy& mote, Color color, double size, Color tint) {
  const Vec2 along = direction_of(mote.velocity) * (size * mote.radius);
  const double wings = 0.65 + 0.35 * throb(frame.game_seconds() + 0.37 * mote.id, 2.2);
  // Its size in the atlas goes by the second axis, so the wings beat along the first.
  draw_squashed(frame.canvas, {&mote_shape, color}, mote.motion.at(frame.alpha),
                along * (1.55 - 0.6 * wings), left_of(along), tint);
}

void draw_mote(const Frame& frame, const Enemy& mote) {
  const Color color = mote_color(frame.palette());
  if (frame.canvas.options().quality != EffectQuality::low) {
    const Vec2 at = mote.motion.at(frame.alpha);
    frame.canvas.streak(
        {at, 2.4, additive(faded(color, 0.35))},
        {at - direction_of(mote.velocity) * (4 * mote.radius), 0.6, additive(faded(color, 0))});
  }
  stamp_mote(frame, mote, color, 1, additive(faded(white, 0.8)));
}

void draw_mote_xray(const Frame& frame, const Enemy& mote, Callouts* callouts) {
  if (callouts == nullptr) return;
  const Color color = mote_color(frame.palette());
  draw_enemy_path(frame.canvas, frame.world, mote, 6, color, 0.25);
  callouts->add(tr(plural("Each that lands costs health", "Every {n} that land cost health",
                          frame.world.level->mote.per_health)),
                mote.motion.to, mote.motion.to, color);
}

void respond_for_mote(const Site& site, const World& /*world*/, const Event& event) {
  if (event.type != EventType::enemy_destroyed) return;
  const Palette& palette = site.effects.palette;
  const Color color = color_of_cause(palette, event, mote_color(palette));
  // A flock goes off like a string of crackers.
  const Site pop{site.effects, site.at, is_steered_kill(event) ? 0.012 * (event.id % 16) : 0};
  pop.flash(20, color);
  pop.spray({ParticleKind::spark, 5, 620, 2, 0.8}, mote_color(palette));
  pop.spray({ParticleKind::ember, 1, 130, 6, 1.4}, color);
}

}  // namespace

extern const EnemyLook mote_look{.color = mote_color,
                                 .icon = draw_flock_icon,
                                 .draw_under = draw_mote,
                                 .draw = [](const Frame&, const Enemy&) {},
                                 .draw_xray = draw_mote_xray,
                                 .respond = respond_for_mote,
                                 .usual_damage = false};

void draw_lit_mote(const Frame& frame, const Enemy& mote) {
  stamp_mote(frame, mote, mixed(frame.palette().gold, amber, 0.4), 1.35, white);
}

void draw_landed_motes(const Frame& frame) {
  const World& world = frame.world;
  const std::int32_t full = world.level->mote.per_health;
  if (world.planet.motes_landed == 0 && count_motes(world) == 0) return;
  for_each_planet(frame, [&](std::size_t /*planet*/) {
    draw_arc_gauge(frame.canvas, {0, 0}, std::max(0.84 * world.level->planet.radius, 24.0),
                   {pi / 2, -std::min(0.16 * full, 1.6), world.planet.motes_landed, full,
                    mote_color(frame.palette()), 7, 0.7});
  });
}

}  // namespace pd
