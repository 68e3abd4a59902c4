#include "sim/enemies/enemy.hpp"

#include "sim/enemies/bombs.hpp"
#include "sim/player/score.hpp"
#include "sim/world.hpp"

namespace pd {
namespace {

bool is_own_fire(const Hit& hit) {
  return hit.source == HitSource::turret_shot || hit.source == HitSource::missile;
}

void destroy_enemy(World& world, Enemy& enemy, const Hit& hit) {
  const EnemyBehaviour& behaviour = behaviour_of(enemy.kind);
  enemy.gone = true;
  const std::int64_t extra = is_own_fire(hit) ? bait_bonus(world) : chain_bonus(world, hit.links);
  Event event = event_for(EventType::enemy_destroyed, enemy);
  event.value = hit.links;
  event.points = pay_kill(world, hit.player, stats_of(*world.level, enemy.kind).points + extra);
  event.player = hit.player;
  emit(world, event);
  if ((behaviour.falls || behaviour.explodes) && room_for_bombs(world) > 0) {
    set_off_blast(world, enemy.motion.to, hit.player, hit.links);
  }
  if (behaviour.destroyed != nullptr) behaviour.destroyed(world, enemy);
}

}  // namespace

const EnemyBehaviour& behaviour_of(EnemyKind kind) {
  return *info_of(kind).behaviour;
}

Event event_for(EventType type, const Enemy& enemy) {
  return {.type = type, .id = enemy.id, .position = enemy.motion.to, .kind = enemy.kind};
}

Enemy* add_enemy(World& world, Id id, EnemyKind kind, Vec2 position, double wave_speed) {
  if (world.enemies.size() >= max_enemies || (info_of(kind).boss && world.boss)) return nullptr;
  const EnemyStats stats = stats_of(*world.level, kind);
  Enemy& enemy = world.enemies.emplace_back(Enemy{.id = id,
                                                  .kind = kind,
                                                  .motion = still_at(position),
                                                  .radius = stats.radius,
                                                  .speed = wave_speed * stats.pace,
                                                  .hits_left = stats.hits,
                                                  .full_hits = stats.hits,
                                                  .facing = -direction_of(position)});
  if (const auto enter = behaviour_of(kind).enter) enter(world, enemy);
  emit(world, event_for(EventType::enemy_entered, enemy));
  return &enemy;
}

const Enemy* find_enemy(const World& world, Id id) {
  for (const Enemy& enemy : world.enemies) {
    if (enemy.id == id && !enemy.gone) return &enemy;
  }
  return nullptr;
}

void move_enemies(World& world) {
  world.enemies.reserve(max_enemies);  // a copied world has lost its spare room
  for (Enemy& enemy : world.enemies) {
    ++enemy.age_ticks;
    enemy.motion.move_to(behaviour_of(enemy.kind).move(world, enemy));
    enemy.velocity = (enemy.motion.to - enemy.motion.from) / tick_seconds;
  }
}

// Those that an enemy adds here first act in the next tick.
void work_enemies(World& world) {
  const std::size_t count = world.enemies.size();
  for (std::size_t i = 0; i < count; ++i) {
    Enemy& enemy = world.enemies[i];
    const auto act = behaviour_of(enemy.kind).act;
    if (act != nullptr && !enemy.gone) act(world, enemy);
  }
}

HitEffect effect_of(const World& world, const Enemy& enemy, const Hit& hit) {
  if (enemy.gone) return HitEffect::passes;
  if (const auto own = behaviour_of(enemy.kind).effect_of) return own(world, enemy, hit);
  return usual_effect_of(hit);
}

HitEffect usual_effect_of(const Hit& hit) {
  return is_own_fire(hit) ? HitEffect::destroys : HitEffect::damages;
}

HitEffect strike(World& world, Enemy& enemy, const Hit& hit) {
  const HitEffect effect = effect_of(world, enemy, hit);
  if (effect == HitEffect::passes) return effect;
  if (effect == HitEffect::deflected) {
    const Vec2 point = enemy.motion.to + direction_of(hit.from - enemy.motion.to) * enemy.radius;
    emit(world, {EventType::enemy_deflected, enemy.id, point, 0, 0, enemy.kind, hit.player});
    return effect;
  }
  if (is_own_fire(hit)) count_bait(world, hit.player, hit.id, enemy.kind, enemy.motion.to);
  enemy.hits_left = effect == HitEffect::destroys ? 0 : enemy.hits_left - 1;
  if (enemy.hits_left > 0) {
    emit(world, {EventType::enemy_damaged, enemy.id, enemy.motion.to, enemy.hits_left, 0,
                 enemy.kind, hit.player});
  } else {
    destroy_enemy(world, enemy, hit);
  }
  return effect;
}

}  // namespace pd
