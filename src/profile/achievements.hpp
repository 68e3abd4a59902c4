#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <utility>

#include "replay/replay.hpp"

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

// The kinds besides medals, which medals.hpp has.
namespace achieved {
inline constexpr const char* rank = "rank";      // by number: 1 won. "won": all up to this are
inline constexpr const char* stage = "stage";    // by Stage::id: 1 reached, 2 cleared
inline constexpr const char* module = "module";  // by Module::id: 1 offered, or 1 + its level
inline constexpr const char* feat = "feat";      // by its word: the most in one run
inline constexpr const char* satellite = "satellite";  // by Module::id: 1 opened
inline constexpr const char* enemy = "enemy";          // by EnemyInfo::name: 1 met
}  // namespace achieved

bool has_won_rank(const Achievements& achievements, std::int64_t rank);

// Whether the game has a level of this name and these rules.
using IsBuiltIn = std::function<bool(const Level&)>;

// All that the run shows as it stands. Only a ranked run counts towards the campaign's record.
Achievements achievements_of(const Run& run, RunMode mode, const IsBuiltIn& is_built_in);

}  // namespace pd
