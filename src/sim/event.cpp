#include "sim/event.hpp"

namespace pd {

// NOLINTNEXTLINE(readability-function-size): a table, and a switch so that no type is missed
std::string_view name_of(EventType type) {
  // clang-format off
  switch (type) {
    case EventType::boost_started: return "boost_started";
    case EventType::brake_started: return "brake_started";
    case EventType::shot_fired: return "shot_fired";
    case EventType::shot_stopped: return "shot_stopped";
    case EventType::gun_jammed: return "gun_jammed";
    case EventType::gun_knocked_out: return "gun_knocked_out";
    case EventType::gun_restored: return "gun_restored";
    case EventType::satellite_hit: return "satellite_hit";
    case EventType::satellite_destroyed: return "satellite_destroyed";
    case EventType::satellite_wrecked: return "satellite_wrecked";
    case EventType::satellite_revived: return "satellite_revived";
    case EventType::player_joined: return "player_joined";
    case EventType::decoy_ready: return "decoy_ready";
    case EventType::decoy_dropped: return "decoy_dropped";
    case EventType::decoy_faded: return "decoy_faded";
    case EventType::ability_used: return "ability_used";
    case EventType::reaction_fired: return "reaction_fired";
    case EventType::fusion_fired: return "fusion_fired";
    case EventType::satellite_hopped: return "satellite_hopped";
    case EventType::bomb_announced: return "bomb_announced";
    case EventType::bomb_damaged: return "bomb_damaged";
    case EventType::bomb_destroyed: return "bomb_destroyed";
    case EventType::cluster_split: return "cluster_split";
    case EventType::bait: return "bait";
    case EventType::moon_hit: return "moon_hit";
    case EventType::shield_hit: return "shield_hit";
    case EventType::shield_repaired: return "shield_repaired";
    case EventType::planet_hit: return "planet_hit";
    case EventType::mote_landed: return "mote_landed";
    case EventType::planet_low: return "planet_low";
    case EventType::planet_destroyed: return "planet_destroyed";
    case EventType::turret_locked: return "turret_locked";
    case EventType::turret_fired: return "turret_fired";
    case EventType::turret_shot_hit: return "turret_shot_hit";
    case EventType::turret_shot_stopped: return "turret_shot_stopped";
    case EventType::graze: return "graze";
    case EventType::turret_damaged: return "turret_damaged";
    case EventType::turret_silenced: return "turret_silenced";
    case EventType::turret_restored: return "turret_restored";
    case EventType::shell_locked: return "shell_locked";
    case EventType::shell_counted: return "shell_counted";
    case EventType::shell_fired: return "shell_fired";
    case EventType::shell_cancelled: return "shell_cancelled";
    case EventType::shell_burst: return "shell_burst";
    case EventType::shell_hit: return "shell_hit";
    case EventType::missile_announced: return "missile_announced";
    case EventType::missile_launched: return "missile_launched";
    case EventType::missile_closing: return "missile_closing";
    case EventType::missile_hit: return "missile_hit";
    case EventType::missile_destroyed: return "missile_destroyed";
    case EventType::missile_spent: return "missile_spent";
    case EventType::missile_burst: return "missile_burst";
    case EventType::enemy_announced: return "enemy_announced";
    case EventType::enemy_entered: return "enemy_entered";
    case EventType::enemy_armed: return "enemy_armed";
    case EventType::enemy_left: return "enemy_left";
    case EventType::enemy_damaged: return "enemy_damaged";
    case EventType::enemy_deflected: return "enemy_deflected";
    case EventType::enemy_destroyed: return "enemy_destroyed";
    case EventType::boss_warned: return "boss_warned";
    case EventType::boss_fired: return "boss_fired";
    case EventType::boss_phase: return "boss_phase";
    case EventType::multiplier_raised: return "multiplier_raised";
    case EventType::multiplier_halved: return "multiplier_halved";
    case EventType::multiplier_dropped: return "multiplier_dropped";
    case EventType::wave_started: return "wave_started";
    case EventType::wave_cleared: return "wave_cleared";
    case EventType::level_cleared: return "level_cleared";
  }
  // clang-format on
  return "";
}

}  // namespace pd
