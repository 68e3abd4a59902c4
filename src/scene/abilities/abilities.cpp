#include "scene/abilities/abilities.hpp"

#include "gfx/curves.hpp"
#include "scene/abilities/livery.hpp"
#include "scene/abilities/zones.hpp"
#include "sim/abilities/gunners.hpp"

namespace pd {

void draw_builds(const Frame& frame) {
  draw_planet_crowns(frame);
  draw_zones(frame);
  draw_reaction_bursts(frame);
  draw_tamed_bombs(frame);
  for (const Satellite& satellite : frame.world.satellites) {
    if (satellite.hull > 0) draw_streamers(frame, satellite);
  }
}

void respond_for_abilities(const Site& site, const World& world, const Event& event) {
  const Palette& palette = site.effects.palette;
  const Color color = player_color(palette, event.player);
  if (event.type == EventType::satellite_hopped) {
    const Vec2 leap = world.satellites[event.player].motion.to - site.at;
    site.effects.particles.add({ParticleKind::trace, site.at, leap, 16, 0.45, color});
    site.spray({ParticleKind::spark, 14, 420, 2.2, 0.4, -1.2 * direction_of(leap)}, color);
    Site{site.effects, site.at + leap}.focus(70, color);
    return site.ring(50, color);
  }
  const DecoyRules& decoy = loadout_of(world, event.player).decoy;
  if (event.type == EventType::decoy_dropped && decoy.is_thrown())
    return site.burst(decoy.throw_radius, color);
  if (event.type != EventType::ability_used) return respond_for_reactions(site, world, event);
  switch (static_cast<Ability>(event.value)) {
    case Ability::charged_shot:
    case Ability::arc:
      return site.flash(46, color);
    case Ability::fuse:
    case Ability::turncoat:
      return site.spray({ParticleKind::spark, 10, 380, 2, 0.3}, color);
    case Ability::ricochet:
      return site.flash(30, palette.good);
    case Ability::bomblet:
      return site.focus(44, color);
    case Ability::ram:
    case Ability::shock:
    case Ability::ghost_blast:
    case Ability::thorns:
      site.shake(0.3);
      site.flash(70, color);
      return site.spray({ParticleKind::spark, 26, 900, 2.4, 0.4}, color);
    case Ability::reflect:
      site.flash(50, color);
      return site.ring(60, white);
    case Ability::jam:
      return site.ring(900, faded(trick_color(palette), 0.5));
    case Ability::drone:
    case Ability::ghost_gun:
    case Ability::ground_gun:
      return site.flash(22, trick_color(palette));
    case Ability::salvage:
      site.focus(110, palette.good);
      return site.pop_up(0, palette.good, phrase("Hull mended"));
    case Ability::moonlet:
      return site.spray({ParticleKind::shard, 10, 240, 5, 0.8}, rgb(0x9aa8c0));
  }
}

void draw_gunner_mark(const Frame& frame, const Gunner& gunner, Vec2 from, Color color) {
  if (gunner.locked_ticks == 0) return;
  const double t = saturated(to_seconds(gunner.locked_ticks) / gunner_warning_seconds);
  frame.canvas.dashed_line(from, gunner.marker, {1.3, faded(color, 0.45 * t)}, 18);
  frame.canvas.dashed_ring(gunner.marker, 34 - 20 * t, {2, faded(color, 0.4 + 0.6 * t)}, 3, 2 * t);
}

void draw_rounds(Canvas& canvas, std::int32_t rounds, Vec2 at, Vec2 along, Color color) {
  for (std::int32_t i = 0; i < rounds; ++i)
    canvas.disc(at + along * (7 * (i - (rounds - 1) / 2.0)), 2.3, color);
}

}  // namespace pd
