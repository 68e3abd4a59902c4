#pragma once

#include <array>
#include <string_view>

#include "audio/sound_role.hpp"
#include "sim/event.hpp"

namespace pd {

// What is played in place of an event's usual sound when the event is of this kind of enemy.
struct EnemySound {
  EnemyKind kind{};
  EventType type{};
  std::string_view name;
  SoundRole least_role = SoundRole::noise;  // the event's own role holds if it is higher
};

inline constexpr std::array enemy_sounds{
    EnemySound{EnemyKind::skimmer, EventType::enemy_announced, "skimmer_announced"},
    EnemySound{EnemyKind::skimmer, EventType::enemy_entered, "skimmer_entered"},
    EnemySound{EnemyKind::skimmer, EventType::enemy_destroyed, "skimmer_destroyed"},

    EnemySound{EnemyKind::gunship, EventType::enemy_announced, "gunship_announced"},
    EnemySound{EnemyKind::gunship, EventType::turret_locked, "gunship_locked"},
    EnemySound{EnemyKind::gunship, EventType::turret_fired, "gunship_fired"},
    EnemySound{EnemyKind::gunship, EventType::enemy_destroyed, "gunship_destroyed"},

    EnemySound{EnemyKind::battery, EventType::enemy_announced, "battery_announced"},
    EnemySound{EnemyKind::battery, EventType::enemy_armed, "battery_anchored"},
    EnemySound{EnemyKind::battery, EventType::turret_locked, "battery_locked"},
    EnemySound{EnemyKind::battery, EventType::turret_fired, "battery_fired"},
    EnemySound{EnemyKind::battery, EventType::enemy_destroyed, "battery_destroyed"},

    EnemySound{EnemyKind::minelayer, EventType::enemy_announced, "minelayer_announced"},
    EnemySound{EnemyKind::minelayer, EventType::enemy_destroyed, "minelayer_destroyed"},
    EnemySound{EnemyKind::mine, EventType::enemy_entered, "mine_laid"},
    EnemySound{EnemyKind::mine, EventType::enemy_armed, "mine_armed"},
    EnemySound{EnemyKind::mine, EventType::enemy_left, "mine_burnt_out"},
    EnemySound{EnemyKind::mine, EventType::enemy_destroyed, "mine_destroyed"},

    EnemySound{EnemyKind::warden, EventType::enemy_announced, "warden_announced"},
    EnemySound{EnemyKind::warden, EventType::enemy_deflected, "warden_deflected"},
    EnemySound{EnemyKind::warden, EventType::enemy_destroyed, "warden_destroyed"},

    EnemySound{EnemyKind::hulk, EventType::enemy_announced, "hulk_announced"},
    EnemySound{EnemyKind::hulk, EventType::enemy_damaged, "hulk_scratched"},
    EnemySound{EnemyKind::hulk, EventType::enemy_destroyed, "hulk_destroyed", SoundRole::signal},
    EnemySound{EnemyKind::hulk, EventType::planet_hit, "hulk_landed"},
    EnemySound{EnemyKind::hulk, EventType::bait, "hulk_baited"},

    EnemySound{EnemyKind::mote, EventType::enemy_announced, "mote_announced"},
    EnemySound{EnemyKind::mote, EventType::enemy_destroyed, "mote_destroyed"},
    EnemySound{EnemyKind::mote, EventType::bait, "mote_baited"},

    EnemySound{EnemyKind::fortress, EventType::enemy_entered, "fortress_entered",
               SoundRole::signal},
    EnemySound{EnemyKind::fortress, EventType::turret_locked, "fortress_locked"},
    EnemySound{EnemyKind::fortress, EventType::turret_fired, "fortress_fired"},
    EnemySound{EnemyKind::fortress, EventType::boss_phase, "fortress_broken"},
    EnemySound{EnemyKind::fortress, EventType::enemy_destroyed, "fortress_destroyed",
               SoundRole::fanfare},
    EnemySound{EnemyKind::generator, EventType::enemy_destroyed, "generator_destroyed"},

    EnemySound{EnemyKind::carrier, EventType::enemy_entered, "carrier_entered", SoundRole::signal},
    EnemySound{EnemyKind::carrier, EventType::boss_warned, "carrier_warned"},
    EnemySound{EnemyKind::carrier, EventType::boss_fired, "carrier_beam"},
    EnemySound{EnemyKind::carrier, EventType::boss_phase, "carrier_broken"},
    EnemySound{EnemyKind::carrier, EventType::enemy_destroyed, "carrier_destroyed",
               SoundRole::fanfare},

    EnemySound{EnemyKind::hive, EventType::enemy_entered, "hive_entered", SoundRole::signal},
    EnemySound{EnemyKind::hive, EventType::boss_warned, "hive_warned"},
    EnemySound{EnemyKind::hive, EventType::boss_fired, "hive_cut_in", SoundRole::signal},
    EnemySound{EnemyKind::hive, EventType::turret_fired, "hive_fired"},
    EnemySound{EnemyKind::hive, EventType::boss_phase, "hive_broken"},
    EnemySound{EnemyKind::hive, EventType::enemy_destroyed, "hive_destroyed", SoundRole::fanfare},
    EnemySound{EnemyKind::intake, EventType::enemy_destroyed, "intake_destroyed"},

    EnemySound{EnemyKind::duellists, EventType::enemy_entered, "duellists_entered",
               SoundRole::signal},
    EnemySound{EnemyKind::duellists, EventType::turret_locked, "duellists_locked"},
    EnemySound{EnemyKind::duellists, EventType::turret_fired, "duellists_fired"},
    EnemySound{EnemyKind::duellists, EventType::boss_phase, "duellists_broken"},
    EnemySound{EnemyKind::duellists, EventType::enemy_destroyed, "duellists_destroyed",
               SoundRole::fanfare},
    EnemySound{EnemyKind::buckler, EventType::enemy_destroyed, "buckler_destroyed"},

    EnemySound{EnemyKind::serpent, EventType::enemy_entered, "serpent_entered", SoundRole::signal},
    EnemySound{EnemyKind::serpent, EventType::shell_fired, "serpent_fired"},
    EnemySound{EnemyKind::serpent, EventType::boss_phase, "serpent_broken"},
    EnemySound{EnemyKind::serpent, EventType::enemy_destroyed, "serpent_destroyed",
               SoundRole::fanfare},
    EnemySound{EnemyKind::segment, EventType::enemy_destroyed, "segment_destroyed"},

    EnemySound{EnemyKind::oracle, EventType::enemy_entered, "oracle_entered", SoundRole::signal},
    EnemySound{EnemyKind::oracle, EventType::enemy_armed, "oracle_counted", SoundRole::signal},
    EnemySound{EnemyKind::oracle, EventType::boss_warned, "oracle_warned"},
    EnemySound{EnemyKind::oracle, EventType::boss_phase, "oracle_broken"},
    EnemySound{EnemyKind::oracle, EventType::enemy_destroyed, "oracle_destroyed",
               SoundRole::fanfare},
    EnemySound{EnemyKind::eye, EventType::enemy_destroyed, "eye_destroyed"},

    EnemySound{EnemyKind::core, EventType::enemy_entered, "core_opened", SoundRole::signal},
    EnemySound{EnemyKind::core, EventType::enemy_damaged, "core_damaged"},
    EnemySound{EnemyKind::core, EventType::enemy_destroyed, "core_destroyed"},
};

}  // namespace pd
