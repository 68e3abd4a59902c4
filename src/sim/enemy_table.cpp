#include "sim/enemy_table.hpp"

#include <array>

#include "sim/level.hpp"

namespace pd {

// Each is in the file of its name.
extern const EnemyBehaviour skimmer_behaviour;

namespace {

// clang-format off
constexpr std::array<EnemyInfo, enemy_kind_count> enemy_rows{{
  {.kind = EnemyKind::bomb, .name = "plain", .title = "Bomb",
   .description = "Breaks the shield, then hurts the planet.",
   .list = EnemyList::bombs, .count = {"bombs", &Wave::bombs, 5000, "Plain bombs."},
   .stats = [](const Level& l) { return EnemyStats{l.bomb.radius, l.score.bomb, l.bomb.warning_seconds}; },
   .announcement = EventType::bomb_announced, .shoot = true, .avoid = true},

  {.kind = EnemyKind::dart, .name = "dart", .title = "Dart",
   .description = "Small and fast. Deal with it first.",
   .list = EnemyList::bombs, .count = {"darts", &Wave::darts, 5000, "Fast bombs, besides the plain ones."},
   .stats = [](const Level& l) { return EnemyStats{l.bomb.dart_radius, l.score.dart, l.bomb.warning_seconds, l.bomb.dart_speed}; },
   .announcement = EventType::bomb_announced, .shoot = true, .avoid = true},

  {.kind = EnemyKind::armoured, .name = "armoured", .title = "Armoured",
   .description = "Slow, but it takes three hits.",
   .list = EnemyList::bombs, .count = {"armoured", &Wave::armoured, 5000, "Bombs that take several hits, besides the plain ones."},
   .stats = [](const Level& l) { return EnemyStats{l.bomb.armoured_radius, l.score.armoured, l.bomb.warning_seconds, l.bomb.armoured_speed, l.bomb.armoured_hits}; },
   .announcement = EventType::bomb_announced, .shoot = true, .avoid = true},

  {.kind = EnemyKind::cluster, .name = "cluster", .title = "Cluster",
   .description = "Splits into pieces when you hit it.",
   .list = EnemyList::bombs, .count = {"clusters", &Wave::clusters, 5000, "Bombs that split, besides the plain ones."},
   .stats = [](const Level& l) { return EnemyStats{l.bomb.cluster_radius, l.score.cluster, l.bomb.warning_seconds, l.bomb.cluster_speed}; },
   .announcement = EventType::bomb_announced, .shoot = true, .avoid = true},

  {.kind = EnemyKind::piece, .name = "piece", .title = "Cluster piece",
   .list = EnemyList::bombs,
   .stats = [](const Level& l) { return EnemyStats{l.bomb.piece_radius, l.score.piece, 0, l.bomb.cluster_speed}; },
   .shoot = true, .avoid = true},

  {.kind = EnemyKind::missile, .name = "missile", .title = "Missile",
   .description = "Knocks out your gun. Shoot or outlast it.",
   .list = EnemyList::missiles, .count = {"missiles", &Wave::missiles, 2000, "Homing missiles."},
   .stats = [](const Level& l) { return EnemyStats{l.missile.radius, l.score.missile, l.missile.warning_seconds}; },
   .announcement = EventType::missile_announced, .shoot = true},

  {.kind = EnemyKind::turret, .name = "turret", .title = "Turret",
   .description = "Enough hits silence it, for a while.",
   .list = EnemyList::turrets,
   .stats = [](const Level& l) { return EnemyStats{.points = l.score.turret}; }},

  {.kind = EnemyKind::skimmer, .name = "skimmer", .title = "Skimmer",
   .description = "Spirals in across your line of fire. Aim ahead of it.",
   .list = EnemyList::enemies, .count = {"skimmers", &Wave::skimmers, 2000, "Skimmers, which spiral in."},
   .stats = [](const Level& l) { return EnemyStats{l.skimmer.radius, l.skimmer.points, l.bomb.warning_seconds, l.skimmer.speed}; },
   .announcement = EventType::enemy_announced, .shoot = true, .avoid = true, .behaviour = &skimmer_behaviour},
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
