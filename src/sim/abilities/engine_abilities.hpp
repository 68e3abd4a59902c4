#pragma once

// What the [engine] keys add to the throttle: a wake, bomblets, a ram, lightning and a shock ring.

#include "sim/world.hpp"

namespace pd {

inline constexpr double ember_radius = 16;
inline constexpr double bomblet_reach = 34;  // at which one goes off

// A phase, after the satellites have moved: lays and moves traps, and throws the ring.
void work_engines(World& world);

// During the collisions: embers burn, bomblets go off and lightning strikes.
void collide_engine_abilities(World& world);

// Whether what it flies into on this throttle is destroyed without harm to it.
bool rams(const World& world, Player player, Throttle throttle);

// For something that was rammed so, which `death` tells of.
void ram(World& world, const Satellite& satellite, const Event& death);

}  // namespace pd
