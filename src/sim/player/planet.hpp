#pragma once

#include "sim/world.hpp"

namespace pd {

// Whether a whole segment lies in this direction from the planet.
bool shield_covers(const Planet& planet, Vec2 direction);

void break_shield(World& world, Id bomb, EnemyKind kind, Vec2 direction);
void scar_planet(World& world, Id bomb, EnemyKind kind, Vec2 direction, std::int32_t damage);

// The same, and it halves the multiplier.
void hurt_planet(World& world, Id bomb, EnemyKind kind, Vec2 direction, std::int32_t damage = 1);

// Brings back up to this many broken segments, chosen at random, and says how many.
std::int32_t repair_shield(World& world, std::int32_t segments);

}  // namespace pd
