#pragma once

// The rules of fairness as the manual states them, judged by the oracle alone.

#include <array>
#include <functional>
#include <optional>
#include <span>

#include "sweeps/oracle.hpp"

namespace pd::sweep {

enum class Promise : std::uint8_t { one_shot, any_change, way_out, open_throttle, partner };
inline constexpr std::size_t promise_count = 5;

// By Promise: whether it is kept, or nothing if it was not made.
using Verdicts = std::array<std::optional<bool>, promise_count>;

// By Player.
using OpenThrottles = std::array<std::optional<Throttle>, max_players>;

// A shot, or the two of a bracket, as it leaves.
struct Volley {
  TurretRules gun;
  Player target = 0;
  std::span<const TurretShot> own;
  std::span<const TurretShot> earlier;  // still in flight
  OpenThrottles open;
};

// Whether a plan gets away from a shot.
using Escape = std::function<bool(const TurretShot&, oracle::Plan)>;

// `spare_ticks` widens the times at which any change must escape.
Verdicts judge_volley(const World& world, const Volley& volley, const Escape& escapes,
                      int spare_ticks = 0);

// What the players are being shown.
OpenThrottles open_throttles(const World& world);

// A gun's rules, with `position` where it is now.
TurretRules rules_in_place(const World& world, const Turret& gun);

// The shots that left in the last tick, one call for each volley. An open throttle that went up or
// came down in that tick counts only for the gun that chose it.
void for_each_volley(const World& world, const OpenThrottles& open_before,
                     const std::function<void(const Volley&)>& visit);

}  // namespace pd::sweep
