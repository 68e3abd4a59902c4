#pragma once

// Help for people. It shapes the Input, so the simulation and replays know nothing of it.

#include <optional>

#include "sim/world.hpp"

namespace pd {

// Where to aim to hit the threat that lies nearest to `direction`, for the lead marker.
std::optional<Vec2> lead_point(const World& world, Vec2 direction, Player player = 0);

// `direction` (a unit vector), or the exact lead on a threat within a few degrees of it.
Vec2 assisted_aim(const World& world, Vec2 direction, Player player = 0);

// Whether auto-fire shoots along `direction` (a unit vector). Where a miss ends a streak, it fires
// only a shot that will hit and is needed.
bool automatic_fire(const World& world, Vec2 direction, Player player = 0);

// Aim and fire for one-button play, with the throttle at cruise.
Input automatic_gun(const World& world, Player player = 0);

// Whether one-button play drops the decoy: no throttle is safe, and its safety will cover the hit.
bool automatic_decoy(const World& world, Player player = 0);

}  // namespace pd
