#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>

#include "campaign/run.hpp"

namespace pd {

// Whatever a player has reached and keeps for good, as a number for each kind and name. A number
// only ever rises, so copies of the game can merge theirs in any order.
struct Achievements {
  std::map<std::pair<std::string, std::string>, std::int64_t> bests;

  std::int64_t best(const std::string& kind, const std::string& name) const;  // 0 for none
  void raise(const std::string& kind, const std::string& name, std::int64_t value);
  void merge(const Achievements& more);

  bool operator==(const Achievements&) const = default;
};

// Medals go by a level's name, so that they outlast a change to its rules.
Medal best_medal(const Achievements& achievements, const Level& level, Difficulty difficulty);

bool has_cleared_anything(const Achievements& achievements);

// The kinds besides medals.
namespace achieved {
inline constexpr const char* rank = "rank";      // under the name "won": the highest
inline constexpr const char* stage = "stage";    // by Stage::id: 1 reached, 2 cleared
inline constexpr const char* module = "module";  // by Module::id: 1 offered, 2 fitted
inline constexpr const char* enemy = "enemy";    // by EnemyInfo::name: 1 met
}  // namespace achieved

// All that the run shows as it stands. A medal needs a level cleared from its first wave.
Achievements achievements_of(const Run& run);

}  // namespace pd
