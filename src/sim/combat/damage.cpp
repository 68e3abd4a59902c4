#include "sim/combat/damage.hpp"

#include "sim/combat/blasts.hpp"
#include "sim/enemies/bombs.hpp"
#include "sim/player/score.hpp"

namespace pd {
namespace {

// Takes the hit off a bomb or an enemy, and pays if that was its last. True if it was.
bool wear_down(World& world, auto& victim, const Hit& hit, HitEffect effect, EventType damaged,
               EventType destroyed) {
  if (hit.is_own_fire()) count_bait(world, hit.player, hit.id, victim.kind, victim.motion.to);
  victim.hits_left = effect == HitEffect::destroys ? 0 : victim.hits_left - 1;
  if (victim.hits_left > 0) {
    emit(world, {damaged, victim.id, victim.motion.to, victim.hits_left, 0, victim.kind, hit.player,
                 hit.cause});
    return false;
  }
  victim.gone = true;
  const std::int64_t extra = hit.is_own_fire() ? bait_bonus(world) : chain_bonus(world, hit.links);
  count_kill(world, {destroyed, victim.id, victim.motion.to, hit.links, 0, victim.kind}, hit,
             stats_of(*world.level, victim.kind).points + extra);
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

HitEffect strike_enemy(World& world, Enemy& enemy, const Hit& hit) {
  const HitEffect effect = effect_of(world, enemy, hit);
  if (effect == HitEffect::passes) return effect;
  if (effect == HitEffect::deflected) {
    const Vec2 point = enemy.motion.to + direction_of(hit.from - enemy.motion.to) * enemy.radius;
    emit(world, {EventType::enemy_deflected, enemy.id, point, 0, 0, enemy.kind, hit.player});
    return effect;
  }
  if (is_boss_part(world, enemy)) world.boss->progress_tick = world.tick;
  if (wear_down(world, enemy, hit, effect, EventType::enemy_damaged, EventType::enemy_destroyed)) {
    const EnemyBehaviour& behaviour = behaviour_of(enemy.kind);
    if ((behaviour.falls || behaviour.explodes) && room_for_bombs(world) > 0)
      set_off_blast(world, enemy.motion.to, hit);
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
      damage_turret(world, index, hit.player);
      return HitEffect::damages;
    default:
      return HitEffect::passes;
  }
}

void count_kill(World& world, Event death, const Hit& hit, std::int64_t points) {
  death.points = pay_kill(world, hit.player, hit.cause, points);
  death.player = hit.player;
  death.cause = hit.cause;
  emit(world, death);
}

}  // namespace pd
