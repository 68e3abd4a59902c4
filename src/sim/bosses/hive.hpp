#pragma once

// The hive's engines are hoops that it dips across the orbit. A satellite slips through one, and a
// missile that follows is sucked in.

#include "sim/world.hpp"

namespace pd {

// From 0, raised, to 1, across the orbit. Missiles harm it only above `engine_biting_depth`.
double engine_depth(const Enemy& engine, double seconds_ahead = 0);
inline constexpr double engine_biting_depth = 0.6;

Vec2 engine_position(const World& world, const Enemy& engine, double seconds_ahead = 0);

// A missile that is worth more alive: it trails its target while the hive has an engine to feed it
// to. Guns that aim themselves leave it alone.
bool is_in_tow(const World& world, const Missile& missile);

// Where a swarm's missiles leave, from the body's centre with +x ahead.
Vec2 hive_mouth(std::int32_t number);
std::int32_t swarm_size(const World& world);

}  // namespace pd
