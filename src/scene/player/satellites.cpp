#include "scene/player/satellites.hpp"

#include <algorithm>
#include <array>

#include "art/satellite_sprites.hpp"
#include "gfx/curves.hpp"
#include "scene/arena/track.hpp"

namespace pd {
namespace {

constexpr double satellite_size = 1.9;  // drawn radii to a collision radius
constexpr double tag_text_size = 21;
constexpr double throw_seconds = 0.45;  // for which its arc is shown

Sprite satellite_sprite(const Palette& palette, const SatelliteLook& look) {
  return hull_sprite(look.shape, look.player > 0, player_color(palette, look.player));
}

// From -1 at full brake, through 0 at cruise, to 1 at full boost.
double thrust_of(const World& world, const Satellite& satellite) {
  const SatelliteRules& rules = loadout_of(world, satellite.player).satellite;
  const double pace = satellite.orbit.rate / orbit_rate(rules, Throttle::cruise);
  return pace >= 1 ? saturated((pace - 1) / (rules.boost - 1 + 1e-9))
                   : -saturated((1 - pace) / (1 - rules.brake + 1e-9));
}

void draw_flame(Canvas& canvas, Vec2 from, Vec2 plume, double width, Color color) {
  const Vec2 side = left_of(direction_of(plume)) * width;
  canvas.blob(from + plume * 0.4, plume * 0.85, side, additive(color));
  canvas.blob(from + plume * 0.22, plume * 0.5, side * 0.45, additive(white));
}

void draw_thrusters(const Frame& frame, const Satellite& satellite, Vec2 at, double radius,
                    Vec2 ahead) {
  const double thrust = thrust_of(frame.world, satellite);
  const double flicker = 0.88 + 0.12 * throb(frame.game_seconds(), 13);
  const double length = radius * flicker * (0.7 + (thrust > 0 ? 1.9 : 0.65) * thrust);
  const Color color = player_color(frame.palette(), satellite.player);
  // It does not turn round to reverse, but burns the nozzle in its nose.
  if (is_reversing(frame.world, satellite)) {
    return draw_flame(frame.canvas, at + ahead * (0.62 * radius), ahead * (1.9 * radius * flicker),
                      0.4 * radius, color);
  }
  draw_flame(frame.canvas, at - ahead * (0.62 * radius), -ahead * length,
             radius * (0.3 + 0.16 * thrust), color);
  if (thrust > -0.02) return;
  for (const double side : {-0.5, 0.5}) {
    const Vec2 jet = rotated(ahead, unit_at(side));
    draw_flame(frame.canvas, at + jet * (0.45 * radius), jet * (-1.1 * thrust * radius * flicker),
               radius * 0.22, mixed(color, white, 0.5));
  }
}

// Arcs that jump about the hub.
void draw_crackle(const Frame& frame, Vec2 at, double radius) {
  const double rate = 2 + 12 * frame.canvas.options().flashes;
  Random random{static_cast<std::uint64_t>(frame.effects.real_seconds * rate)};
  for (int bolt = 0; bolt < 4; ++bolt) {
    std::array<Vec2, 5> points;
    double angle = random.between(0, full_turn);
    double reach = 0.25 * radius;
    for (Vec2& point : points) {
      point = at + reach * unit_at(angle);
      reach += radius * random.between(0.15, 0.32);
      angle += random.between(-0.5, 0.5);
    }
    frame.canvas.polyline(points, {1.5, additive(mixed(frame.palette().missile, white, 0.5)), 4});
  }
}

}  // namespace

double drawn_radius(const World& world, Player player) {
  return loadout_of(world, player).satellite.radius * satellite_size;
}

SatelliteLook satellite_look(const World& world, Player player) {
  const SatelliteRules& rules = loadout_of(world, player).satellite;
  return {rules.shape, player, rules.fittings};
}

void draw_satellite_figure(Canvas& canvas, const SatelliteLook& look, Vec2 at, double radius,
                           Vec2 ahead, Vec2 aim, double recoil, Color barrel_tint) {
  const Sprite body = satellite_sprite(canvas.palette(), look);
  const Vec2 hub = at - aim * (0.07 * radius * recoil);
  if (const Sprite vanes = vanes_sprite(look.shape, look.fittings, body.color);
      vanes.shape != nullptr)
    draw_sprite(canvas, vanes, hub, radius, ahead);
  draw_sprite(canvas, body, hub, radius, ahead);
  draw_sprite(canvas, weapon_sprite(look.shape, body.color), at - aim * (0.24 * radius * recoil),
              radius, aim, barrel_tint);
}

// Light alone, doubled and with no gun, so that nobody takes it for their own satellite.
void draw_ghost_figure(Canvas& canvas, const SatelliteLook& look, Vec2 at, double radius,
                       Vec2 ahead, double seconds) {
  const Sprite body = satellite_sprite(canvas.palette(), look);
  const Vec2 waver = ahead * (radius * (0.06 + 0.12 * throb(seconds, 1.7)));
  canvas.glow(at, 2 * radius, faded(body.color, 0.25));
  for (const Vec2 offset : {waver, -waver}) {
    draw_sprite(canvas, body, at + offset, radius, ahead, additive(faded(body.color, 0.4)));
  }
}

void draw_satellite_shade(const Frame& frame, const Satellite& satellite) {
  if (satellite.hull == 0 || loadout_of(frame.world, satellite.player).reactions.empty()) return;
  const double reach = 3.4 * drawn_radius(frame.world, satellite.player);
  frame.canvas.blob(satellite.motion.at(frame.alpha), {reach, 0}, {0, reach}, black);
}

void draw_satellite(const Frame& frame, const Satellite& satellite, Vec2 aim) {
  Canvas& canvas = frame.canvas;
  const Effects& effects = frame.effects;
  const PlayerEffects& own = effects.players[satellite.player];
  const Color color = player_color(frame.palette(), satellite.player);
  const Vec2 at = satellite.motion.at(frame.alpha);
  const double radius = drawn_radius(frame.world, satellite.player);
  const Vec2 ahead = place_on_course(frame, satellite).ahead;
  const bool gun_out = satellite.gun_out_ticks > 0;

  draw_wake(canvas, own.wake, at, 6, color);
  draw_thrusters(frame, satellite, at, radius, ahead);
  draw_satellite_figure(canvas, satellite_look(frame.world, satellite.player), at, radius, ahead,
                        aim, effects.echo(own.fired_at, 0.15),
                        gun_out ? shaded(frame.palette().missile, 0.45) : white);
  if (const double fired = effects.echo(own.fired_at, 0.08); fired > 0) {
    const auto scope = canvas.with_opacity(fired * (0.3 + 0.7 * canvas.options().flashes));
    draw_flame(canvas, at + aim * radius, aim * (1.3 * radius), 0.55 * radius, color);
  }
  if (loadout_of(frame.world, satellite.player).decoy.is_thrown() &&
      can_drop_decoy(frame.world, satellite.player)) {
    canvas.glow(at + aim * (0.92 * radius), 0.6 * radius, color);
    canvas.disc(at + aim * (0.92 * radius), 0.15 * radius, white);
  }
  if (gun_out) draw_crackle(frame, at, radius);
  if (satellite.invulnerable_ticks > 0) {
    const double left = saturated(to_seconds(satellite.invulnerable_ticks) / 0.4);
    canvas.dashed_ring(at, radius * 1.35, {2, additive(faded(white, 0.8 * left)), 5}, 6,
                       4 * frame.game_seconds());
  }
}

void draw_wreck(const Frame& frame, const Satellite& wreck) {
  const Vec2 at = wreck.motion.at(frame.alpha);
  const double radius = drawn_radius(frame.world, wreck.player);
  draw_wake(frame.canvas, frame.effects.players[wreck.player].wake, at, 12, rgb(0x6a5a50, 0.6));
  draw_sprite(frame.canvas,
              satellite_sprite(frame.palette(), satellite_look(frame.world, wreck.player)), at,
              radius, unit_at(1.1 * frame.game_seconds()), rgb(0x8a6a60));
  frame.canvas.glow(at, radius * (0.6 + 0.2 * throb(frame.game_seconds(), 2)), rgb(0xff8a2c, 0.8));
}

void draw_decoy(const Frame& frame, const Satellite& owner) {
  if (!owner.decoy) return;
  const Decoy& decoy = *owner.decoy;
  const Vec2 at = decoy.motion.at(frame.alpha);
  const double radius = drawn_radius(frame.world, owner.player);
  const double left =
      saturated(to_seconds(decoy.ticks_left) / loadout_of(frame.world, owner.player).decoy.seconds);
  const Color color = player_color(frame.palette(), owner.player);
  const double age = (1 - left) * loadout_of(frame.world, owner.player).decoy.seconds;
  if (decoy.thrown && age < throw_seconds) {
    draw_throw(frame.canvas, owner.motion.at(frame.alpha), at, 9,
               faded(color, 1 - age / throw_seconds));
  }
  // A thrown one stands, and faces out from the middle of the field.
  const Vec2 ahead = decoy.thrown ? direction_of(at) : place_ahead(frame, decoy.orbit).ahead;
  draw_ghost_figure(frame.canvas, satellite_look(frame.world, owner.player), at, radius, ahead,
                    frame.game_seconds());
  frame.canvas.arc(at, radius * 1.5, pi / 2, full_turn * left, {2, faded(color, 0.75), 3});
}

void draw_throw(Canvas& canvas, Vec2 from, Vec2 to, double width, Color color) {
  const Vec2 span = to - from;
  const Vec2 bow = left_of(span) * 0.4;
  std::array<TrailPoint, 16> points;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const double share = static_cast<double>(i) / (points.size() - 1);
    points[i] = {from + span * share + bow * (share * (1 - share)), width * (0.3 + 0.7 * share),
                 additive(faded(color, std::sin(pi * (0.05 + 0.85 * share))))};
  }
  canvas.trail(points);
}

double player_tag_radius(const Canvas& canvas) {
  return 10 * canvas.ruler().readable(tag_text_size) / tag_text_size;
}

void draw_player_tag(Canvas& canvas, Player player, Vec2 at) {
  const Color color = player_color(canvas.palette(), player);
  const double r = player_tag_radius(canvas);
  if (player == 0) {
    canvas.polygon(
        std::array{at + Vec2{-r, -r}, at + Vec2{r, -r}, at + Vec2{r, r}, at + Vec2{-r, r}}, color);
  } else {
    canvas.disc(at, 1.15 * r, color);
  }
  canvas.text(player == 0 ? "1" : "2", at,
              {.size = tag_text_size, .color = steel, .bold = true, .align = Align::centre});
}

void draw_target_tag(const Frame& frame, Player target, Vec2 at) {
  if (frame.world.satellites.size() < 2) return;
  draw_player_tag(frame.canvas, target, at + Vec2{15 + player_tag_radius(frame.canvas)});
}

}  // namespace pd
