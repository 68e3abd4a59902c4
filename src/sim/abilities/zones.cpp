#include "sim/abilities/zones.hpp"

#include <algorithm>

#include "sim/combat/blasts.hpp"
#include "sim/combat/damage.hpp"
#include "sim/combat/target.hpp"
#include "sim/foresight/catches.hpp"

namespace pd {
namespace {

// A zone looks for victims only so often, which bounds the work in a crowd.
constexpr std::int32_t touch_ticks = 3;
constexpr std::int32_t pull_ticks = 8;
constexpr std::int32_t burn_ticks = 24;

constexpr double frost_pace = 0.45;
constexpr double pull_speed = 280;
constexpr double pull_clearance = 30;  // from any body, so that no well helps a bomb to land
constexpr double orbiter_speed = 620;
constexpr double scrap_speed = -170;

// Whatever lingers would strip a boss's core by itself.
bool is_core(const World& world, const Target& target) {
  return target.thing == ObjectKind::enemy && world.enemies[target.index].kind == EnemyKind::core;
}

void touch(World& world, Zone& zone) {
  const auto target = target_near(world, zone.motion, zone.radius,
                                  [&](const Target& other) { return !is_core(world, other); });
  if (!target) return;
  strike_target(world, *target, zone.motion.to, zone.owner, zone.cause);
  if (--zone.hits_left == 0) zone.ticks_left = 0;
}

void for_each_bomb_in(World& world, const Zone& zone, auto visit) {
  world.grid.for_each_near(still_at(zone.motion.to), zone.radius, [&](std::size_t index) {
    const Bomb& bomb = world.bombs[index];
    const double reach = zone.radius + bomb.radius;
    if (!bomb.gone && length_squared(bomb.motion.to - zone.motion.to) < reach * reach) visit(index);
  });
}

void burn_enemies(World& world, const Motion& line, double reach, const Hit& hit, bool cores) {
  for (std::size_t i = 0, count = world.enemies.size(); i < count; ++i) {
    const Enemy& enemy = world.enemies[i];
    if (!first_contact(line, still_at(enemy.motion.to), reach + enemy.radius) ||
        (enemy.kind == EnemyKind::core && !cores))
      continue;
    if (enemy.kind == EnemyKind::mote || is_open_to(world, enemy, hit.from))
      strike(world, ObjectKind::enemy, i, hit);
  }
}

void burn(World& world, const Zone& zone) {
  const Hit hit{HitSource::shot, zone.id, zone.motion.to, zone.owner, 1, zone.cause};
  for_each_bomb_in(world, zone, [&](std::size_t i) { strike(world, ObjectKind::bomb, i, hit); });
  burn_enemies(world, still_at(zone.motion.to), zone.radius, hit, false);
}

// Frost and wells leave alone what a shell has lit, so that its promise holds.
void chill(World& world, const Zone& zone) {
  for_each_bomb_in(world, zone, [&](std::size_t index) {
    Bomb& bomb = world.bombs[index];
    if (bomb.chilled || is_lit(world, bomb)) return;
    bomb.chilled = bomb.tamed = true;
    bomb.hits_left = 1;
    bomb.speed *= frost_pace;
    bomb.velocity *= frost_pace;
  });
}

// The velocity at which a well draws in something at `point`, if it can.
std::optional<Vec2> pull_on(const World& world, const Zone& well, Vec2 point, double radius) {
  if (against_bodies(world, {point, well.motion.to}, radius + pull_clearance).is_on_body())
    return std::nullopt;
  const Vec2 offset = well.motion.to - point;
  return direction_of(offset) * std::min(pull_speed, glm::length(offset) / to_seconds(pull_ticks));
}

void pull_in_bombs(World& world, const Zone& well) {
  for_each_bomb_in(world, well, [&](std::size_t index) {
    Bomb& bomb = world.bombs[index];
    const std::optional<Vec2> pull = pull_on(world, well, bomb.motion.to, bomb.radius);
    if (!pull || is_lit(world, bomb)) return;
    bomb.velocity = *pull;
    bomb.thrown_ticks = pull_ticks;
    bomb.tamed = true;
  });
}

void pull_in_motes(World& world, const Zone& well) {
  for (Enemy& mote : world.enemies) {
    if (mote.kind != EnemyKind::mote ||
        length_squared(mote.motion.to - well.motion.to) > well.radius * well.radius)
      continue;
    const std::optional<Vec2> pull = pull_on(world, well, mote.motion.to, mote.radius);
    if (pull && !is_lit(world, mote)) mote.descent.drag += *pull * tick_seconds;
  }
}

void circle(Zone& zone, double speed) {
  const Vec2 offset = zone.motion.to - zone.origin;
  const double turn = speed * tick_seconds / glm::length(offset);
  zone.motion.move_to(zone.origin + rotated(offset, unit_at(turn)));
}

void work_zone(World& world, Zone& zone) {
  const std::int32_t age = zone.full_ticks - zone.ticks_left--;
  switch (zone.kind) {
    case Response::orbiters:
    case Response::scrap:
      circle(zone, zone.kind == Response::scrap ? scrap_speed : orbiter_speed);
      [[fallthrough]];
    case Response::mines:
      if (age % touch_ticks == 0) touch(world, zone);
      break;
    case Response::fire:
      if (age % burn_ticks == 0) burn(world, zone);
      break;
    case Response::frost:
      if (age % burn_ticks == 0) chill(world, zone);
      break;
    case Response::well:
      if (age % pull_ticks == 0) pull_in_bombs(world, zone);
      pull_in_motes(world, zone);
      break;
    default:
      break;
  }
  if (zone.ticks_left == 0 && zone.blast_radius > 0)
    set_off_burst(world, zone.motion.to, zone.blast_radius, zone.owner, zone.cause);
}

}  // namespace

void work_zones(World& world) {
  std::vector<Zone>& zones = world.abilities.zones;
  for (Zone& zone : zones) work_zone(world, zone);
  std::erase_if(zones, [](const Zone& zone) { return zone.ticks_left == 0; });
}

void burn_along(World& world, const Motion& line, double reach, Player owner, Cause cause) {
  const Hit hit{HitSource::shot, 0, line.from, owner, 1, cause};
  for (std::size_t i = 0, count = world.bombs.size(); i < count; ++i) {
    const Bomb& bomb = world.bombs[i];
    if (!bomb.gone && first_contact(line, still_at(bomb.motion.to), reach + bomb.radius))
      strike(world, ObjectKind::bomb, i, hit);
  }
  burn_enemies(world, line, reach, hit, true);
}

}  // namespace pd
