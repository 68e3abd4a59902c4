#pragma once

// What abilities aim at: any bomb, missile or enemy that a shot would harm, seen alike.

#include <limits>
#include <optional>

#include "sim/combat/contact.hpp"

namespace pd {

struct Target {
  ObjectKind thing = ObjectKind::nothing;
  std::size_t index = 0;  // in the thing's list, until the end of this phase
  Id id = 0;
  Motion motion;
  double radius = 0;

  Vec2 position() const { return motion.to; }
  Vec2 velocity() const { return (motion.to - motion.from) / tick_seconds; }
};

// Whether a shot from there would do harm, and not glance off a shield.
bool is_open_to(const World& world, const Enemy& enemy, Vec2 from);

void for_each_target_but_bombs(const World& world, Vec2 from, auto visit) {
  for (std::size_t i = 0; i < world.missiles.size(); ++i) {
    const Missile& missile = world.missiles[i];
    if (missile.gone || is_in_tow(world, missile)) continue;
    visit(Target{ObjectKind::missile, i, missile.id, missile.motion, world.level->missile.radius});
  }
  for (std::size_t i = 0; i < world.enemies.size(); ++i) {
    const Enemy& enemy = world.enemies[i];
    if (is_open_to(world, enemy, from))
      visit(Target{ObjectKind::enemy, i, enemy.id, enemy.motion, enemy.radius});
  }
}

void visit_bomb(const World& world, std::size_t index, auto& visit) {
  const Bomb& bomb = world.bombs[index];
  if (!bomb.gone) visit(Target{ObjectKind::bomb, index, bomb.id, bomb.motion, bomb.radius});
}

void for_each_target(const World& world, Vec2 from, auto visit) {
  for (std::size_t i = 0; i < world.bombs.size(); ++i) visit_bomb(world, i, visit);
  for_each_target_but_bombs(world, from, visit);
}

// What a `cost` returns for a target that will not do.
inline constexpr double no_target = std::numeric_limits<double>::max();

std::optional<Target> cheapest_target(const World& world, Vec2 from, auto cost) {
  std::optional<Target> best;
  double least = no_target;
  for_each_target(world, from, [&](const Target& target) {
    const double own = cost(target);
    if (own >= least) return;
    least = own;
    best = target;
  });
  return best;
}

// The nearest to landing of those that are `wanted`, which is asked as seldom as may be.
std::optional<Target> lowest_target(const World& world, Vec2 from, auto wanted) {
  double lowest = no_target;
  return cheapest_target(world, from, [&](const Target& target) {
    const double height = length_squared(above_planet(*world.level, target.position()));
    if (height >= lowest || !wanted(target)) return no_target;
    return lowest = height;
  });
}

// One that is within `reach` of a moving point and is `wanted`. Only during the collisions, since
// it uses their grid.
std::optional<Target> target_near(const World& world, const Motion& motion, double reach,
                                  auto wanted) {
  std::optional<Target> found;
  const auto visit = [&](const Target& target) {
    if (!found && first_contact(motion, target.motion, reach + target.radius) && wanted(target))
      found = target;
  };
  world.grid.for_each_near(motion, reach, [&](std::size_t i) { visit_bomb(world, i, visit); });
  for_each_target_but_bombs(world, motion.to, visit);
  return found;
}

// Also finds turrets and shielded enemies.
std::optional<Target> find_target(const World& world, Id id);

// Whether a shot is already on its way to it.
bool is_taken(const World& world, Id id);

// Whether no planet, moon or rock lies between.
bool is_in_sight(const World& world, Player shooter, Vec2 from, Vec2 to);

// Where a shot that leaves now meets it, if nothing is in the way.
std::optional<Vec2> lead_on(const World& world, Player shooter, const Target& target, Vec2 from);

// One hit, which counts as a link in a chain.
void strike_target(World& world, const Target& target, Vec2 from, Player player, Cause cause);

}  // namespace pd
