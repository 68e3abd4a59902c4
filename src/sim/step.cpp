#include <algorithm>

#include "sim/abilities/engine_abilities.hpp"
#include "sim/abilities/gun_abilities.hpp"
#include "sim/abilities/gunners.hpp"
#include "sim/combat/blasts.hpp"
#include "sim/combat/collisions.hpp"
#include "sim/enemies/bombs.hpp"
#include "sim/enemies/waves.hpp"
#include "sim/player/decoy.hpp"
#include "sim/player/multiplier.hpp"
#include "sim/player/partner.hpp"
#include "sim/player/satellite.hpp"
#include "sim/player/score.hpp"
#include "sim/world.hpp"

namespace pd {
namespace {

void fly_satellites(World& world, const TickInput& input) {
  for (Satellite& satellite : world.satellites) {
    fly_satellite(world, satellite, input.of[satellite.player].throttle);
    fly_decoy(world, satellite);
    if (input.of[satellite.player].decoy) drop_decoy(world, satellite);
  }
}

void work_guns(World& world, const TickInput& input) {
  for (Satellite& satellite : world.satellites)
    work_gun(world, satellite, input.of[satellite.player]);
}

void remove_gone(World& world) {
  const auto gone = [](const auto& object) { return object.gone; };
  std::erase_if(world.shots, gone);
  std::erase_if(world.turret_shots, gone);
  std::erase_if(world.shells, gone);
  std::erase_if(world.missiles, gone);
  std::erase_if(world.bombs, gone);
  std::erase_if(world.enemies, gone);
}

void decide_outcome(World& world) {
  const auto has_hull = [](const Satellite& satellite) { return satellite.hull > 0; };
  if (world.planet.health == 0) {
    world.outcome = Outcome::lost;
    emit(world, {EventType::planet_destroyed});
  } else if (std::none_of(world.satellites.begin(), world.satellites.end(), has_hull)) {
    world.outcome = Outcome::lost;
    for (const Satellite& satellite : world.satellites)
      emit(world, satellite, {EventType::satellite_destroyed});
  } else if (has_earned_clear(world)) {
    world.outcome = Outcome::cleared;
    pay_clearing_bonus(world);
    emit(world, {.type = EventType::level_cleared, .points = world.bonus.total()});
  } else if (wave_is_over(world)) {
    begin_next_wave(world);
  }
}

}  // namespace

void step(World& world, const TickInput& input) {
  world.events.clear();
  if (world.outcome != Outcome::playing) return;
  reserve_room(world);
  ++world.tick;
  if (input.players > world.satellites.size()) join_partner(world);

  move_bodies(world);
  fly_satellites(world, input);
  work_engines(world);
  move_shots(world);
  move_turret_shots(world);
  move_shells(world);
  move_bombs(world);
  move_enemies(world);
  grow_blasts(world);
  fly_missiles(world);

  collide(world);
  work_enemies(world);
  remove_gone(world);
  tend_wrecks(world);

  admit_enemies(world);
  work_guns(world, input);
  work_gunners(world);
  work_turrets(world);
  count_down(world.abilities.jam_ticks);
  decay_multiplier(world);
  decide_outcome(world);
}

}  // namespace pd
