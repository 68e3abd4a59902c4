#pragma once

#include "sim/world.hpp"

namespace pd {

// Each `point` is in the field, over the planet that is meant.

// Whether a whole segment lies under this point.
bool shield_covers(const World& world, Vec2 point);

void break_shield(World& world, Id bomb, EnemyKind kind, Vec2 point);

// A landing, which costs `damage` health.
void scar_planet(World& world, Id bomb, EnemyKind kind, Vec2 point, std::int32_t damage);

// The same, and it halves the multiplier.
void hurt_planet(World& world, Id bomb, EnemyKind kind, Vec2 point, std::int32_t damage = 1);

// Brings back up to this many broken segments, chosen at random, and says how many.
std::int32_t repair_shield(World& world, std::int32_t segments);

}  // namespace pd
