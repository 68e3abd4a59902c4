#pragma once

#include <string>

#include "sim/enemies/enemy_kind.hpp"

namespace pd {

struct World;

// What ended a lost level, in a player's words.
struct Defeat {
  EnemyKind culprit{};
  std::string loss;   // "Satellite lost"
  std::string cause;  // "You flew into: Dart"
  std::string advice;
};

// With `has_cue`, the advice may point to the marks on the orbit.
Defeat defeat_in(const World& world, bool has_cue);

}  // namespace pd
