#include "scene/player/defences.hpp"

#include "gfx/curves.hpp"
#include "scene/abilities/abilities.hpp"
#include "scene/abilities/livery.hpp"
#include "scene/arena/bodies.hpp"

namespace pd {
namespace {

constexpr double ripple_seconds = 0.7;

// How brightly the ripple from the last hit lights the shield in this direction.
double ripple_at(const Effects& effects, std::size_t planet, double angle) {
  const double left = effects.echo(effects.shield_hit_at, ripple_seconds);
  if (left <= 0 || planet != effects.shield_hit.planet) return 0;
  const double away = std::abs(wrapped(angle - angle_of(effects.shield_hit.direction)));
  return left * std::exp(-squared((away - pi * (1 - left)) / 0.5));
}

// A whole segment is thick and bright; a broken one leaves a thin trace.
void draw_shield_of(const Frame& frame, std::size_t planet) {
  const std::span<const std::uint8_t> shield = shield_of(frame.world, planet);
  const double radius = frame.world.level->planet.shield_radius();
  const double sweep = full_turn / static_cast<double>(std::max<std::size_t>(shield.size(), 1));
  const double gap = std::min(3.5 / radius, 0.15 * sweep);
  const bool plain = frame.canvas.options().quality == EffectQuality::low;
  double start = 0;
  for (const std::uint8_t whole : shield) {
    const double ripple = ripple_at(frame.effects, planet, start + sweep / 2);
    const double sheen = std::pow(throb(frame.effects.seconds - start / full_turn * 6, 1.0 / 6), 8);
    const Color color = mixed(frame.palette().shield, white, saturated(0.3 * sheen + ripple));
    const Stroke stroke = whole != 0 ? Stroke{3.4, color, plain ? 0 : 7.0}
                                     : Stroke{1.2, faded(frame.palette().danger, 0.5)};
    frame.canvas.arc({0, 0}, radius + 5 * ripple, start + gap, sweep - 2 * gap, stroke);
    start += sweep;
  }
}

}  // namespace

void draw_shield(const Frame& frame) {
  for_each_planet(frame, [&](std::size_t planet) { draw_shield_of(frame, planet); });
}

void draw_shots(const Frame& frame) {
  for (const Shot& shot : frame.world.shots) {
    if (shot.kind != ShotKind::gun || is_rail(frame.world, shot)) continue;
    const double radius = loadout_of(frame.world, shot.owner).gun.shot_radius;
    const Color own = player_color(frame.palette(), shot.owner);
    const auto fused = fusion_color(frame.world, frame.palette(), shot.owner, shot.cause, shot.id);
    const Color color = additive(fused.value_or(shot.owner == 0 ? frame.palette().shot : own));
    const Vec2 gun = frame.world.satellites[shot.owner].motion.at(frame.alpha);
    const Vec2 at = shot.motion.at(frame.alpha);
    const Vec2 along = direction_of(shot.velocity);
    const double length = std::min(glm::length(at - gun), 95.0);
    frame.canvas.streak({at, radius * 1.1, color}, {at - along * length, 1, faded(color, 0)});
    frame.canvas.blob(at - along * radius, along * (5 * radius), left_of(along) * (2.4 * radius),
                      additive(faded(fused.value_or(own), 0.7)));
    frame.canvas.blob(at, along * (2.8 * radius), left_of(along) * (0.9 * radius), white);
  }
}

}  // namespace pd
