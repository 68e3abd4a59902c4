#include "sim/enemies/bombs.hpp"

namespace pd {
namespace {

void start_falling(const Level& level, Bomb& bomb) {
  bomb.velocity = -direction_of(above_planet(level, bomb.motion.to)) * bomb.speed;
}

}  // namespace

// The first piece is thrown straight away from the planet, the others evenly round from it.
void split_cluster(World& world, const Bomb& cluster, Id blast) {
  const BombRules& rules = world.level->bomb;
  const std::int32_t ticks = to_ticks(rules.blast_seconds);
  const Vec2 up = direction_of(above_planet(*world.level, cluster.motion.to));
  const Vec2 throw_out = up * (rules.piece_spread / to_seconds(ticks));
  for (std::int32_t i = 0; i < rules.cluster_pieces; ++i) {
    world.bombs.push_back(
        {.id = next_id(world),
         .kind = EnemyKind::piece,
         .motion = still_at(cluster.motion.to),
         .velocity = rotated(throw_out, unit_at(full_turn * i / rules.cluster_pieces)),
         .speed = cluster.speed,
         .radius = rules.piece_radius,
         .thrown_ticks = ticks,
         .last_blast = blast,
         .past_shield = cluster.past_shield});
  }
  emit(world, {EventType::cluster_split, cluster.id, cluster.motion.to, rules.cluster_pieces, 0,
               cluster.kind});
}

Bomb make_bomb(const Level& level, Id id, EnemyKind kind, Vec2 position, double wave_speed) {
  const EnemyStats stats = stats_of(level, kind);
  Bomb bomb{.id = id,
            .kind = kind,
            .motion = still_at(position),
            .speed = wave_speed * stats.pace,
            .radius = stats.radius,
            .hits_left = stats.hits};
  start_falling(level, bomb);
  return bomb;
}

void move_bombs(World& world) {
  for (Bomb& bomb : world.bombs) {
    bomb.motion.move_to(bomb.motion.to + bomb.velocity * tick_seconds);
    if (bomb.thrown_ticks > 0 && --bomb.thrown_ticks == 0) start_falling(*world.level, bomb);
  }
}

std::int32_t room_taken_by(const BombRules& rules, EnemyKind kind) {
  return kind == EnemyKind::cluster ? rules.cluster_pieces + 1 : 1;
}

std::int64_t room_for_bombs(const World& world) {
  auto room = static_cast<std::int64_t>(max_bombs) - std::ssize(world.blasts);
  for (const Bomb& bomb : world.bombs) room -= room_taken_by(world.level->bomb, bomb.kind);
  return room;
}

}  // namespace pd
