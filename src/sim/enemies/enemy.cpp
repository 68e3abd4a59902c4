#include "sim/enemies/enemy.hpp"

#include "sim/enemies/mote.hpp"
#include "sim/world.hpp"

namespace pd {

const EnemyBehaviour& behaviour_of(EnemyKind kind) {
  return *info_of(kind).behaviour;
}

Event event_for(EventType type, const Enemy& enemy) {
  return {.type = type, .id = enemy.id, .position = enemy.motion.to, .kind = enemy.kind};
}

bool has_room_for(const World& world, EnemyKind kind) {
  if (info_of(kind).is_boss() && world.boss) return false;
  const std::size_t motes = count_motes(world);
  if (kind != EnemyKind::mote) return world.enemies.size() - motes < max_enemies;
  return motes + static_cast<std::size_t>(world.level->mote.flock) <= max_motes;
}

Enemy* add_enemy(World& world, Id id, EnemyKind kind, Vec2 position, double wave_speed) {
  if (!has_room_for(world, kind)) return nullptr;
  reserve_room(world);  // as it enters it may bring others, which must not move it
  const EnemyStats stats = stats_of(*world.level, kind);
  Enemy& enemy = world.enemies.emplace_back(
      Enemy{.id = id,
            .kind = kind,
            .motion = still_at(position),
            .radius = stats.radius,
            .speed = wave_speed * stats.pace,
            .hits_left = stats.hits,
            .full_hits = stats.hits,
            .facing = -direction_of(above_planet(*world.level, position))});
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

Enemy flown_ahead(const World& world, Enemy enemy, std::int32_t ticks) {
  const EnemyBehaviour& behaviour = behaviour_of(enemy.kind);
  const std::int32_t stride = behaviour.moves_by_age ? ticks : 1;
  for (std::int32_t flown = 0; flown < ticks; flown += stride) {
    enemy.age_ticks += stride;
    enemy.motion.move_to(behaviour.move(world, enemy));
  }
  return enemy;
}

void move_enemies(World& world) {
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
  const bool has_only_gun = world.turrets.size() == 1 && world.turrets[0].mount == enemy.id;
  if (has_only_gun && !hit.is_own_fire() && !info_of(enemy.kind).is_boss() &&
      is_protected(world, world.turrets[0]))
    return HitEffect::deflected;
  if (const auto own = behaviour_of(enemy.kind).effect_of) return own(world, enemy, hit);
  return usual_effect_of(hit);
}

HitEffect usual_effect_of(const Hit& hit) {
  return hit.is_own_fire() ? HitEffect::destroys : HitEffect::damages;
}

}  // namespace pd
