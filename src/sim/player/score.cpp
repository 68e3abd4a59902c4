#include "sim/player/score.hpp"

#include <algorithm>
#include <cmath>

#include "sim/abilities/ground_abilities.hpp"
#include "sim/abilities/gunners.hpp"
#include "sim/abilities/reactions.hpp"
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

void reward_risk(World& world, Player player, std::int32_t charge, std::int32_t times, bool pays) {
  charge_decoy(world, world.satellites[player], charge * times);
  if (counts_hits(world) && pays)
    build_multiplier(world, player, world.level->score.risk_hits * times);
}

bool steering_pays(const World& world, EnemyKind victim) {
  return feats_pay(world) || info_of(victim).big_game;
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

std::int64_t pay_kill(World& world, const Hit& hit, std::int64_t base) {
  ++world.score.kills;
  ++world.score.kills_by[static_cast<std::size_t>(hit.cause)];
  ++world.satellites[hit.player].deeds.kills;
  if (hit.spoilt) return 0;
  const std::int64_t points = pay(world, base);
  if (!counts_hits(world)) build_multiplier(world, hit.player, 1);
  return points;
}

bool feats_pay(const World& world) {
  return world.tick <= world.waves.end_tick;
}

std::int64_t pay_feat(World& world, std::int64_t base) {
  return feats_pay(world) ? pay(world, base) : 0;
}

std::int64_t worth_of(const World& world, EnemyKind victim, const Hit& hit) {
  const Level& level = *world.level;
  const bool pays = steering_pays(world, victim);
  std::int64_t extra = std::int64_t{level.score.chain} * hit.links;
  if (hit.is_own_fire()) extra = pays ? level.score.bait : 0;
  if (victim == EnemyKind::mote) extra /= level.mote.per_bait;
  const std::int64_t worth = stats_of(level, victim).points + extra;
  if (hit.cause != Cause::enemy_fire || !pays) return worth;
  return std::llround(static_cast<double>(worth) * level.score.steered);
}

void count_graze(World& world, const TurretShot& shot) {
  Satellite& satellite = world.satellites[shot.target];
  const std::int64_t points = pay_feat(world, world.level->score.graze);
  emit(world, satellite,
       {.type = EventType::graze, .id = shot.id, .points = points, .kind = shot.kind});
  ++satellite.deeds.grazes;
  reward_risk(world, shot.target, loadout_of(world, shot.target).decoy.graze, 1, feats_pay(world));
}

void count_bait(World& world, const Hit& fire, EnemyKind victim, Vec2 position) {
  const Level& level = *world.level;
  if (victim == EnemyKind::mote) {
    world.score.motes_baited = (world.score.motes_baited + 1) % level.mote.per_bait;
    if (world.score.motes_baited > 0) return;
  }
  emit(world, {EventType::bait, fire.id, position, 0, 0, victim, fire.player, fire.cause});
  ++world.satellites[fire.player].deeds.baits;
  reward_risk(world, fire.player, loadout_of(world, fire.player).decoy.bait,
              victim == EnemyKind::hulk ? level.hulk.baits : 1, steering_pays(world, victim));
}

void count_shot_fired(World& world, Player player) {
  ++world.satellites[player].deeds.shots_fired;
  if (!is_catching_up(world)) ++world.score.shots_fired;
}

void count_shot_hit(World& world, Player player) {
  ++world.satellites[player].deeds.shots_hit;
  if (!is_catching_up(world)) ++world.score.shots_hit;
}

void reward_hit(World& world, Player player, Vec2 position) {
  if (counts_hits(world)) build_multiplier(world, player, 1);
  load_gunners(world, world.satellites[player]);
  power_ground(world, player);
  trigger(world, Trigger::hit, position, player);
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
