#include "sim/combat/damage.hpp"

#include <algorithm>

#include "sim/abilities/reactions.hpp"
#include "sim/combat/blasts.hpp"
#include "sim/enemies/bombs.hpp"
#include "sim/player/score.hpp"

namespace pd {
namespace {

// Takes the hit off a bomb or an enemy, and pays if that was its last. True if it was.
bool wear_down(World& world, auto& victim, const Hit& hit, HitEffect effect, EventType damaged,
               EventType destroyed) {
  if (hit.is_own_fire() && !hit.spoilt) count_bait(world, hit, victim.kind, victim.motion.to);
  victim.hits_left = effect == HitEffect::destroys ? 0 : std::max(victim.hits_left - hit.power, 0);
  if (victim.hits_left > 0) {
    emit(world, {damaged, victim.id, victim.motion.to, victim.hits_left, 0, victim.kind, hit.player,
                 hit.cause});
    return false;
  }
  victim.gone = true;
  count_kill(world, {destroyed, victim.id, victim.motion.to, hit.links, 0, victim.kind}, hit,
             worth_of(world, victim.kind, hit));
  if (hit.spoilt) return true;
  if (hit.links >= links_of_a_chain) trigger(world, Trigger::chain, victim.motion.to, hit.player);
  if (hit.source == HitSource::turret_shot)
    trigger(world, Trigger::bait, victim.motion.to, hit.player);
  if (victim.kind == EnemyKind::hulk) trigger(world, Trigger::hulk, victim.motion.to, hit.player);
  return true;
}

HitEffect strike_bomb(World& world, std::size_t index, const Hit& hit) {
  const HitEffect effect = usual_effect_of(hit);
  if (wear_down(world, world.bombs[index], hit, effect, EventType::bomb_damaged,
                EventType::bomb_destroyed)) {
    const Bomb bomb = world.bombs[index];
    const Id blast = set_off_blast(world, bomb.motion.to, hit);
    if (bomb.kind == EnemyKind::cluster) split_cluster(world, bomb, blast);
  }
  return effect;
}

HitEffect strike_missile(World& world, Missile& missile, const Hit& hit) {
  missile.gone = true;
  count_kill(world, event_for(EventType::missile_destroyed, missile), hit,
             stats_of(*world.level, EnemyKind::missile).points);
  return HitEffect::destroys;
}

HitEffect deflect(World& world, Id id, EnemyKind kind, Vec2 centre, double radius, const Hit& hit) {
  const Vec2 point = centre + direction_of(hit.from - centre) * radius;
  emit(world, {EventType::enemy_deflected, id, point, 0, 0, kind, hit.player});
  return HitEffect::deflected;
}

HitEffect strike_turret(World& world, std::size_t index, const Hit& hit) {
  const Turret& turret = world.turrets[index];
  if (is_protected(world, turret))
    return deflect(world, turret.id, turret.kind, turret.position, rules_of(world, turret).radius,
                   hit);
  damage_turret(world, index, hit.player);
  return HitEffect::damages;
}

HitEffect strike_enemy(World& world, Enemy& enemy, const Hit& hit) {
  const HitEffect effect = effect_of(world, enemy, hit);
  if (effect == HitEffect::passes) return effect;
  if (effect == HitEffect::deflected)
    return deflect(world, enemy.id, enemy.kind, enemy.motion.to, enemy.radius, hit);
  if (is_boss_part(world, enemy)) world.boss->progress_tick = world.tick;
  if (wear_down(world, enemy, hit, effect, EventType::enemy_damaged, EventType::enemy_destroyed)) {
    const EnemyBehaviour& behaviour = behaviour_of(enemy.kind);
    if ((behaviour.falls || behaviour.explodes) && room_for_bombs(world) > 0)
      set_off_blast(world, enemy.motion.to, hit,
                    behaviour.blast_radius != nullptr ? behaviour.blast_radius(world) : 0);
    if (behaviour.destroyed != nullptr) behaviour.destroyed(world, enemy);
  }
  return effect;
}

}  // namespace

HitEffect strike(World& world, ObjectKind victim, std::size_t index, const Hit& hit) {
  switch (victim) {
    case ObjectKind::bomb:
      return strike_bomb(world, index, hit);
    case ObjectKind::missile:
      return strike_missile(world, world.missiles[index], hit);
    case ObjectKind::enemy:
      return strike_enemy(world, world.enemies[index], hit);
    case ObjectKind::turret:
      return strike_turret(world, index, hit);
    default:
      return HitEffect::passes;
  }
}

std::int32_t strike_within(World& world, double reach, const Hit& hit, Id spared) {
  const std::int32_t kills = world.score.kills;
  const auto sweep = [&](ObjectKind victim, const auto& list, auto radius_of) {
    for (std::size_t i = 0, count = list.size(); i < count; ++i) {
      if (!list[i].gone && list[i].id != spared &&
          glm::distance(list[i].motion.to, hit.from) < reach + radius_of(list[i]))
        strike(world, victim, i, hit);
    }
  };
  const auto own_radius = [](const auto& victim) { return victim.radius; };
  sweep(ObjectKind::enemy, world.enemies, own_radius);
  sweep(ObjectKind::bomb, world.bombs, own_radius);
  sweep(ObjectKind::missile, world.missiles,
        [&](const Missile&) { return world.level->missile.radius; });
  return world.score.kills - kills;
}

void count_burst(World& world, const Hit& hit, std::int32_t taken) {
  if (hit.spoilt) return;
  world.score.best_burst = std::max(world.score.best_burst, taken);
  trigger(world, Trigger::burst, hit.from, hit.player);
}

void count_kill(World& world, Event death, const Hit& hit, std::int64_t points) {
  death.points = pay_kill(world, hit, points);
  death.player = hit.player;
  death.cause = hit.cause;
  emit(world, death);
}

}  // namespace pd
