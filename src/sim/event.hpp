#pragma once

#include <cstdint>
#include <string_view>

#include "sim/combat/cause.hpp"
#include "sim/enemies/enemy_kind.hpp"
#include "sim/field.hpp"

namespace pd {

// Each comment says what `id` names and what `value` holds. Traces print these names.
enum class EventType : std::uint8_t {
  boost_started,
  brake_started,
  shot_fired,       // the shot
  shot_stopped,     // the shot, on a body
  gun_jammed,       // fire was pressed while the gun is out
  gun_knocked_out,  // the missile; ticks out
  gun_restored,
  satellite_hit,  // whatever hurt it; hull left
  satellite_destroyed,
  satellite_wrecked,  // out of hull while its partner flies on
  satellite_revived,
  player_joined,
  decoy_ready,
  decoy_dropped,     // at the ghost
  decoy_faded,       // at the ghost
  ability_used,      // no id; the Ability
  reaction_fired,    // no id; the Response
  fusion_fired,      // the same, for a reaction that is grand
  satellite_hopped,  // where it left

  bomb_announced,   // the bomb; its EnemyKind
  bomb_damaged,     // the bomb; hits left
  bomb_destroyed,   // the bomb; links in the chain before it; ramming one pays nothing
  cluster_split,    // the cluster; pieces
  bait,             // the turret shot, shell or missile that destroyed one of its own side
  moon_hit,         // the bomb or enemy, on the moon or a rock
  shield_hit,       // the bomb or enemy; the segment
  shield_repaired,  // no id; the segment
  planet_hit,       // the bomb or enemy; health left
  mote_landed,      // the mote; how many count toward the next health
  planet_low,
  planet_destroyed,

  turret_locked,        // the turret
  turret_fired,         // the shot; the turret's index
  turret_shot_hit,      // the shot, also on an invulnerable satellite
  turret_shot_stopped,  // the shot, on a body
  graze,                // the shot
  turret_damaged,       // the turret; hits left
  turret_silenced,      // the turret
  turret_restored,      // the turret

  shell_locked,     // the gun, at its mark; ticks until it fires
  shell_counted,    // the gun, at its mark; beats left, the next being the firing itself
  shell_fired,      // the shell; ticks until it bursts
  shell_cancelled,  // the gun, at its mark
  shell_burst,      // the shell, after its kills; how many
  shell_hit,        // the same, for one that found a satellite on its mark and so pays nothing

  missile_announced,  // the missile
  missile_launched,   // the missile
  missile_closing,    // the missile
  missile_hit,        // the missile, whether or not it stops the gun
  missile_destroyed,  // the missile
  missile_spent,      // the missile, out of fuel or on a rock
  missile_burst,      // the missile, on its fuse and after its kills; how many

  enemy_announced,  // one of World::enemies, as the next six are
  enemy_entered,
  enemy_armed,      // a mine has landed, a warship is on station, or a boss is ready
  enemy_left,       // it has flown off, or burnt out
  enemy_damaged,    // hits left
  enemy_deflected,  // at the hit that did no harm
  enemy_destroyed,  // links in the chain before it; ramming one pays nothing

  boss_warned,  // the boss; ticks until its beam, swarm or guess
  boss_fired,   // the boss; ticks for which its beam will burn, or 0 as its swarm cuts in
  boss_phase,   // the boss; phases beaten, which is 3 as it begins to die

  multiplier_raised,   // no id; the multiplier
  multiplier_halved,   // no id; the multiplier
  multiplier_dropped,  // no id; the multiplier, one lower for misses or for time
  wave_started,        // no id; waves before it, repeats included
  wave_cleared,        // no id; waves before it, repeats included
  level_cleared,
};

inline constexpr std::size_t event_type_count = std::size_t(EventType::level_cleared) + 1;

// Something that happened in one tick. Sound, effects and tests read events; the rules do not.
struct Event {
  EventType type{};
  Id id = 0;
  Vec2 position{0, 0};
  std::int32_t value = 0;
  std::int64_t points = 0;   // added to the score, multiplier included
  EnemyKind kind{};          // of the enemy that it befell, or that did it
  Player player = 0;         // whom it befell, who did it, or whom the enemy is after
  Cause cause = Cause::gun;  // of damage
};

std::string_view name_of(EventType type);

}  // namespace pd
