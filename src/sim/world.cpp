#include "sim/world.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

#include "sim/enemies/hulk.hpp"
#include "sim/enemies/waves.hpp"
#include "sim/player/partner.hpp"
#include "sim/player/satellite.hpp"

namespace pd {
namespace {

DifficultyRules rules_for(const Level& level, Difficulty difficulty) {
  if (difficulty == Difficulty::easy) return level.easy;
  if (difficulty == Difficulty::hard) return level.hard;
  return {};
}

void place_planet(World& world) {
  const PlanetRules& rules = world.level->planet;
  world.planet.full_health = std::max(1, rules.health + world.difficulty.extra_health);
  world.planet.health = std::max(1, world.planet.full_health - world.setup.health_lost);
  world.planet.shield.assign(rules.shield_segments * planet_count(*world.level), 1);
}

}  // namespace

void reserve_room(World& world) {
  constexpr std::size_t many = 512;
  constexpr std::size_t few = 64;
  world.satellites.reserve(max_players);
  world.bombs.reserve(many);
  world.grid.reserve(many);
  world.waves.hidden.reserve(4 * many);
  world.events.reserve(many);
  world.blasts.reserve(many);
  world.waves.markers.reserve(many);
  world.planet.scars.reserve(many);
  world.shots.reserve(max_shots);
  world.abilities.traps.reserve(max_traps);
  world.abilities.zones.reserve(max_zones);
  world.turret_shots.reserve(few);
  world.missiles.reserve(max_missiles);
  world.enemies.reserve(max_enemies + max_motes);
  world.shells.reserve(few);
  world.turrets.reserve(max_guns);
}

World start_world(std::shared_ptr<const Level> level, const Setup& setup) {
  assert(!level->waves.empty());
  World world;
  world.level = std::move(level);
  world.setup = setup;
  world.difficulty = rules_for(*world.level, setup.difficulty);
  world.random = random_stream(setup.seed, 0);
  reserve_room(world);
  place_planet(world);
  place_bodies(world);
  add_satellite(world);
  if (setup.players > 1) add_partner(world);
  const auto last_wave = static_cast<std::int32_t>(world.level->waves.size()) - 1;
  begin_wave(world, std::clamp(setup.first_wave, 0, last_wave));
  place_turrets(world);
  return world;
}

const Wave& current_wave(const World& world) {
  return world.level->waves[world.waves.index];
}

Ammo ammo_of(const World& world, const Turret& gun) {
  if (!info_of(gun.kind).is_boss() && is_a_hulk_waiting(world)) return Ammo::shell;
  const WaveAmmo ammo = current_wave(world).ammo;
  if (ammo == WaveAmmo::own || gun.mount != 0) return rules_of(world, gun).ammo;
  return ammo == WaveAmmo::shot ? Ammo::shot : Ammo::shell;
}

Aim aim_of(const World& world, const TurretRules& turret) {
  if (world.abilities.jam_ticks > 0) return Aim::line;
  const WaveAim aim = current_wave(world).aim;
  if (aim == WaveAim::own) return turret.aim;
  return aim == WaveAim::line ? Aim::line : Aim::orbit;
}

Guidance guidance_of(const World& world) {
  if (world.abilities.jam_ticks > 0) return Guidance::tangent;
  if (boss_leads_missiles(world)) return Guidance::lead;
  const WaveGuidance guidance = current_wave(world).guidance;
  if (guidance == WaveGuidance::own) return world.level->missile.guidance;
  return guidance == WaveGuidance::tangent ? Guidance::tangent : Guidance::lead;
}

std::int32_t reload_ticks_of(const World& world, double reload_seconds) {
  const double stretch = current_wave(world).turret_reload * world.difficulty.turret_reload;
  return std::max(1, to_ticks(reload_seconds * stretch / lap_pace(world)));
}

std::int32_t knockout_ticks_of(const World& world) {
  return to_ticks(world.level->missile.knockout_seconds * world.difficulty.knockout);
}

std::int64_t clear_score_of(const World& world) {
  return std::llround(world.level->clear_score * world.difficulty.clear_score);
}

double lap_pace(const World& world) {
  return 1 + world.setup.lap * world.level->repeat.lap_speed;
}

}  // namespace pd
