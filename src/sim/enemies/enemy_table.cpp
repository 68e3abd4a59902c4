#include "sim/enemies/enemy_table.hpp"

#include <array>

#include "sim/rules/level.hpp"

namespace pd {

// Each is in the file of its name, or of the enemy that brings it.
extern const EnemyBehaviour skimmer_behaviour;
extern const EnemyBehaviour fortress_behaviour, generator_behaviour;
extern const EnemyBehaviour carrier_behaviour;
extern const EnemyBehaviour hive_behaviour, intake_behaviour;
extern const EnemyBehaviour duellists_behaviour, buckler_behaviour;
extern const EnemyBehaviour serpent_behaviour, segment_behaviour;
extern const EnemyBehaviour oracle_behaviour, eye_behaviour;
extern const BossScript fortress_script, carrier_script, hive_script;
extern const BossScript duellists_script, serpent_script, oracle_script;
extern const EnemyBehaviour core_behaviour;  // in boss.cpp
extern const EnemyBehaviour gunship_behaviour;
extern const EnemyBehaviour battery_behaviour;
extern const EnemyBehaviour minelayer_behaviour;
extern const EnemyBehaviour mine_behaviour;
extern const EnemyBehaviour warden_behaviour;
extern const EnemyBehaviour hulk_behaviour;
extern const EnemyBehaviour mote_behaviour;

namespace {

constexpr EnemyStats stats_of_warship(const Level& level, const WarshipRules& warship) {
  return {warship.radius, warship.points, level.bomb.warning_seconds, 1, warship.hits};
}

// clang-format off
constexpr std::array<EnemyInfo, enemy_kind_count> enemy_rows{{
  {.kind = EnemyKind::bomb, .name = "plain", .title = phrase("Bomb"),
   .description = phrase("Breaks the shield, then hurts the planet."),
   .list = EnemyList::bombs, .count = {"bombs", &Wave::bombs, 5000, "Plain bombs."},
   .stats = [](const Level& l) { return EnemyStats{l.bomb.radius, l.score.bomb, l.bomb.warning_seconds}; },
   .announcement = EventType::bomb_announced, .shoot = true, .avoid = true},

  {.kind = EnemyKind::dart, .name = "dart", .title = phrase("Dart"),
   .description = phrase("Small and fast. Deal with it first."),
   .list = EnemyList::bombs, .count = {"darts", &Wave::darts, 5000, "Fast bombs, besides the plain ones."},
   .stats = [](const Level& l) { return EnemyStats{l.bomb.dart_radius, l.score.dart, l.bomb.warning_seconds, l.bomb.dart_speed}; },
   .announcement = EventType::bomb_announced, .shoot = true, .avoid = true},

  {.kind = EnemyKind::armoured, .name = "armoured", .title = phrase("Armoured"),
   .description = phrase("Slow, but it takes three hits."),
   .list = EnemyList::bombs, .count = {"armoured", &Wave::armoured, 5000, "Bombs that take several hits, besides the plain ones."},
   .stats = [](const Level& l) { return EnemyStats{l.bomb.armoured_radius, l.score.armoured, l.bomb.warning_seconds, l.bomb.armoured_speed, l.bomb.armoured_hits}; },
   .announcement = EventType::bomb_announced, .shoot = true, .avoid = true},

  {.kind = EnemyKind::cluster, .name = "cluster", .title = phrase("Cluster"),
   .description = phrase("Splits into pieces when you hit it."),
   .list = EnemyList::bombs, .count = {"clusters", &Wave::clusters, 5000, "Bombs that split, besides the plain ones."},
   .stats = [](const Level& l) { return EnemyStats{l.bomb.cluster_radius, l.score.cluster, l.bomb.warning_seconds, l.bomb.cluster_speed}; },
   .announcement = EventType::bomb_announced, .shoot = true, .avoid = true},

  {.kind = EnemyKind::piece, .name = "piece", .title = phrase("Cluster piece"),
   .list = EnemyList::bombs,
   .stats = [](const Level& l) { return EnemyStats{l.bomb.piece_radius, l.score.piece, 0, l.bomb.cluster_speed}; },
   .shoot = true, .avoid = true},

  {.kind = EnemyKind::missile, .name = "missile", .title = phrase("Missile"),
   .description = phrase("Knocks out your gun. Shoot or outlast it."),
   .list = EnemyList::missiles, .count = {"missiles", &Wave::missiles, 2000, "Homing missiles."},
   .stats = [](const Level& l) { return EnemyStats{l.missile.radius, l.score.missile, l.missile.warning_seconds}; },
   .announcement = EventType::missile_announced, .shoot = true},

  {.kind = EnemyKind::turret, .name = "turret", .title = phrase("Turret"),
   .description = phrase("Enough hits silence it, for a while."),
   .list = EnemyList::turrets,
   .stats = [](const Level& l) { return EnemyStats{.points = l.score.turret}; }},

  {.kind = EnemyKind::skimmer, .name = "skimmer", .title = phrase("Skimmer"),
   .description = phrase("Spirals in across your line of fire. Aim ahead of it."),
   .list = EnemyList::enemies, .count = {"skimmers", &Wave::skimmers, 2000, "Skimmers, which spiral in."},
   .stats = [](const Level& l) { return EnemyStats{l.skimmer.radius, l.skimmer.points, l.bomb.warning_seconds, l.skimmer.speed}; },
   .announcement = EventType::enemy_announced, .shoot = true, .avoid = true, .behaviour = &skimmer_behaviour},

  {.kind = EnemyKind::gunship, .name = "gunship", .title = phrase("Gunship"),
   .description = phrase("Circles outside and leads you. Lead it back."),
   .list = EnemyList::enemies, .count = {"gunships", &Wave::gunships, 16, "Gunships, which circle and fire until the wave ends."},
   .stats = [](const Level& l) { return stats_of_warship(l, l.gunship.warship); },
   .announcement = EventType::enemy_announced, .shoot = true, .behaviour = &gunship_behaviour},

  {.kind = EnemyKind::battery, .name = "battery", .title = phrase("Battery"),
   .description = phrase("Leaves one throttle open. Hit it just after it fires."),
   .list = EnemyList::enemies, .count = {"batteries", &Wave::batteries, 16, "Batteries, which anchor and bracket until the wave ends."},
   .stats = [](const Level& l) { return stats_of_warship(l, l.battery.warship); },
   .announcement = EventType::enemy_announced, .shoot = true, .behaviour = &battery_behaviour},

  {.kind = EnemyKind::minelayer, .name = "minelayer", .title = phrase("Minelayer"),
   .description = phrase("Throws mines onto the orbit ahead of you."),
   .list = EnemyList::enemies, .count = {"minelayers", &Wave::minelayers, 16, "Minelayers, which mine the orbit until they are empty or the wave ends."},
   .stats = [](const Level& l) { return stats_of_warship(l, l.minelayer.warship); },
   .announcement = EventType::enemy_announced, .shoot = true, .behaviour = &minelayer_behaviour},

  {.kind = EnemyKind::mine, .name = "mine", .title = phrase("Mine"),
   .description = phrase("Shoot it, or brake until it burns out."),
   .list = EnemyList::enemies,
   .stats = [](const Level& l) { return EnemyStats{l.minelayer.mine_radius, l.minelayer.mine_points}; },
   .shoot = true, .avoid = true, .behaviour = &mine_behaviour},

  {.kind = EnemyKind::warden, .name = "warden", .title = phrase("Warden"),
   .description = phrase("Its shield stops shots. Set off the bombs behind it."),
   .list = EnemyList::enemies, .count = {"wardens", &Wave::wardens, 200, "Wardens, each with its own column of bombs."},
   .stats = [](const Level& l) { return EnemyStats{l.warden.radius, l.warden.points, l.bomb.warning_seconds, l.warden.speed, l.warden.hits}; },
   .announcement = EventType::enemy_announced, .shoot = true, .avoid = true, .behaviour = &warden_behaviour},

  {.kind = EnemyKind::fortress, .name = "fortress", .title = phrase("Fortress"),
   .description = phrase("Steer its cannon through its own generators."),
   .list = EnemyList::enemies, .count = {"fortress", &Wave::fortress, 1, "1 sends the fortress, a boss. The wave ends with it."},
   .stats = [](const Level& l) { return EnemyStats{178, l.fortress.points, l.bomb.warning_seconds}; },
   .announcement = EventType::enemy_announced, .boss = &fortress_script, .behaviour = &fortress_behaviour},

  {.kind = EnemyKind::carrier, .name = "carrier", .title = phrase("Carrier"),
   .description = phrase("Hide from its beam in a shadow, then strike."),
   .list = EnemyList::enemies, .count = {"carrier", &Wave::carrier, 1, "1 sends the carrier, a boss. The wave ends with it."},
   .stats = [](const Level& l) { return EnemyStats{85, l.carrier.points, l.bomb.warning_seconds}; },
   .announcement = EventType::enemy_announced, .boss = &carrier_script, .behaviour = &carrier_behaviour},

  {.kind = EnemyKind::hive, .name = "hive", .title = phrase("Hive"),
   .description = phrase("Tow its missiles into its own intakes."),
   .list = EnemyList::enemies, .count = {"hive", &Wave::hive, 1, "1 sends the hive, a boss. The wave ends with it."},
   .stats = [](const Level& l) { return EnemyStats{140, l.hive.points, l.bomb.warning_seconds}; },
   .announcement = EventType::enemy_announced, .boss = &hive_script, .behaviour = &hive_behaviour},

  {.kind = EnemyKind::core, .name = "core", .title = phrase("Core"),
   .list = EnemyList::enemies,
   .stats = [](const Level& l) { return EnemyStats{60, l.score.boss_core}; },
   .shoot = true, .behaviour = &core_behaviour},

  {.kind = EnemyKind::generator, .name = "generator", .title = phrase("Generator"),
   .list = EnemyList::enemies,
   .stats = [](const Level& l) { return EnemyStats{l.fortress.generator_radius, l.score.boss_part}; },
   .behaviour = &generator_behaviour},

  {.kind = EnemyKind::intake, .name = "engine", .title = phrase("Intake"),
   .list = EnemyList::enemies,
   .stats = [](const Level& l) { return EnemyStats{l.hive.intake_radius, l.score.boss_part, 0, 1, l.hive.intake_hits}; },
   .behaviour = &intake_behaviour},
  {.kind = EnemyKind::hulk, .name = "hulk", .title = phrase("Hulk"),
   .description = phrase("Too thick for your gun. Put a shell's ring on it."),
   .list = EnemyList::enemies, .count = {"hulks", &Wave::hulks, 200, "Hulks, for the enemy's own fire to break."},
   .stats = [](const Level& l) { return EnemyStats{l.hulk.radius, l.hulk.points, l.bomb.warning_seconds, 1, l.hulk.hits}; },
   .announcement = EventType::enemy_announced, .avoid = true, .big_game = true, .behaviour = &hulk_behaviour},
  {.kind = EnemyKind::mote, .name = "mote", .title = phrase("Mote"),
   .description = phrase("Harmless to you, not to the planet. One burst takes a flock."),
   .list = EnemyList::enemies, .count = {"flocks", &Wave::flocks, 200, "Flocks of motes."},
   .stats = [](const Level& l) { return EnemyStats{l.mote.radius, l.mote.points, l.bomb.warning_seconds}; },
   .announcement = EventType::enemy_announced, .big_game = true, .behaviour = &mote_behaviour},

  {.kind = EnemyKind::duellists, .name = "duellists", .title = phrase("Duellists"),
   .description = phrase("Line one's shot up with the other, then dodge."),
   .list = EnemyList::enemies, .count = {"duellists", &Wave::duellists, 1, "1 sends the duellists, a boss. The wave ends with it."},
   .stats = [](const Level& l) { return EnemyStats{90, l.duellists.points, l.bomb.warning_seconds}; },
   .announcement = EventType::enemy_announced, .boss = &duellists_script, .behaviour = &duellists_behaviour},

  {.kind = EnemyKind::buckler, .name = "buckler", .title = phrase("Buckler"),
   .list = EnemyList::enemies,
   .stats = [](const Level& l) { return EnemyStats{l.duellists.buckler_radius, l.score.boss_part}; },
   .behaviour = &buckler_behaviour},

  {.kind = EnemyKind::serpent, .name = "serpent", .title = phrase("Serpent"),
   .description = phrase("Put its own shells' rings on its body."),
   .list = EnemyList::enemies, .count = {"serpent", &Wave::serpent, 1, "1 sends the serpent, a boss. The wave ends with it."},
   .stats = [](const Level& l) { return EnemyStats{52, l.serpent.points, l.bomb.warning_seconds}; },
   .announcement = EventType::enemy_announced, .boss = &serpent_script, .behaviour = &serpent_behaviour},

  {.kind = EnemyKind::segment, .name = "segment", .title = phrase("Segment"),
   .list = EnemyList::enemies,
   .stats = [](const Level& l) { return EnemyStats{l.serpent.segment_radius, l.serpent.segment_points}; },
   .big_game = true, .behaviour = &segment_behaviour},

  {.kind = EnemyKind::oracle, .name = "oracle", .title = phrase("Oracle"),
   .description = phrase("Teach it a dodge, then break the habit."),
   .list = EnemyList::enemies, .count = {"oracle", &Wave::oracle, 1, "1 sends the oracle, a boss. The wave ends with it."},
   .stats = [](const Level& l) { return EnemyStats{150, l.oracle.points, l.bomb.warning_seconds}; },
   .announcement = EventType::enemy_announced, .boss = &oracle_script, .behaviour = &oracle_behaviour},

  {.kind = EnemyKind::eye, .name = "eye", .title = phrase("Eye"),
   .list = EnemyList::enemies,
   .stats = [](const Level& l) { return EnemyStats{l.oracle.eye_radius, l.score.boss_part}; },
   .big_game = true, .behaviour = &eye_behaviour},
}};
// clang-format on

constexpr bool rows_are_in_order() {
  for (std::size_t i = 0; i < enemy_rows.size(); ++i) {
    if (enemy_rows[i].kind != static_cast<EnemyKind>(i)) return false;
  }
  return true;
}
static_assert(rows_are_in_order(), "each EnemyKind needs its row, in the same order");

}  // namespace

std::span<const EnemyInfo> enemy_table() {
  return enemy_rows;
}

const EnemyInfo& info_of(EnemyKind kind) {
  return enemy_rows[static_cast<std::size_t>(kind)];
}

EnemyStats stats_of(const Level& level, EnemyKind kind) {
  return info_of(kind).stats(level);
}

}  // namespace pd
