#include "scene/defences.hpp"

#include "art/sprites.hpp"
#include "gfx/curves.hpp"
#include "gfx/label.hpp"

namespace pd {
namespace {

constexpr double satellite_size = 1.9;  // drawn radii to a collision radius: only the hub is hit
constexpr double ripple_seconds = 0.7;
constexpr int max_reticle_pips = 6;

Vec2 orbit_centre(const Stage& stage) {
  const World& world = stage.world;
  const bool round_moon = world.moon && world.level->satellite.orbits == Centre::moon;
  return round_moon ? world.moon->motion.at(stage.alpha) : Vec2{0, 0};
}

// How brightly the ripple from the last hit lights the shield in this direction.
double ripple_at(const Effects& effects, double angle) {
  const double left = effects.echo(effects.shield_hit_at, ripple_seconds);
  if (left <= 0) return 0;
  const double away = std::abs(wrapped(angle - angle_of(effects.shield_hit_direction)));
  return left * std::exp(-squared((away - pi * (1 - left)) / 0.5));
}

// From -1 at full brake, through 0 at cruise, to 1 at full boost.
double thrust_of(const World& world) {
  const SatelliteRules& rules = world.level->satellite;
  const double pace = world.satellites[0].orbit.rate / orbit_rate(rules, Throttle::cruise);
  return pace >= 1 ? saturated((pace - 1) / (rules.boost - 1 + 1e-9))
                   : -saturated((1 - pace) / (1 - rules.brake + 1e-9));
}

void draw_flame(Canvas& canvas, Vec2 from, Vec2 plume, double width, Color color) {
  const Vec2 side = left_of(direction_of(plume)) * width;
  canvas.blob(from + plume * 0.4, plume * 0.85, side, additive(color));
  canvas.blob(from + plume * 0.22, plume * 0.5, side * 0.45, additive(white));
}

void draw_thrusters(const Stage& stage, Vec2 at, double radius, Vec2 ahead) {
  const double thrust = thrust_of(stage.world);
  const double flicker = 0.88 + 0.12 * throb(stage.game_seconds(), 13);
  const double length = radius * flicker * (0.7 + (thrust > 0 ? 1.9 : 0.65) * thrust);
  const Color color = stage.palette().player;
  draw_flame(stage.canvas, at - ahead * (0.62 * radius), -ahead * length,
             radius * (0.3 + 0.16 * thrust), color);
  if (thrust > -0.02) return;
  for (const double side : {-0.5, 0.5}) {
    const Vec2 jet = rotated(ahead, unit_at(side));
    draw_flame(stage.canvas, at + jet * (0.45 * radius), jet * (-1.1 * thrust * radius * flicker),
               radius * 0.22, mixed(color, white, 0.5));
  }
}

// Arcs that jump about the hub.
void draw_crackle(const Stage& stage, Vec2 at, double radius) {
  const double rate = 2 + 12 * stage.canvas.options().flashes;
  Random random{static_cast<std::uint64_t>(stage.effects.real_seconds * rate)};
  for (int bolt = 0; bolt < 4; ++bolt) {
    std::array<Vec2, 5> points;
    double angle = random.between(0, full_turn);
    double reach = 0.25 * radius;
    for (Vec2& point : points) {
      point = at + reach * unit_at(angle);
      reach += radius * random.between(0.15, 0.32);
      angle += random.between(-0.5, 0.5);
    }
    stage.canvas.polyline(points, {1.5, additive(mixed(stage.palette().missile, white, 0.5)), 4});
  }
}

void draw_countdown(const Stage& stage, Vec2 at) {
  const World& world = stage.world;
  const Color color = stage.palette().missile;
  const std::int32_t ticks = world.satellites[0].gun_out_ticks;
  const double left = saturated(1.0 * ticks / std::max(knockout_ticks_of(world), 1));
  stage.canvas.ring(at, 44, {3, faded(color, 0.25)});
  stage.canvas.arc(at, 44, pi / 2, full_turn * left, {4, color, 6});
  const double jammed = stage.effects.echo(stage.effects.players[0].jammed_at, 0.25);
  stage.canvas.text(Label{}.add_tenths(to_seconds(ticks)), at + Vec2{0, at.y < 0 ? -70 : 70},
                    {.size = 30,
                     .color = mixed(color, white, 0.55),
                     .bold = true,
                     .align = Align::centre,
                     .zoom = 1 + 0.25 * jammed});
}

}  // namespace

int shots_to_spare(const World& world) {
  return std::max(0, world.level->gun.shots_in_flight - static_cast<int>(world.shots.size()));
}

void draw_orbits(const Stage& stage) {
  const Level& level = *stage.world.level;
  const double strength = stage.canvas.options().high_contrast ? 2 : 1;
  if (level.moon) {
    stage.canvas.ring({0, 0}, level.moon->orbit_radius,
                      {1.5, faded(stage.palette().text_dim, 0.17 * strength)});
  }
  stage.canvas.ring(orbit_centre(stage), level.satellite.orbit_radius,
                    {1.6, faded(stage.palette().player, 0.3 * strength)});
}

// A whole segment is thick and bright; a broken one leaves a thin trace.
void draw_shield(const Stage& stage) {
  const std::vector<std::uint8_t>& shield = stage.world.planet.shield;
  const double radius = stage.world.level->planet.shield_radius();
  const double sweep = full_turn / static_cast<double>(std::max<std::size_t>(shield.size(), 1));
  const double gap = std::min(3.5 / radius, 0.15 * sweep);
  const bool plain = stage.canvas.options().quality == EffectQuality::low;
  double start = 0;
  for (const std::uint8_t whole : shield) {
    const double ripple = ripple_at(stage.effects, start + sweep / 2);
    const double sheen = std::pow(throb(stage.effects.seconds - start / full_turn * 6, 1.0 / 6), 8);
    const Color color = mixed(stage.palette().shield, white, saturated(0.3 * sheen + ripple));
    const Stroke stroke = whole != 0 ? Stroke{3.4, color, plain ? 0 : 7.0}
                                     : Stroke{1.2, faded(stage.palette().danger, 0.5)};
    stage.canvas.arc({0, 0}, radius + 5 * ripple, start + gap, sweep - 2 * gap, stroke);
    start += sweep;
  }
}

void draw_shots(const Stage& stage) {
  const Color color = additive(stage.palette().shot);
  const double radius = stage.world.level->gun.shot_radius;
  const Vec2 gun = stage.world.satellites[0].motion.at(stage.alpha);
  for (const Shot& shot : stage.world.shots) {
    const Vec2 at = shot.motion.at(stage.alpha);
    const Vec2 along = direction_of(shot.velocity);
    const double length = std::min(glm::length(at - gun), 95.0);
    stage.canvas.streak({at, radius * 1.1, color}, {at - along * length, 1, faded(color, 0)});
    stage.canvas.blob(at - along * radius, along * (5 * radius), left_of(along) * (2.4 * radius),
                      additive(faded(stage.palette().player, 0.7)));
    stage.canvas.blob(at, along * (2.8 * radius), left_of(along) * (0.9 * radius), white);
  }
}

void draw_satellite_figure(Canvas& canvas, Vec2 at, double radius, Vec2 ahead, Vec2 aim,
                           double recoil, Color barrel_tint) {
  const Color color = canvas.palette().player;
  draw_sprite(canvas, {&satellite_shape, color}, at - aim * (0.07 * radius * recoil), radius,
              ahead);
  draw_sprite(canvas, {&barrel_shape, color}, at - aim * (0.24 * radius * recoil), radius, aim,
              barrel_tint);
}

void draw_satellite(const Stage& stage, Vec2 aim) {
  Canvas& canvas = stage.canvas;
  const Satellite& satellite = stage.world.satellites[0];
  const Effects& effects = stage.effects;
  const Color color = stage.palette().player;
  const Vec2 at = satellite.motion.at(stage.alpha);
  const double radius = stage.world.level->satellite.radius * satellite_size;
  const Vec2 ahead =
      left_of(direction_of(at - orbit_centre(stage))) * std::copysign(1.0, satellite.orbit.rate);
  const bool gun_out = satellite.gun_out_ticks > 0;

  draw_wake(canvas, effects.players[0].wake, at, 6, color);
  draw_thrusters(stage, at, radius, ahead);
  draw_satellite_figure(canvas, at, radius, ahead, aim,
                        effects.echo(effects.players[0].fired_at, 0.15),
                        gun_out ? shaded(stage.palette().missile, 0.45) : white);
  if (const double fired = effects.echo(effects.players[0].fired_at, 0.08); fired > 0) {
    const auto scope = canvas.with_opacity(fired * (0.3 + 0.7 * canvas.options().flashes));
    draw_flame(canvas, at + aim * radius, aim * (1.3 * radius), 0.55 * radius, color);
  }
  if (gun_out) draw_crackle(stage, at, radius);
  if (satellite.invulnerable_ticks > 0) {
    const double left = saturated(to_seconds(satellite.invulnerable_ticks) / 0.4);
    canvas.dashed_ring(at, radius * 1.45, {2, additive(faded(white, 0.8 * left)), 5}, 6,
                       4 * stage.game_seconds());
  }
}

void draw_gun_state(const Stage& stage, Vec2 aim) {
  const Vec2 at = stage.world.satellites[0].motion.at(stage.alpha);
  if (stage.world.satellites[0].gun_out_ticks > 0) return draw_countdown(stage, at);
  const Color color = additive(stage.palette().player);
  const double strength = stage.canvas.options().high_contrast ? 0.9 : 0.4;
  stage.canvas.streak({at + aim * 38.0, 1.8, faded(color, strength)},
                      {at + aim * 260.0, 1.8, faded(color, 0)});
}

// The dots under it are the shots in hand.
void draw_reticle(const Stage& stage, Vec2 at) {
  Canvas& canvas = stage.canvas;
  const World& world = stage.world;
  const bool gun_out = world.satellites[0].gun_out_ticks > 0;
  const Color color = gun_out ? stage.palette().missile : stage.palette().player;
  const double radius = 15 + 4 * stage.effects.echo(stage.effects.players[0].fired_at, 0.15);
  const Stroke stroke{canvas.options().high_contrast ? 3.2 : 2, color, 4};
  for (int quarter = 0; quarter < 4; ++quarter) {
    const double angle = quarter * pi / 2 + (gun_out ? pi / 4 : 0);
    const Vec2 spoke = unit_at(angle);
    canvas.arc(at, radius, angle + 0.36, pi / 2 - 0.72, stroke);
    canvas.line(at + spoke * (gun_out ? 0 : radius - 6), at + spoke * (radius + 8), stroke);
  }
  if (gun_out) return;
  canvas.disc(at, 1.8, white);
  const int pips = world.level->gun.shots_in_flight;
  for (int pip = 0; pip < pips && pips <= max_reticle_pips; ++pip) {
    const bool ready = pip < shots_to_spare(world);
    canvas.disc(at + Vec2{10 * (pip - (pips - 1) / 2.0), -34}, ready ? 2.8 : 1.6,
                faded(color, ready ? 1 : 0.45));
  }
}

void draw_lead_marker(Canvas& canvas, Vec2 at) {
  const Color color = canvas.palette().good;
  canvas.ring(at, 9, {2.2, color, 5});
  canvas.disc(at, 2.5, color);
}

}  // namespace pd
