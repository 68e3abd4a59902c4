#include "sim/enemies/hulk.hpp"

#include "sim/enemies/descent.hpp"
#include "sim/player/planet.hpp"

namespace pd {
namespace {

double hulk_bearing(const World& world, double seconds, double drawn) {
  return descent_bearing(world, seconds, drawn, world.level->hulk.radius);
}

void enter_hulk(World& world, Enemy& hulk) {
  begin_descent(world, hulk, hulk.radius, world.level->hulk.speed, 0);
}

Vec2 move_hulk(const World& world, Enemy& hulk) {
  return descent_position(world, hulk);
}

// Only a trial of its chances makes one harmless, to follow it all the way down.
HitEffect effect_on_hulk(const World& /*world*/, const Enemy& hulk, const Hit& hit) {
  return hulk.harmless ? HitEffect::passes : usual_effect_of(hit);
}

void land_hulk(World& world, const Enemy& hulk) {
  if (!hulk.harmless)
    hurt_planet(world, hulk.id, hulk.kind, hulk.motion.to, world.level->hulk.damage);
}

}  // namespace

extern const EnemyBehaviour hulk_behaviour{
    .enter = enter_hulk,
    .move = move_hulk,
    .effect_of = effect_on_hulk,
    .land = land_hulk,
    .blast_radius = [](const World& world) { return world.level->hulk.blast_radius; },
    .bearing = hulk_bearing,
    .entry_share = 0.05,
    .explodes = true,
    .moves_by_age = true};

const Enemy* pressing_hulk(const World& world) {
  const Enemy* pressing = nullptr;
  for (const Enemy& enemy : world.enemies) {
    if (enemy.kind != EnemyKind::hulk || enemy.gone) continue;
    if (pressing == nullptr ||
        seconds_to_landing(world, enemy) < seconds_to_landing(world, *pressing))
      pressing = &enemy;
  }
  return pressing;
}

double seconds_to_landing(const World& world, const Enemy& enemy) {
  return (glm::length(enemy.motion.to) - world.level->planet.radius - enemy.radius) / enemy.speed;
}

}  // namespace pd
