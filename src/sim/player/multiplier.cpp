#include "sim/player/multiplier.hpp"

#include <algorithm>

namespace pd {
namespace {

std::int32_t needed_for_step(const World& world) {
  const ScoreRules& rules = world.level->score;
  return counts_hits(world) ? rules.hits_per_multiplier : rules.kills_per_multiplier;
}

void change_multiplier(World& world, Player player, EventType type, std::int32_t multiplier) {
  world.score.multiplier = multiplier;
  emit(world, world.satellites[player], {.type = type, .value = multiplier});
}

void drop_multiplier(World& world, Player player) {
  if (world.score.multiplier == 1) return;
  change_multiplier(world, player, EventType::multiplier_dropped, world.score.multiplier - 1);
}

bool has_something_to_shoot(const World& world) {
  const auto is_target = [](const Enemy& enemy) { return info_of(enemy.kind).shoot; };
  return !world.bombs.empty() || std::any_of(world.enemies.begin(), world.enemies.end(), is_target);
}

}  // namespace

bool counts_hits(const World& world) {
  return world.level->score.hits_per_multiplier > 0;
}

double multiplier_progress(const World& world) {
  return static_cast<double>(world.score.toward_next) / needed_for_step(world);
}

void build_multiplier(World& world, Player player, std::int32_t amount) {
  Score& score = world.score;
  score.misses_in_a_row = 0;
  score.idle_ticks = 0;
  for (; amount > 0 && score.multiplier < world.level->score.max_multiplier; --amount) {
    if (++score.toward_next < needed_for_step(world)) continue;
    score.toward_next = 0;
    change_multiplier(world, player, EventType::multiplier_raised, score.multiplier + 1);
  }
}

void count_miss(World& world, Player player) {
  Score& score = world.score;
  if (counts_hits(world)) score.toward_next = 0;
  const std::int32_t allowed = world.level->score.misses_per_drop;
  if (allowed == 0 || ++score.misses_in_a_row < allowed) return;
  score.misses_in_a_row = 0;
  drop_multiplier(world, player);
}

void halve_multiplier(World& world, Player player) {
  world.score.toward_next = 0;
  if (world.score.multiplier == 1) return;
  change_multiplier(world, player, EventType::multiplier_halved, world.score.multiplier / 2);
}

void decay_multiplier(World& world) {
  const std::int32_t ticks = to_ticks(world.level->score.decay_seconds);
  if (ticks == 0 || !has_something_to_shoot(world) || ++world.score.idle_ticks < ticks) return;
  world.score.idle_ticks = 0;
  drop_multiplier(world, 0);
}

}  // namespace pd
