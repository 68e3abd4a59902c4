// What each event looks like.

#include <algorithm>
#include <cmath>

#include "scene/abilities/abilities.hpp"
#include "scene/abilities/livery.hpp"
#include "scene/arena/track.hpp"
#include "scene/enemies/looks.hpp"
#include "scene/enemies/threats.hpp"
#include "scene/shells/shells.hpp"

namespace pd {
namespace {

constexpr Color moon_dust = rgb(0xc8ccd8);

// Away from whichever body's surface the point is on.
Vec2 off_the_surface(const World& world, Vec2 at) {
  const auto height = [&](const Body& body) {
    return glm::distance(at, body.motion.to) - body.radius;
  };
  const auto nearest =
      std::min_element(world.bodies.begin(), world.bodies.end(),
                       [&](const Body& a, const Body& b) { return height(a) < height(b); });
  return 1.2 * direction_of(at - nearest->motion.to);
}

bool is_turret(const World& world, Id id) {
  return std::any_of(world.turrets.begin(), world.turrets.end(),
                     [id](const Turret& gun) { return gun.id == id; });
}

void break_planet(Effects& effects, Vec2 at, double radius) {
  const Site centre{effects, at};
  effects.flash.set_off(rgb(0xffe0b8), ScreenFlash::Reach::whole);
  centre.shake(1.6);
  centre.ring(radius * 4, white);
  centre.shock(1500, flame);
  const Site burst{effects, at, 0.45};
  burst.ring(radius * 9, flame);
  burst.ring(radius * 6, rgb(0xffe0b8));
  burst.spray({ParticleKind::spark, 90, 2100, 3.2, 1.5}, flame);
  burst.spray({ParticleKind::ember, 90, 1500, 7, 3.6}, flame);
  burst.spray({ParticleKind::shard, 45, 1300, 9, 3.2}, rgb(0x9a6a50));
  for (int i = 0; i < 7; ++i) {
    Site{effects, at + radius * 0.8 * unit_at(2.4 * i), 0.13 * i}.explosion(1.3, flame);
  }
}

void celebrate(Effects& effects, double radius) {
  const Palette& palette = effects.palette;
  Site{effects, {0, 0}}.ring(1100, palette.player);
  Site{effects, {0, 0}}.shock(1300, palette.player);
  for (int i = 0; i < 9; ++i) {
    const Site firework{effects, (radius + 150 + 50 * (i % 3)) * unit_at(2.4 * i), 0.17 * i};
    const Color color = i % 2 == 0 ? palette.gold : palette.player;
    firework.flash(50, color);
    firework.spray({ParticleKind::spark, 30, 420, 2.4, 1.1}, color);
    firework.spray({ParticleKind::ember, 12, 340, 5, 1.6}, color);
  }
}

// From the blast that made this kill, which is among the latest.
void link_to_chain(const Site& site, const World& world, const Event& death, Color color) {
  constexpr std::size_t latest_blasts = 48;
  const std::span blasts{world.blasts};
  const Blast* from = nullptr;
  const auto gap = [&](const Blast& blast) {
    return std::abs(glm::distance(blast.centre, site.at) - blast.radius);
  };
  for (const Blast& blast : blasts.last(std::min(blasts.size(), latest_blasts))) {
    if (blast.links != death.value || blast.centre == site.at) continue;
    if (from == nullptr || gap(blast) < gap(*from)) from = &blast;
  }
  if (from == nullptr || gap(*from) > 60 || site.effects.particles.share_of(1) == 0) return;
  site.effects.particles.add({ParticleKind::link, from->centre, site.at - from->centre,
                              death.kind == EnemyKind::mote ? 1.8 : 3.6, 0.7, color});
}

// Each link of a chain is a little greater than the last, and throws sparks in its cause's colour.
void respond_to_death(const Site& site, const World& world, const Event& death) {
  const Palette& palette = site.effects.palette;
  const EnemyLook& look = look_of(death.kind);
  const Color own = look.color(palette);
  const auto fused = fusion_color(world, palette, death.player, death.cause, death.id);
  const Color cause = fused.value_or(color_of_cause(palette, death, own));
  site.tally(death);
  if (death.value > 0) link_to_chain(site, world, death, cause);
  if (look.hull != nullptr) {
    site.effects.wreckage.add({look.hull, own}, site.at, stats_of(*world.level, death.kind).radius,
                              site.effects.random);
  }
  if (!look.usual_damage) return;
  const double size = 1 + 0.12 * std::sqrt(std::clamp(death.value, 0, 25));
  site.shake(std::min(0.22 + 0.06 * death.value, 0.5));
  site.explosion(size, fused.value_or(own), {0, 0}, fused ? deepened(*fused) : flame);
  site.spray({ParticleKind::spark, 9, 1150 * size, 2.2, 0.9}, cause);
}

void respond_for_satellite(const Site& site, const World& world, const Event& event) {
  Effects& effects = site.effects;
  const Palette& palette = effects.palette;
  const Satellite& satellite = world.satellites[event.player];
  const Color color = player_color(palette, event.player);
  const Vec2 ahead = direction_of(satellite.motion.to - satellite.motion.from) *
                     (is_reversing(world, satellite) ? -1.0 : 1.0);
  switch (event.type) {
    case EventType::boost_started:
      return site.spray({ParticleKind::spark, 8, 300, 2, 0.3, -2.5 * ahead}, color);
    case EventType::brake_started:
      return site.spray({ParticleKind::spark, 8, 300, 2, 0.3, 2.0 * ahead}, white);
    case EventType::shot_fired:
      effects.players[event.player].fired_at = effects.seconds;
      return Site{effects, site.at + 28.0 * satellite.aim}.spray(
          {ParticleKind::spark, 4, 380, 1.6, 0.2, 2.2 * satellite.aim}, palette.shot);
    case EventType::shot_stopped:
      return site.ricochet(palette.shot, off_the_surface(world, site.at));
    case EventType::gun_jammed:
      effects.players[event.player].jammed_at = effects.seconds;
      return site.spray({ParticleKind::spark, 5, 170, 1.8, 0.3, satellite.aim}, palette.missile);
    case EventType::gun_knocked_out:
      effects.flash.set_off(palette.missile, ScreenFlash::Reach::edges);
      site.shake(0.7);
      return site.ring(170, palette.missile);
    case EventType::gun_restored:
      site.ring(90, palette.good);
      return outside_the_orbit(site).pop_up(0, palette.good, phrase("Gun ready"));
    case EventType::satellite_hit:
      effects.players[event.player].struck_at = effects.seconds;
      effects.flash.set_off(palette.danger, ScreenFlash::Reach::edges);
      site.shake(0.85);
      site.ring(130, palette.danger);
      return site.explosion(0.9, color);
    case EventType::satellite_destroyed:
      site.shake(1.3);
      site.ring(460, color);
      Site{effects, site.at, 0.25}.explosion(1.3, flame);
      return site.explosion(1.8, color);
    case EventType::satellite_wrecked:
      site.shake(1);
      site.ring(260, color);
      return site.explosion(1.3, color);
    case EventType::satellite_revived:
      outside_the_orbit(site).pop_up(0, color, phrase("Revived"));
      [[fallthrough]];
    case EventType::player_joined:
      site.flash(110, color);
      site.focus(240, color);
      return site.ring(150, color);
    case EventType::decoy_ready:
      site.ring(80, color);
      return outside_the_orbit(site).pop_up(0, palette.gold, phrase("Decoy ready"));
    case EventType::decoy_dropped:
      site.flash(70, color);
      Site{effects, satellite.motion.to}.spray({ParticleKind::spark, 18, 520, 2.2, 0.4,
                                                3.0 * direction_of(site.at - satellite.motion.to)},
                                               color);
      return site.ring(120, color);
    case EventType::decoy_faded:
      return site.spray({ParticleKind::shard, 12, 150, 5, 0.7}, color);
    default:
      return;
  }
}

void respond_for_enemies(const Site& site, const World& world, const Event& event) {
  Effects& effects = site.effects;
  const Palette& palette = effects.palette;
  const Color color = color_of(palette, event.kind);
  switch (event.type) {
    case EventType::bomb_announced:
    case EventType::enemy_announced:
      return site.ring(70, color);
    case EventType::enemy_entered:
      return site.flash(50, color);
    case EventType::enemy_armed:
      return site.ring(64, color);
    case EventType::enemy_left:
      return site.spray({ParticleKind::shard, 7, 110, 4, 0.7}, color);
    case EventType::enemy_deflected:
      site.ring(40, color);
      if (is_turret(world, event.id))
        site.pop_up(0, color_of(palette, EnemyKind::hulk), phrase("Hulks first"));
      return site.ricochet(white, {0, 0});
    case EventType::bomb_damaged:
    case EventType::enemy_damaged:
      if (!look_of(event.kind).usual_damage) return;
      site.jolt(event.id);
      site.spray({ParticleKind::shard, 6, 280, 8, 0.8}, color);
      return site.ricochet(color, {0, 0});
    case EventType::bomb_destroyed:
    case EventType::enemy_destroyed:
      return respond_to_death(site, world, event);
    case EventType::cluster_split:
      return site.ring(110, palette.cluster);
    case EventType::bait:
      return site.flash(50, amber);
    case EventType::moon_hit:
      site.spray({ParticleKind::fire, 4, 90, 26, 1.1, off_the_surface(world, site.at)}, moon_dust);
      return site.explosion(0.6, color, off_the_surface(world, site.at));
    default:
      return;
  }
}

void respond_for_planet(const Site& site, const World& world, const Event& event) {
  Effects& effects = site.effects;
  const Palette& palette = effects.palette;
  const Level& level = *world.level;
  const Vec2 up = direction_of(above_planet(level, site.at));
  switch (event.type) {
    case EventType::shield_hit:
      effects.shield_hit_at = effects.seconds;
      effects.shield_hit = {up, planet_under(level, site.at)};
      site.shake(0.4);
      site.ring(70, palette.shield);
      return site.explosion(0.7, palette.shield, up);
    case EventType::shield_repaired:
      site.flash(34, palette.shield);
      return site.focus(46, palette.shield);
    case EventType::planet_hit:
      effects.planet_hit_at = effects.seconds;
      effects.flash.set_off(flame, ScreenFlash::Reach::edges);
      site.shake(0.9);
      site.ring(190, flame);
      return site.explosion(1.35, flame, up);
    case EventType::mote_landed:
      site.flash(26, color_of(palette, event.kind));
      return site.spray({ParticleKind::spark, 4, 200, 1.8, 0.4, up}, color_of(palette, event.kind));
    case EventType::planet_low:
      for (std::size_t i = 0; i < planet_count(level); ++i)
        Site{effects, planet_centre(level, i)}.ring(level.planet.radius * 3.5, palette.danger);
      return;
    case EventType::planet_destroyed:
      for (std::size_t i = 0; i < planet_count(level); ++i)
        break_planet(effects, planet_centre(level, i), level.planet.radius);
      return;
    default:
      return;
  }
}

void respond_for_turrets(const Site& site, const World& world, const Event& event) {
  Effects& effects = site.effects;
  const Palette& palette = effects.palette;
  switch (event.type) {
    case EventType::turret_locked:
      return site.focus(70, palette.turret);
    case EventType::turret_fired: {
      const Turret& turret = world.turrets.at(static_cast<std::size_t>(event.value));
      const Vec2 barrel = turret.barrel;
      const Site muzzle{effects, muzzle_of(world, turret)};
      effects.players[event.player].fired_on_at = target_path(world, event.player).position();
      effects.firings.note(turret.id, effects.seconds);
      muzzle.flash(60, palette.turret);
      return muzzle.spray({ParticleKind::spark, 10, 460, 2.2, 0.35, 2.0 * barrel}, palette.turret);
    }
    case EventType::turret_shot_hit:
      return site.ricochet(palette.turret, {0, 0});
    case EventType::turret_shot_stopped:
      return site.ricochet(palette.turret, off_the_surface(world, site.at));
    case EventType::graze:
      site.ring(64, white);
      return outside_the_orbit(site).pop_up(event.points, player_color(palette, event.player),
                                            phrase("Graze"));
    case EventType::turret_damaged:
      site.jolt(event.id);
      return site.spray({ParticleKind::spark, 14, 480, 2.2, 0.4},
                        mixed(palette.turret, white, 0.4));
    case EventType::turret_silenced:
      site.shake(0.55);
      site.ring(170, palette.turret);
      site.explosion(1.4, palette.turret);
      return Site{effects, site.at + Vec2{0, 30}}.pop_up(event.points, palette.gold,
                                                         phrase("Silenced"));
    case EventType::turret_restored:
      return site.focus(150, palette.turret);
    default:
      return;
  }
}

void respond_for_missiles(const Site& site, const Event& event) {
  const Palette& palette = site.effects.palette;
  switch (event.type) {
    case EventType::missile_announced:
      return site.ring(150, palette.missile);
    case EventType::missile_launched:
      return site.flash(80, palette.missile);
    case EventType::missile_closing:
      return site.ring(90, palette.missile);
    case EventType::missile_hit:
      return site.explosion(1, palette.missile);
    case EventType::missile_destroyed:
      site.shake(0.35);
      site.ring(100, palette.missile);
      site.explosion(1, palette.missile);
      return site.tally(event);
    case EventType::missile_spent:
      site.spray({ParticleKind::fire, 3, 60, 24, 0.8}, shaded(palette.missile, 0.6));
      return site.spray({ParticleKind::shard, 9, 170, 5, 0.9}, palette.missile);
    default:
      return;
  }
}

void respond_for_progress(const Site& site, const World& world, const Event& event) {
  const Palette& palette = site.effects.palette;
  switch (event.type) {
    case EventType::multiplier_raised:
      site.effects.multiplier_changed_at = site.effects.seconds;
      return site.ring(60, palette.gold);
    case EventType::multiplier_halved:
      return site.spray({ParticleKind::shard, 9, 200, 5, 0.9}, palette.gold);
    case EventType::multiplier_dropped:
      return site.spray({ParticleKind::shard, 4, 140, 5, 0.7}, palette.gold);
    case EventType::wave_started:
      return site.focus(620, faded(palette.bomb, 0.6));
    case EventType::wave_cleared:
      site.shock(1000, palette.shield);
      return site.ring(760, faded(palette.shield, 0.8));
    case EventType::level_cleared:
      return celebrate(site.effects, world.level->planet.radius);
    default:
      return;
  }
}

}  // namespace

void respond(Effects& effects, const World& world, const Event& event) {
  const Site site{effects, event.position};
  respond_for_satellite(site, world, event);
  respond_for_enemies(site, world, event);
  respond_for_planet(site, world, event);
  respond_for_turrets(site, world, event);
  respond_for_shells(site, world, event);
  respond_for_missiles(site, event);
  respond_for_progress(site, world, event);
  respond_for_abilities(site, world, event);
  if (const auto own = look_of(event.kind).respond) own(site, world, event);
}

}  // namespace pd
