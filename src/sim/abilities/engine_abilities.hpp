#pragma once

// What the [engine] keys add to the throttle: a wake, mines, a ram, lightning and a shock ring.

#include "sim/world.hpp"

namespace pd {

inline constexpr double ember_radius = 16;
inline constexpr double trap_mine_reach = 34;  // at which a mine goes off

// A phase, after the satellites have moved: lays and moves traps, and throws the ring.
void work_engines(World& world);

// During the collisions: embers burn, mines go off and lightning strikes.
void collide_engine_abilities(World& world);

// Whether what it flies into on this throttle is destroyed without harm to it.
bool rams(const Level& level, Throttle throttle);

// Pays for something that was rammed so, and returns the points.
std::int64_t pay_ram(World& world, const Satellite& satellite, EnemyKind kind, Vec2 point);

}  // namespace pd
