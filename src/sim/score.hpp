#pragma once

#include "sim/world.hpp"

namespace pd {

// Each `pay` returns the points that it added, multiplier included.

// For a destroyed enemy. Kills raise the multiplier.
std::int64_t pay_kill(World& world, Player player, std::int64_t base);

// Grazes, baits and silenced turrets pay nothing once the wave's time is up, so keeping the last
// bomb alive earns nothing.
bool feats_pay(const World& world);
std::int64_t pay_feat(World& world, std::int64_t base);

void halve_multiplier(World& world, Player player);

// Repeated waves are only a way to reach the clear score: their shots leave the accuracy alone.
void count_shot_fired(World& world);
void count_shot_hit(World& world);

void pay_clearing_bonus(World& world);

}  // namespace pd
