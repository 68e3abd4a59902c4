#pragma once

// The multiplier climbs on kills or, where a level says so, on hits in a row and on risk.

#include "sim/world.hpp"

namespace pd {

bool counts_hits(const World& world);

// Counts kills or hits toward the next step.
void build_multiplier(World& world, Player player, std::int32_t amount);

// A miss ends the row of hits.
void count_miss(World& world, Player player);

void halve_multiplier(World& world, Player player);

// Once a tick.
void decay_multiplier(World& world);

}  // namespace pd
