#include "scene/player/gauges.hpp"

#include "gfx/curves.hpp"
#include "scene/arena/bodies.hpp"
#include "scene/arena/track.hpp"
#include "scene/labels/labels.hpp"
#include "scene/player/satellites.hpp"
#include "text/format.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr int max_gauge_pips = 16;
constexpr double hull_shown_seconds = 4;
constexpr double decoy_shown_seconds = 1.6;

// From 1 to 0 at the end of the `seconds` after a change.
double shown_after(const Frame& frame, double changed_at, double seconds) {
  return smooth_step(seconds, seconds - 0.4, frame.effects.seconds - changed_at);
}

double gauge_radius(const World& world, const Satellite& satellite) {
  return drawn_radius(world, satellite.player) * 1.3 + 9;
}

void draw_hull(const Frame& frame, const Satellite& satellite, Vec2 at) {
  const bool last = satellite.hull == 1 && satellite.full_hull > 1;
  const double changed_at = frame.effects.players[satellite.player].hull_changed_at;
  const double shown = last ? 1 : shown_after(frame, changed_at, hull_shown_seconds);
  if (shown <= 0) return;
  const auto fading = frame.canvas.with_opacity(shown);
  const Color color =
      last ? mixed(frame.palette().danger, white, 0.4 * throb(frame.effects.real_seconds, 1.5))
           : player_color(frame.palette(), satellite.player);
  const double struck = frame.effects.echo(frame.effects.players[satellite.player].struck_at, 0.8);
  draw_arc_gauge(frame.canvas, at, gauge_radius(frame.world, satellite) + 8 * squared(struck),
                 {-pi / 2, std::min(0.5 * satellite.full_hull, 2.5), satellite.hull,
                  satellite.full_hull, mixed(color, white, struck), 5 + 3 * struck});
}

// When it is full its pips join, and a spark stays in their place.
void draw_decoy_meter(const Frame& frame, const Satellite& satellite, Vec2 at) {
  constexpr double sweep = 1.6;
  const std::int32_t meter = loadout_of(frame.world, satellite.player).decoy.meter;
  if (meter == 0) return;
  const double radius = gauge_radius(frame.world, satellite);
  const Color color = frame.palette().gold;
  const bool ready = satellite.decoy_charge >= meter;
  if (ready) {
    frame.canvas.glow(at + Vec2{0, radius}, 12 + 4 * throb(frame.effects.real_seconds, 1), color);
    frame.canvas.disc(at + Vec2{0, radius}, 4.5, white);
  }
  if (loadout_of(frame.world, satellite.player).decoy.recharge_seconds > 0) {
    if (ready) return;
    frame.canvas.arc(at, radius, (pi - sweep) / 2, sweep, {1.5, faded(color, 0.4)});
    return frame.canvas.arc(at, radius, (pi + sweep) / 2,
                            -sweep * decoy_share(frame.world, satellite), {3, faded(color, 0.85)});
  }
  const double changed_at = frame.effects.players[satellite.player].decoy_changed_at;
  const double shown = shown_after(frame, changed_at, decoy_shown_seconds);
  if (shown <= 0) return;
  const auto fading = frame.canvas.with_opacity(shown);
  if (ready) return frame.canvas.arc(at, radius, (pi - sweep) / 2, sweep, {3.5, color, 5});
  draw_arc_gauge(frame.canvas, at, radius,
                 {pi / 2, -sweep, satellite.decoy_charge, meter, faded(color, 0.85), 3});
}

// Where a hop would put it now.
void draw_hop_place(const Frame& frame, const Satellite& satellite) {
  const std::optional<double> second = second_track(frame.world, satellite.player);
  if (!second || !can_drop_decoy(frame.world, satellite.player)) return;
  const double own = frame.world.level->satellite.orbit_radius;
  Orbit other = satellite.orbit;
  other.radius = other.radius == own ? *second : own;
  frame.canvas.dashed_ring(place_ahead(frame, other).position, 8,
                           {2, player_color(frame.palette(), satellite.player)}, 4,
                           2 * frame.game_seconds());
}

void draw_gun_countdown(const Frame& frame, const Satellite& satellite, Vec2 at) {
  const Color color = frame.palette().missile;
  const std::int32_t ticks = satellite.gun_out_ticks;
  const double radius = gauge_radius(frame.world, satellite) + 10;
  const double left = saturated(1.0 * ticks / std::max(knockout_ticks_of(frame.world), 1));
  frame.canvas.ring(at, radius, {3, faded(color, 0.25)});
  frame.canvas.arc(at, radius, pi / 2, full_turn * left, {4, color, 6});
  const Vec2 outward = place_ahead(frame, satellite.orbit).outward;  // where the cue is not
  const double jammed = frame.effects.echo(frame.effects.players[satellite.player].jammed_at, 0.25);
  add_note(frame, tr("Gun out {seconds}", {{"seconds", decimal_text(to_seconds(ticks))}}),
           {at, outward, radius + 16}, mixed(color, white, 0.55 + 0.45 * jammed), 24);
}

// The ring is how near the partner must stay.
void draw_revival(const Frame& frame, const Satellite& wreck, Vec2 at) {
  if (wreck.revived) return;
  const PairRules& rules = frame.world.level->two_players;
  const Color color = player_color(frame.palette(), wreck.player);
  const double done = saturated(to_seconds(wreck.revive_ticks) / (rules.revive_seconds + 1e-9));
  frame.canvas.dashed_ring(at, rules.revive_distance, {2, faded(color, 0.8)}, 14,
                           frame.game_seconds());
  frame.canvas.arc(at, rules.revive_distance, pi / 2, -full_turn * done,
                   {6, mixed(color, white, 0.4), 8});
  add_note(frame, done > 0 ? tr("Stay close") : tr("Fly here to revive"),
           {at, {0, std::copysign(1, at.y)}, rules.revive_distance + 10}, color);
}

void draw_health(const Frame& frame) {
  const PlanetRules& rules = frame.world.level->planet;
  const Planet& planet = frame.world.planet;
  const bool low = planet.health <= rules.low_health && planet.health < planet.full_health;
  const Color color = low ? frame.palette().danger : frame.palette().good;
  const double struck = frame.effects.echo(frame.effects.planet_hit_at, 0.8);
  draw_arc_gauge(frame.canvas, {0, 0}, std::max(0.84 * rules.radius, 24.0),
                 {-pi / 2, std::min(0.25 * planet.full_health, 2.0), planet.health,
                  planet.full_health, mixed(color, white, struck), 7 + 4 * struck, 0.7});
  if (!low) return;
  const double t = fraction_of(frame.effects.real_seconds * 0.8);
  frame.canvas.ring({0, 0}, rules.radius + 2 + 70 * settled(t),
                    {2.5, faded(color, (1 - t) * smooth_step(0, 0.08, t)), 8});
}

}  // namespace

double decoy_share(const World& world, const Satellite& satellite) {
  const DecoyRules& rules = loadout_of(world, satellite.player).decoy;
  const double coming = rules.recharge_seconds > 0
                            ? to_seconds(satellite.kit.decoy_ticks) / rules.recharge_seconds
                            : 0;
  return saturated((satellite.decoy_charge + coming) / std::max(rules.meter, 1));
}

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

void draw_satellite_gauges(const Frame& frame, const Satellite& satellite) {
  const Vec2 at = satellite.motion.at(frame.alpha);
  if (frame.world.satellites.size() > 1) {
    const double out = gauge_radius(frame.world, satellite) + player_tag_radius(frame.canvas) - 1;
    draw_player_tag(frame.canvas, satellite.player, at + Vec2{out, 6});
  }
  if (satellite.wrecked) return draw_revival(frame, satellite, at);
  draw_hull(frame, satellite, at);
  draw_decoy_meter(frame, satellite, at);
  draw_hop_place(frame, satellite);
  if (satellite.gun_out_ticks > 0) draw_gun_countdown(frame, satellite, at);
}

void draw_planet_gauge(const Frame& frame) {
  for_each_planet(frame, [&](std::size_t /*planet*/) { draw_health(frame); });
}

}  // namespace pd
