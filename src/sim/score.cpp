#include "sim/score.hpp"

#include <algorithm>
#include <cmath>

namespace pd {
namespace {

bool is_catching_up(const World& world) {
  return world.waves.round > 0 && !world.level->endless;
}

std::int64_t pay(World& world, std::int64_t base) {
  std::int64_t points = base * world.score.multiplier;
  if (is_catching_up(world)) {
    const std::int64_t missing = clear_score_of(world) - world.score.points;
    points = std::min(points, std::max<std::int64_t>(missing, 0));
  }
  world.score.points += points;
  return points;
}

void count_toward_multiplier(World& world, Player player) {
  Score& score = world.score;
  const ScoreRules& rules = world.level->score;
  if (score.multiplier >= rules.max_multiplier) return;
  if (++score.kills_toward_next < rules.kills_per_multiplier) return;
  score.kills_toward_next = 0;
  ++score.multiplier;
  emit(world, world.satellites[player],
       {.type = EventType::multiplier_raised, .value = score.multiplier});
}

double par_seconds_of(const World& world) {
  const Level& level = *world.level;
  double seconds = 0;
  for (std::size_t i = world.setup.first_wave; i < level.waves.size(); ++i) {
    seconds += level.waves[i].rest_seconds + level.waves[i].seconds + level.score.par_seconds;
  }
  return seconds;
}

double hull_share(const World& world) {
  double hull = 0;
  double full_hull = 0;
  for (const Satellite& satellite : world.satellites) {
    hull += satellite.hull;
    full_hull += satellite.full_hull;
  }
  return hull / full_hull;
}

Medal medal_for(const ScoreRules& rules, double share) {
  if (share >= rules.gold) return Medal::gold;
  return share >= rules.silver ? Medal::silver : Medal::bronze;
}

}  // namespace

std::int64_t pay_kill(World& world, Player player, std::int64_t base) {
  const std::int64_t points = pay(world, base);
  ++world.score.kills;
  count_toward_multiplier(world, player);
  return points;
}

bool feats_pay(const World& world) {
  return world.tick <= world.waves.end_tick;
}

std::int64_t pay_feat(World& world, std::int64_t base) {
  return feats_pay(world) ? pay(world, base) : 0;
}

void halve_multiplier(World& world, Player player) {
  Score& score = world.score;
  score.kills_toward_next = 0;
  if (score.multiplier == 1) return;
  score.multiplier /= 2;
  emit(world, world.satellites[player],
       {.type = EventType::multiplier_halved, .value = score.multiplier});
}

void count_shot_fired(World& world) {
  if (!is_catching_up(world)) ++world.score.shots_fired;
}

void count_shot_hit(World& world) {
  if (!is_catching_up(world)) ++world.score.shots_hit;
}

double accuracy_of(const Score& score) {
  return score.shots_fired == 0 ? 0 : static_cast<double>(score.shots_hit) / score.shots_fired;
}

void pay_clearing_bonus(World& world) {
  const ScoreRules& rules = world.level->score;
  const double spare_seconds = std::max(0.0, par_seconds_of(world) - to_seconds(world.tick));
  const double health = static_cast<double>(world.planet.health) / world.planet.full_health;
  const double hull = hull_share(world);
  const double accuracy = accuracy_of(world.score);
  world.bonus = {.time = std::llround(spare_seconds * rules.time_bonus),
                 .health = std::llround(health * rules.health_bonus),
                 .hull = std::llround(hull * rules.hull_bonus),
                 .accuracy = std::llround(accuracy * rules.accuracy_bonus),
                 .medal = medal_for(rules, (health + hull + accuracy) / 3)};
  world.score.points += world.bonus.total();
}

}  // namespace pd
