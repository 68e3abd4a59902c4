#include "scene/player/defences.hpp"

#include "gfx/curves.hpp"

namespace pd {
namespace {

constexpr double ripple_seconds = 0.7;

// How brightly the ripple from the last hit lights the shield in this direction.
double ripple_at(const Effects& effects, double angle) {
  const double left = effects.echo(effects.shield_hit_at, ripple_seconds);
  if (left <= 0) return 0;
  const double away = std::abs(wrapped(angle - angle_of(effects.shield_hit_direction)));
  return left * std::exp(-squared((away - pi * (1 - left)) / 0.5));
}

}  // namespace

bool orbits_moon(const World& world) {
  return world.moon && world.level->satellite.orbits == Centre::moon;
}

Vec2 orbit_centre(const Frame& frame) {
  return orbits_moon(frame.world) ? frame.world.moon->motion.at(frame.alpha) : Vec2{0, 0};
}

void draw_orbits(const Frame& frame) {
  const Level& level = *frame.world.level;
  const double strength = frame.canvas.options().high_contrast ? 2 : 1;
  if (level.moon) {
    frame.canvas.ring({0, 0}, level.moon->orbit_radius,
                      {1.5, faded(frame.palette().text_dim, 0.17 * strength)});
  }
  frame.canvas.ring(orbit_centre(frame), level.satellite.orbit_radius,
                    {1.6, faded(frame.palette().player, 0.3 * strength)});
}

// A whole segment is thick and bright; a broken one leaves a thin trace.
void draw_shield(const Frame& frame) {
  const std::vector<std::uint8_t>& shield = frame.world.planet.shield;
  const double radius = frame.world.level->planet.shield_radius();
  const double sweep = full_turn / static_cast<double>(std::max<std::size_t>(shield.size(), 1));
  const double gap = std::min(3.5 / radius, 0.15 * sweep);
  const bool plain = frame.canvas.options().quality == EffectQuality::low;
  double start = 0;
  for (const std::uint8_t whole : shield) {
    const double ripple = ripple_at(frame.effects, start + sweep / 2);
    const double sheen = std::pow(throb(frame.effects.seconds - start / full_turn * 6, 1.0 / 6), 8);
    const Color color = mixed(frame.palette().shield, white, saturated(0.3 * sheen + ripple));
    const Stroke stroke = whole != 0 ? Stroke{3.4, color, plain ? 0 : 7.0}
                                     : Stroke{1.2, faded(frame.palette().danger, 0.5)};
    frame.canvas.arc({0, 0}, radius + 5 * ripple, start + gap, sweep - 2 * gap, stroke);
    start += sweep;
  }
}

void draw_shots(const Frame& frame) {
  for (const Shot& shot : frame.world.shots) {
    if (shot.kind != ShotKind::gun) continue;
    const double radius = loadout_of(frame.world, shot.owner).gun.shot_radius;
    const Color own = player_color(frame.palette(), shot.owner);
    const Color color = additive(shot.owner == 0 ? frame.palette().shot : own);
    const Vec2 gun = frame.world.satellites[shot.owner].motion.at(frame.alpha);
    const Vec2 at = shot.motion.at(frame.alpha);
    const Vec2 along = direction_of(shot.velocity);
    const double length = std::min(glm::length(at - gun), 95.0);
    frame.canvas.streak({at, radius * 1.1, color}, {at - along * length, 1, faded(color, 0)});
    frame.canvas.blob(at - along * radius, along * (5 * radius), left_of(along) * (2.4 * radius),
                      additive(faded(own, 0.7)));
    frame.canvas.blob(at, along * (2.8 * radius), left_of(along) * (0.9 * radius), white);
  }
}

}  // namespace pd
