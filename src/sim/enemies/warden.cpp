// A warden falls at the head of a column of bombs, and keeps its shield, `facing`, toward the
// nearest player. From the side the column's tail shows, and burns like a fuse.

#include <algorithm>
#include <limits>

#include "sim/enemies/bombs.hpp"
#include "sim/world.hpp"

namespace pd {
namespace {

constexpr double column_gap = 12;  // units, between one body and the next

void bring_column(World& world, const Enemy& warden) {
  const Level& level = *world.level;
  const Vec2 up = direction_of(above_planet(level, warden.motion.to));
  const std::int64_t count = std::min<std::int64_t>(level.warden.bombs, room_for_bombs(world));
  double behind = warden.radius + column_gap + level.bomb.radius;
  for (std::int64_t i = 0; i < count; ++i) {
    world.bombs.push_back(make_bomb(level, next_id(world), EnemyKind::bomb,
                                    warden.motion.to + up * behind, warden.speed));
    behind += column_gap + 2 * level.bomb.radius;
  }
}

Player nearest_flying(const World& world, Vec2 point) {
  const auto range = [&](const Satellite& satellite) {
    return satellite.wrecked ? std::numeric_limits<double>::max()
                             : length_squared(satellite.motion.to - point);
  };
  return std::min_element(
             world.satellites.begin(), world.satellites.end(),
             [&](const Satellite& a, const Satellite& b) { return range(a) < range(b); })
      ->player;
}

// Like the guns, it takes a decoy for the satellite.
void turn_shield(const World& world, Enemy& warden) {
  const Player player = nearest_flying(world, warden.motion.to);
  warden.state = WardenState{player};
  const Vec2 wanted = target_path(world, player).position() - warden.motion.to;
  const double off = angle_of({glm::dot(warden.facing, wanted), cross(warden.facing, wanted)});
  const double limit = to_radians(world.level->warden.turn_degrees_per_second) * tick_seconds;
  warden.facing = direction_of(rotated(warden.facing, unit_at(std::clamp(off, -limit, limit))));
}

Vec2 move_warden(const World& world, Enemy& warden) {
  const Vec2 up = direction_of(above_planet(*world.level, warden.motion.to));
  return warden.motion.to - up * (warden.speed * tick_seconds);
}

// The column comes a tick late, when the bombs that entered with the warden have been counted.
void work_warden(World& world, Enemy& warden) {
  if (warden.age_ticks == 1) bring_column(world, warden);
  turn_shield(world, warden);
}

HitEffect effect_on_warden(const World& world, const Enemy& warden, const Hit& hit) {
  const double edge = unit_at(to_radians(world.level->warden.shield_degrees) / 2).x;
  const bool covered = glm::dot(direction_of(hit.from - warden.motion.to), warden.facing) > edge;
  return hit.source == HitSource::shot && covered ? HitEffect::deflected : usual_effect_of(hit);
}

}  // namespace

extern const EnemyBehaviour warden_behaviour{
    .move = move_warden, .act = work_warden, .effect_of = effect_on_warden, .falls = true};

}  // namespace pd
