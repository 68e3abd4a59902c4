#pragma once

#include "sim/world.hpp"

namespace pd {

// A bomb at `position`, falling straight at the planet. `wave_speed` is a plain bomb's.
Bomb make_bomb(const Level& level, Id id, EnemyKind kind, Vec2 position, double wave_speed);

void move_bombs(World& world);

// For a kill that `links` others led to. Returns the blast's id.
Id set_off_blast(World& world, Vec2 centre, Player owner, std::int32_t links);
void grow_blasts(World& world);

// How many more bombs fit under max_bombs. A blast keeps its bomb's room, or bombs that enter into
// a chain would feed it without bound. A cluster takes room for its pieces and its blast.
std::int64_t room_for_bombs(const World& world);
std::int32_t room_taken_by(const BombRules& rules, EnemyKind kind);

// These take an index because a cluster's pieces may move the bombs in memory.

// One hit from a shot, or from a blast that `links` kills led to.
void hit_bomb(World& world, std::size_t index, Player player, std::int32_t links = 0);

// A turret shot or a missile destroys even an armoured bomb, and the player is paid extra.
void destroy_baited_bomb(World& world, std::size_t index, Player player, Id enemy);

}  // namespace pd
