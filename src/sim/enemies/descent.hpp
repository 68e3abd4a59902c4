#pragma once

// How hulks and flocks come down. Each hurries in from the edge to where a shell can first reach
// it, and sinks slowly from there. Where the satellite circles a moon, it keeps beside that moon.

#include "sim/world.hpp"

namespace pd {

// For EnemyBehaviour::bearing. `size` is the radius of what comes down.
double descent_bearing(const World& world, double seconds, double drawn, double size);

// Starts it out of sight. It sinks at `speed`, and wheels at `rate` unless it follows a moon.
void begin_descent(const World& world, Enemy& enemy, double size, double speed, double rate);

// Where it is at its present age.
Vec2 descent_position(const World& world, const Enemy& enemy);

}  // namespace pd
