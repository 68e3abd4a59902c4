#pragma once

#include <string>
#include <string_view>

#include "sim/enemies/enemy_kind.hpp"

namespace pd {

struct World;

// What ended a lost level, in a player's words.
struct Defeat {
  EnemyKind culprit{};
  std::string_view loss;  // "SATELLITE LOST"
  std::string cause;      // "You flew into a dart."
  std::string_view advice;
};

// With `has_cue`, the advice may point to the marks on the orbit.
Defeat defeat_in(const World& world, bool has_cue);

}  // namespace pd
