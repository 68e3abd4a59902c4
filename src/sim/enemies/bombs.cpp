#include "sim/enemies/bombs.hpp"

#include <algorithm>

#include "sim/abilities/ground_abilities.hpp"
#include "sim/player/score.hpp"

namespace pd {
namespace {

void start_falling(Bomb& bomb) {
  bomb.velocity = -direction_of(bomb.motion.to) * bomb.speed;
}

// The first piece is thrown straight away from the planet, the others evenly round from it.
void split(World& world, const Bomb& cluster, Id blast) {
  const BombRules& rules = world.level->bomb;
  const std::int32_t ticks = to_ticks(rules.blast_seconds);
  const Vec2 throw_out = direction_of(cluster.motion.to) * (rules.piece_spread / to_seconds(ticks));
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

void destroy(World& world, std::size_t index, Player player, std::int32_t links,
             std::int64_t extra) {
  world.bombs[index].gone = true;
  const Bomb bomb = world.bombs[index];
  const std::int64_t points =
      pay_kill(world, player, stats_of(*world.level, bomb.kind).points + extra);
  emit(world,
       {EventType::bomb_destroyed, bomb.id, bomb.motion.to, links, points, bomb.kind, player});
  const Id blast = set_off_blast(world, bomb.motion.to, player, links);
  if (bomb.kind == EnemyKind::cluster) split(world, bomb, blast);
}

}  // namespace

Bomb make_bomb(const Level& level, Id id, EnemyKind kind, Vec2 position, double wave_speed) {
  const EnemyStats stats = stats_of(level, kind);
  Bomb bomb{.id = id,
            .kind = kind,
            .motion = still_at(position),
            .speed = wave_speed * stats.pace,
            .radius = stats.radius,
            .hits_left = stats.hits};
  start_falling(bomb);
  return bomb;
}

void move_bombs(World& world) {
  for (Bomb& bomb : world.bombs) {
    bomb.motion.move_to(bomb.motion.to + bomb.velocity * tick_seconds);
    if (bomb.thrown_ticks > 0 && --bomb.thrown_ticks == 0) start_falling(bomb);
  }
}

Id set_off_blast(World& world, Vec2 centre, Player owner, std::int32_t links) {
  world.score.longest_chain = std::max(world.score.longest_chain, links + 1);
  harvest_chain(world, owner, links);
  world.blasts.push_back(
      {.id = next_id(world), .centre = centre, .links = links + 1, .owner = owner});
  return world.last_id;
}

void grow_blasts(World& world) {
  const BombRules& rules = world.level->bomb;
  const std::int32_t lifetime = to_ticks(rules.blast_seconds);
  const auto is_spent = [&](const Blast& blast) { return blast.age_ticks >= lifetime; };
  // The oldest are first. The rest move up as they grow, and those of one age share a division.
  auto kept = world.blasts.begin();
  std::int32_t age_ticks = 0;
  double share = 0;
  for (auto at = std::find_if_not(kept, world.blasts.end(), is_spent); at != world.blasts.end();
       ++at) {
    Blast& blast = *kept++ = *at;
    if (++blast.age_ticks != age_ticks) {
      // Quick at first and then slowing, so that a chain ripples outward.
      age_ticks = blast.age_ticks;
      const double left = 1 - static_cast<double>(age_ticks) / lifetime;
      share = 1 - left * left;
    }
    blast.radius = (blast.reach > 0 ? blast.reach : rules.blast_radius) * share;
  }
  world.blasts.erase(kept, world.blasts.end());
}

std::int32_t room_taken_by(const BombRules& rules, EnemyKind kind) {
  return kind == EnemyKind::cluster ? rules.cluster_pieces + 1 : 1;
}

std::int64_t room_for_bombs(const World& world) {
  auto room = static_cast<std::int64_t>(max_bombs) - std::ssize(world.blasts);
  for (const Bomb& bomb : world.bombs) room -= room_taken_by(world.level->bomb, bomb.kind);
  return room;
}

void hit_bomb(World& world, std::size_t index, Player player, std::int32_t links) {
  Bomb& bomb = world.bombs[index];
  if (--bomb.hits_left > 0) {
    emit(world,
         {EventType::bomb_damaged, bomb.id, bomb.motion.to, bomb.hits_left, 0, bomb.kind, player});
  } else {
    destroy(world, index, player, links, chain_bonus(world, links));
  }
}

void destroy_baited_bomb(World& world, std::size_t index, Player player, Id enemy) {
  const Bomb& bomb = world.bombs[index];
  count_bait(world, player, enemy, bomb.kind, bomb.motion.to);
  destroy(world, index, player, 0, bait_bonus(world));
}

}  // namespace pd
