#include "scene/gauges.hpp"

#include "gfx/curves.hpp"
#include "gfx/label.hpp"
#include "scene/defences.hpp"
#include "scene/satellites.hpp"

namespace pd {
namespace {

constexpr int max_gauge_pips = 16;

double gauge_radius(const World& world) {
  return world.level->satellite.radius * satellite_size * 1.3 + 9;
}

void draw_hull(const Stage& stage, const Satellite& satellite, Vec2 at) {
  const bool last = satellite.hull == 1 && satellite.full_hull > 1;
  const Color color =
      last ? mixed(stage.palette().danger, white, 0.4 * throb(stage.effects.real_seconds, 1.5))
           : player_color(stage.palette(), satellite.player);
  const double struck = stage.effects.echo(stage.effects.players[satellite.player].struck_at, 0.8);
  draw_arc_gauge(stage.canvas, at, gauge_radius(stage.world) + 8 * squared(struck),
                 {-pi / 2, std::min(0.5 * satellite.full_hull, 2.5), satellite.hull,
                  satellite.full_hull, mixed(color, white, struck), 5 + 3 * struck});
}

// When it is full its pips join, and a spark sits on it.
void draw_decoy_meter(const Stage& stage, const Satellite& satellite, Vec2 at) {
  constexpr double sweep = 1.6;
  const std::int32_t meter = stage.world.level->decoy.meter;
  if (meter == 0) return;
  const double radius = gauge_radius(stage.world);
  const Color color = stage.palette().gold;
  if (satellite.decoy_charge < meter) {
    return draw_arc_gauge(stage.canvas, at, radius,
                          {pi / 2, -sweep, satellite.decoy_charge, meter, faded(color, 0.85), 3});
  }
  stage.canvas.arc(at, radius, (pi - sweep) / 2, sweep, {3.5, color, 5});
  stage.canvas.glow(at + Vec2{0, radius}, 12 + 4 * throb(stage.effects.real_seconds, 1), color);
  stage.canvas.disc(at + Vec2{0, radius}, 4.5, white);
}

void draw_gun_countdown(const Stage& stage, const Satellite& satellite, Vec2 at) {
  const Color color = stage.palette().missile;
  const std::int32_t ticks = satellite.gun_out_ticks;
  const double radius = gauge_radius(stage.world) + 10;
  const double left = saturated(1.0 * ticks / std::max(knockout_ticks_of(stage.world), 1));
  stage.canvas.ring(at, radius, {3, faded(color, 0.25)});
  stage.canvas.arc(at, radius, pi / 2, full_turn * left, {4, color, 6});
  const Vec2 outward = direction_of(at - orbit_centre(stage));  // where the cue is not
  const double jammed = stage.effects.echo(stage.effects.players[satellite.player].jammed_at, 0.25);
  draw_field_note(stage.canvas, Label{}.add("GUN OUT ").add_tenths(to_seconds(ticks)),
                  at + outward * Vec2{radius + 90, radius + 30},
                  mixed(color, white, 0.55 + 0.45 * jammed), 24);
}

// The ring is how near the partner must stay.
void draw_revival(const Stage& stage, const Satellite& wreck, Vec2 at) {
  if (wreck.revived) return;
  const PairRules& rules = stage.world.level->two_players;
  const Color color = player_color(stage.palette(), wreck.player);
  const double done = saturated(to_seconds(wreck.revive_ticks) / (rules.revive_seconds + 1e-9));
  stage.canvas.dashed_ring(at, rules.revive_distance, {2, faded(color, 0.8)}, 14,
                           stage.game_seconds());
  stage.canvas.arc(at, rules.revive_distance, pi / 2, -full_turn * done,
                   {6, mixed(color, white, 0.4), 8});
  draw_field_note(stage.canvas, done > 0 ? "STAY CLOSE" : "FLY HERE TO REVIVE",
                  at + Vec2{0, std::copysign(rules.revive_distance + 24, at.y)}, color);
}

}  // namespace

void draw_arc_gauge(Canvas& canvas, Vec2 centre, double radius, const ArcGauge& gauge) {
  const double start = gauge.middle - gauge.sweep / 2;
  const Stroke lit{gauge.width, gauge.color};
  const Stroke spent{1.5, faded(gauge.color, canvas.options().high_contrast ? 0.8 : 0.5)};
  canvas.arc(centre, radius, start, gauge.sweep, {gauge.width + 5, faded(black, gauge.backing)});
  if (gauge.full > max_gauge_pips) {
    canvas.arc(centre, radius, start, gauge.sweep, spent);
    return canvas.arc(centre, radius, start, gauge.sweep * gauge.value / gauge.full, lit);
  }
  const double pitch = gauge.sweep / gauge.full;
  const double gap = std::copysign(std::min(2.5 / radius, 0.2 * std::abs(pitch)), pitch);
  for (int pip = 0; pip < gauge.full; ++pip) {
    canvas.arc(centre, radius, start + pip * pitch + gap, pitch - 2 * gap,
               pip < gauge.value ? lit : spent);
  }
}

void draw_satellite_gauges(const Stage& stage, const Satellite& satellite) {
  const Vec2 at = satellite.motion.at(stage.alpha);
  if (stage.world.satellites.size() > 1) {
    const double out = gauge_radius(stage.world) + player_tag_radius(stage.canvas) - 1;
    draw_player_tag(stage.canvas, satellite.player, at + Vec2{out, 6});
  }
  if (satellite.wrecked) return draw_revival(stage, satellite, at);
  draw_hull(stage, satellite, at);
  draw_decoy_meter(stage, satellite, at);
  if (satellite.gun_out_ticks > 0) draw_gun_countdown(stage, satellite, at);
}

void draw_planet_gauge(const Stage& stage) {
  const PlanetRules& rules = stage.world.level->planet;
  const Planet& planet = stage.world.planet;
  const bool low = planet.health <= rules.low_health && planet.health < planet.full_health;
  const Color color = low ? stage.palette().danger : stage.palette().good;
  const double struck = stage.effects.echo(stage.effects.planet_hit_at, 0.8);
  draw_arc_gauge(stage.canvas, {0, 0}, std::max(0.84 * rules.radius, 24.0),
                 {-pi / 2, std::min(0.25 * planet.full_health, 2.0), planet.health,
                  planet.full_health, mixed(color, white, struck), 7 + 4 * struck, 0.7});
  if (!low) return;
  const double t = fraction_of(stage.effects.real_seconds * 0.8);
  stage.canvas.ring({0, 0}, rules.radius + 2 + 70 * settled(t),
                    {2.5, faded(color, (1 - t) * smooth_step(0, 0.08, t)), 8});
}

}  // namespace pd
