// What a shell's events look like. A burst that pays is golden, and grows with what it took.

#include <algorithm>
#include <cmath>

#include "scene/shells/shells.hpp"

namespace pd {
namespace {

constexpr Color ash = rgb(0x8a8f9c);

void burst(const Site& site, double radius, std::int32_t taken) {
  if (taken == 0) {
    site.shake(0.3);
    site.burst(radius, faded(mixed(flame, ash, 0.4), 0.5));
    return site.explosion(0.7, flame);
  }
  const double size = std::min(std::sqrt(taken / 16.0), 1.5);
  site.shake(0.45 + 0.25 * size);
  site.burst(radius, amber);
  site.explosion(1 + 0.4 * size, amber);
  site.wave(radius * (1.6 + 1.6 * size), amber);
  site.shock(radius * (3 + 3 * size), amber);
  site.spray_round(radius, 12 + static_cast<int>(20 * size),
                   {ParticleKind::spark, 2, 520, 2.6, 0.6, {3, 0}}, amber);
}

// The ring falls to pieces, in no colour.
void crumble(const Site& site, double radius) {
  site.spray_round(radius, 30, {ParticleKind::shard, 1, 110, 6, 0.9, {-1.5, 0}}, ash);
}

void fire(const Site& site, const World& world) {
  Effects& effects = site.effects;
  for (const Turret& gun : world.turrets) {
    if (gun.position == site.at) effects.firings.note(gun.id, effects.seconds);
  }
  site.flash(80, effects.palette.turret);
  site.ring(70, effects.palette.gold);
  site.spray({ParticleKind::fire, 3, 120, 26, 0.8, -direction_of(site.at)}, flame);
}

}  // namespace

void respond_for_shells(const Site& site, const World& world, const Event& event) {
  const Palette& palette = site.effects.palette;
  const double radius = burst_radius_of(world, event.player);
  switch (event.type) {
    case EventType::shell_locked:
      return site.focus(90, palette.turret);
    case EventType::shell_counted:
      return site.ring(44, palette.turret);
    case EventType::shell_fired:
      return fire(site, world);
    case EventType::shell_cancelled:
      crumble(site, radius);
      return site.pop_up(0, palette.text_dim, phrase("Called off"));
    case EventType::shell_burst:
      return burst(site, radius, event.value);
    case EventType::missile_burst:
      return burst(site, world.level->missile.burst_radius, event.value);
    case EventType::shell_hit:
      crumble(site, radius);
      site.spray({ParticleKind::fire, 6, 2 * radius, 44, 1.1}, shaded(ash, 0.6));
      return outside_the_orbit(site).pop_up(0, palette.danger, phrase("No points"));
    default:
      return;
  }
}

}  // namespace pd
