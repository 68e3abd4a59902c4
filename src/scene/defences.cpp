#include "scene/defences.hpp"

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

Vec2 orbit_centre(const Stage& stage) {
  return orbits_moon(stage.world) ? stage.world.moon->motion.at(stage.alpha) : Vec2{0, 0};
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
  const double radius = stage.world.level->gun.shot_radius;
  for (const Shot& shot : stage.world.shots) {
    if (shot.kind != ShotKind::gun) continue;
    const Color own = player_color(stage.palette(), shot.owner);
    const Color color = additive(shot.owner == 0 ? stage.palette().shot : own);
    const Vec2 gun = stage.world.satellites[shot.owner].motion.at(stage.alpha);
    const Vec2 at = shot.motion.at(stage.alpha);
    const Vec2 along = direction_of(shot.velocity);
    const double length = std::min(glm::length(at - gun), 95.0);
    stage.canvas.streak({at, radius * 1.1, color}, {at - along * length, 1, faded(color, 0)});
    stage.canvas.blob(at - along * radius, along * (5 * radius), left_of(along) * (2.4 * radius),
                      additive(faded(own, 0.7)));
    stage.canvas.blob(at, along * (2.8 * radius), left_of(along) * (0.9 * radius), white);
  }
}

}  // namespace pd
