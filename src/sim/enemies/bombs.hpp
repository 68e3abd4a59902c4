#pragma once

#include "sim/world.hpp"

namespace pd {

// A bomb at `position`, falling straight at the planet. `wave_speed` is a plain bomb's.
Bomb make_bomb(const Level& level, Id id, EnemyKind kind, Vec2 position, double wave_speed);

void move_bombs(World& world);

// Its pieces are safe from `blast`, which is its own.
void split_cluster(World& world, const Bomb& cluster, Id blast);

// How many more bombs fit under max_bombs. A blast keeps its bomb's room, or bombs that enter into
// a chain would feed it without bound. A cluster takes room for its pieces and its blast.
std::int64_t room_for_bombs(const World& world);
std::int32_t room_taken_by(const BombRules& rules, EnemyKind kind);

}  // namespace pd
