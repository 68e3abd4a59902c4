#include "sim/player/score.hpp"

#include <algorithm>
#include <cmath>

#include "sim/player/decoy.hpp"
#include "sim/player/multiplier.hpp"

namespace pd {
namespace {

bool is_catching_up(const World& world) {
  return world.waves.round > 0 && !world.level->endless;
}

std::int64_t pay(World& world, std::int64_t base) {
  if (in_overtime(world)) return 0;
  std::int64_t points = base * world.score.multiplier;
  if (is_catching_up(world)) {
    const std::int64_t missing = clear_score_of(world) - world.score.points;
    points = std::min(points, std::max<std::int64_t>(missing, 0));
  }
  world.score.points += points;
  return points;
}

void reward_risk(World& world, Player player, std::int32_t charge) {
  charge_decoy(world, world.satellites[player], charge);
  if (counts_hits(world) && feats_pay(world)) {
    build_multiplier(world, player, world.level->score.risk_hits);
  }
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

std::int64_t pay_kill(World& world, Player player, Cause cause, std::int64_t base) {
  const std::int64_t points = pay(world, base);
  ++world.score.kills_by[static_cast<std::size_t>(cause)];
  ++world.score.kills;
  ++world.satellites[player].deeds.kills;
  if (!counts_hits(world)) build_multiplier(world, player, 1);
  return points;
}

bool feats_pay(const World& world) {
  return world.tick <= world.waves.end_tick;
}

std::int64_t pay_feat(World& world, std::int64_t base) {
  return feats_pay(world) ? pay(world, base) : 0;
}

std::int64_t chain_bonus(const World& world, std::int32_t links) {
  return std::int64_t{world.level->score.chain} * links;
}

std::int64_t bait_bonus(const World& world) {
  return feats_pay(world) ? world.level->score.bait : 0;
}

void count_graze(World& world, const TurretShot& shot) {
  Satellite& satellite = world.satellites[shot.target];
  const std::int64_t points = pay_feat(world, world.level->score.graze);
  emit(world, satellite,
       {.type = EventType::graze, .id = shot.id, .points = points, .kind = shot.kind});
  ++satellite.deeds.grazes;
  reward_risk(world, shot.target, loadout_of(world, shot.target).decoy.graze);
}

void count_bait(World& world, Player player, Id fire, EnemyKind victim, Vec2 position) {
  emit(world, {EventType::bait, fire, position, 0, 0, victim, player});
  ++world.satellites[player].deeds.baits;
  reward_risk(world, player, loadout_of(world, player).decoy.bait);
}

void count_shot_fired(World& world, Player player) {
  ++world.satellites[player].deeds.shots_fired;
  if (!is_catching_up(world)) ++world.score.shots_fired;
}

void count_shot_hit(World& world, Player player) {
  ++world.satellites[player].deeds.shots_hit;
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
