#include "sim/enemies/hulk.hpp"

#include <algorithm>

#include "sim/enemies/descent.hpp"
#include "sim/player/planet.hpp"

namespace pd {
namespace {

// A hulk that lay across the orbit for long would be a roadblock, so it crosses as a bomb does.
constexpr double plunge_speed = 55;      // units a second; Enemy::speed is this times its pace
constexpr double hanging_gap = 8;        // units, over a satellite that passes under it
constexpr double ring_share = 0.85;      // of a ring's radius: how far off the orbit it first hangs
constexpr double moon_side_share = 0.7;  // of the orbit round a moon: how far beyond the moon

// The heights between which it hangs, and for how long.
struct Hang {
  double top = 0;
  double bottom = 0;
  double seconds = 0;
};

Hang hang_of(const World& world, const Enemy& hulk) {
  const OrbitPath path = satellite_path(world);
  const double seconds = world.level->hulk.hang_seconds * plunge_speed / hulk.speed;
  if (const double moon = path.carrier.radius; moon > 0)
    return {moon + moon_side_share * path.rider.radius, moon - path.rider.radius, seconds};
  const double bottom =
      hulk.descent.track + loadout_of(world, 0).satellite.radius + hulk.radius + hanging_gap;
  return {std::max(hulk.descent.track + ring_share * world.level->shell.burst_radius, bottom),
          bottom, seconds};
}

double hulk_bearing(const World& world, double seconds, double drawn) {
  return descent_bearing(world, seconds, drawn, world.level->hulk.radius);
}

void enter_hulk(World& world, Enemy& hulk) {
  begin_descent(world, hulk, hulk.radius, 0);
  hulk.speed = plunge_speed * descent_pace(world);
}

Vec2 move_hulk(const World& world, Enemy& hulk) {
  const Hang hang = hang_of(world, hulk);
  const double left = approach_seconds + hang.seconds - to_seconds(hulk.age_ticks);
  const double sinking = (hang.top - hang.bottom) / hang.seconds;
  return descent_position(hulk, hang.top + sinking * approach_seconds,
                          hang.bottom + left * (left > 0 ? sinking : hulk.speed));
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

double seconds_to_plunge(const World& world, const Enemy& hulk) {
  return approach_seconds + hang_of(world, hulk).seconds - to_seconds(hulk.age_ticks);
}

double seconds_to_landing(const World& world, const Enemy& hulk) {
  const double drop = hang_of(world, hulk).bottom - world.level->planet.radius - hulk.radius;
  return seconds_to_plunge(world, hulk) + drop / hulk.speed;
}

}  // namespace pd
