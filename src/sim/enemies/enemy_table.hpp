#pragma once

// What every kind of enemy has in common, as one row for each kind.

#include <cstdint>
#include <span>
#include <string_view>

#include "sim/enemies/enemy_kind.hpp"
#include "sim/event.hpp"
#include "text/phrase.hpp"

namespace pd {

struct BossScript;
struct EnemyBehaviour;
struct Level;
struct Wave;

// The list of a World, and of a trace, that holds a kind.
enum class EnemyList : std::uint8_t { bombs, missiles, turrets, enemies };

// A kind's figures, which come from a level's keys.
struct EnemyStats {
  double radius = 0;
  std::int32_t points = 0;
  double warning_seconds = 0;
  double pace = 1;  // times the wave's speed
  std::int32_t hits = 1;
};

// The [[wave]] key that asks for a kind. It has no name for one that waves do not send.
struct WaveCount {
  std::string_view key;
  std::int32_t Wave::*value = nullptr;
  std::int32_t max = 0;
  std::string_view meaning;
};

struct EnemyInfo {
  EnemyKind kind{};
  std::string_view name;  // in traces and the player's record
  Phrase title;           // on screen
  Phrase description;     // on screen: how it works, in a line
  EnemyList list{};
  WaveCount count;
  EnemyStats (*stats)(const Level&) = nullptr;
  EventType announcement{};
  bool shoot = false;     // pilots and the automatic gun take it on
  bool avoid = false;     // touching it costs hull
  bool big_game = false;  // meant for the enemy's own fire, and a chore for the player's gun
  const BossScript* boss = nullptr;           // a boss enters as its wave begins, one at a time
  const EnemyBehaviour* behaviour = nullptr;  // for a kind in World::enemies

  bool is_boss() const { return boss != nullptr; }
};

// In the order of EnemyKind.
std::span<const EnemyInfo> enemy_table();

const EnemyInfo& info_of(EnemyKind kind);
EnemyStats stats_of(const Level& level, EnemyKind kind);

}  // namespace pd
