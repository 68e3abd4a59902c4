#pragma once

#include <cstddef>
#include <cstdint>

namespace pd {

// Each has a row in enemy_table.cpp. Hashes hold these numbers: add new kinds at the end.
enum class EnemyKind : std::uint8_t {
  bomb,
  dart,
  armoured,
  cluster,
  piece,
  missile,
  turret,
  skimmer,
  gunship,
  battery,
  minelayer,
  mine,
  warden,
  fortress,
  carrier,
  hive,
  core,
  generator,
  intake,
  hulk,
  mote,
  duellists,
  buckler,
  serpent,
  segment,
  oracle,
  eye,
  count,
};

inline constexpr auto enemy_kind_count = static_cast<std::size_t>(EnemyKind::count);

}  // namespace pd
