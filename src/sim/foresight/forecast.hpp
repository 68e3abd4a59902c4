#pragma once

// The cue: the enemy's solver turned to the player's side.

#include <array>

#include "sim/world.hpp"

namespace pd {

inline constexpr double forecast_seconds = 2;

// Something on the field that will cost hull.
struct Danger {
  double seconds = never_seconds;
  Id id = 0;
  EnemyKind kind{};
  HarmWay way = HarmWay::none;

  bool exists() const { return way != HarmWay::none; }
};

// What setting each throttle now, and holding it, runs into within forecast_seconds.
struct Forecast {
  std::array<Danger, all_throttles.size()> first;  // by Throttle
  std::array<Id, 8> rammed{};  // some of what the present throttle flies into, then zeros

  const Danger& on(Throttle throttle) const { return first[static_cast<std::size_t>(throttle)]; }
  bool is_safe(Throttle throttle) const { return !on(throttle).exists(); }
  bool all_safe() const { return !first[0].exists() && !first[1].exists() && !first[2].exists(); }
  bool none_safe() const { return first[0].exists() && first[1].exists() && first[2].exists(); }
};

// It takes no account of what the player may yet shoot down.
Forecast forecast(const World& world, Player player = 0);

// Whether setting this throttle now, and holding it for so long, meets a bomb or an enemy.
bool flies_into_something(const World& world, Player player, Throttle throttle, double seconds);

}  // namespace pd
