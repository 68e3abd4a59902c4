#pragma once

#include "sim/world.hpp"

namespace pd {

// Each `pay` returns the points that it added, multiplier included.

// For a destroyed enemy.
std::int64_t pay_kill(World& world, const Hit& hit, std::int64_t base);

// Grazes, baits and silenced turrets pay nothing once the wave's time is up, so keeping the last
// bomb alive earns nothing. Hulks and motes always pay: no waiting brings more of them.
bool feats_pay(const World& world);
std::int64_t pay_feat(World& world, std::int64_t base);

// What a kill is worth before the multiplier, with its chain or its bait.
std::int64_t worth_of(const World& world, EnemyKind victim, const Hit& hit);

// The two risks. Each is announced, charges the decoy and may build the multiplier.
void count_graze(World& world, const TurretShot& shot);
void count_bait(World& world, const Hit& fire, EnemyKind victim, Vec2 position);

// Repeated waves are only a way to reach the clear score: their shots leave the accuracy alone.
void count_shot_fired(World& world, Player player);
void count_shot_hit(World& world, Player player);

// The satellite's own hit builds the multiplier, and feeds the abilities that run on hits.
void reward_hit(World& world, Player player, Vec2 position);

void pay_clearing_bonus(World& world);

}  // namespace pd
