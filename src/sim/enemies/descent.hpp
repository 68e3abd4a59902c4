#pragma once

// How hulks and flocks come down. Each hurries in from the edge to where a shell can first reach
// it, and sinks slowly from there. Where the satellite circles a moon, it keeps beside that moon.

#include "sim/world.hpp"

namespace pd {

// For EnemyBehaviour::bearing. `size` is the radius of what comes down.
double descent_bearing(const World& world, double seconds, double drawn, double size);

inline constexpr double approach_seconds = 3;

// Starts it out of sight. It wheels at `rate`, unless it follows a moon.
void begin_descent(const World& world, Enemy& enemy, double size, double rate);

// How much faster than on normal they come down.
double descent_pace(const World& world);

// Where it is at its present age, if it would be at `height` by now with no way to come first.
// `entry_height` is the same for its first moment.
Vec2 descent_position(const Enemy& enemy, double entry_height, double height);

}  // namespace pd
