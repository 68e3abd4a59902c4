#include "pilot/steering.hpp"

#include <algorithm>

#include "sim/enemies/hulk.hpp"
#include "sim/foresight/catches.hpp"

namespace pd {
namespace {

// What a catch is worth, in bombs.
constexpr double hulk_worth = 8;
constexpr double pressing_hulk_worth = 14;
constexpr double mote_worth = 0.25;
constexpr double least_worth = 1.5;           // for which it gives up the throttle
constexpr double throw_notice_seconds = 1.3;  // past the delay

// Other things being equal, it holds its throttle, and would rather change once than twice.
constexpr double change_discount = 0.9;
constexpr double second_change_discount = 0.8;
constexpr double edge_discount = 0.25;  // of a catch on the ring itself, against one at its centre

double worth_of(const World& world, const Mark& mark, Id mount) {
  const Enemy* pressing = pressing_hulk(world);
  double worth = 0;
  for_each_catch(world, mark, mount, [&](const Catch& caught) {
    double own = info_of(caught.kind).big_game ? hulk_worth : 1;
    if (caught.kind == EnemyKind::mote) own = mote_worth;
    if (caught.kind == EnemyKind::hulk)
      own = caught.id == pressing->id ? pressing_hulk_worth : hulk_worth;
    const double off = glm::distance(caught.position, mark.point) / (mark.radius + caught.radius);
    worth += own * (1 - edge_discount * off);
  });
  return worth;
}

const Turret* next_to_fire(const Outlook& outlook) {
  const Turret* next = nullptr;
  for (const Turret& gun : outlook.world.turrets) {
    if (!gun.countdown || gun.target != outlook.player ||
        to_seconds(gun.countdown->ticks_left) <= outlook.delay)
      continue;
    if (next == nullptr || gun.countdown->ticks_left < next->countdown->ticks_left) next = &gun;
  }
  return next;
}

}  // namespace

// The screen shows the mark for the throttle that it holds. Any other it must guess, and is out by
// its usual error.
Tactic steer_shell(const Outlook& outlook) {
  const World& world = outlook.world;
  const Turret* gun = next_to_fire(outlook);
  if (gun == nullptr) return {};
  const double wait = to_seconds(gun->countdown->ticks_left) - outlook.delay;
  const double error =
      outlook.eye.error_at(static_cast<std::uint64_t>(world.tick + gun->countdown->ticks_left));

  Tactic best;
  double best_worth = least_worth;
  const auto consider = [&](Throttle first, OrbitPath at_firing, double discount) {
    if (discount < 1 || !outlook.steady) at_firing.rider.angle += error;
    const double worth = discount * worth_of(world, mark_of(world, *gun, at_firing), gun->mount);
    if (worth <= best_worth) return;
    best = {.throttle = first};
    best_worth = worth;
  };
  for (const Throttle first : all_throttles) {
    const double discount = first == outlook.throttle ? 1 : change_discount;
    consider(first, outlook.path_on(first).after(wait), discount);
    for (const Throttle next : all_throttles) {
      if (next != first && wait > 2 * outlook.delay)
        consider(first, outlook.path_on(first, wait / 2, next).after(wait / 2),
                 discount * second_change_discount);
    }
  }
  return best;
}

Tactic throw_at_hulk(const Outlook& outlook) {
  const World& world = outlook.world;
  const Turret* gun = next_to_fire(outlook);
  if (!outlook.loadout().decoy.is_thrown() || world.boss || gun == nullptr ||
      to_seconds(gun->countdown->ticks_left) > outlook.delay + throw_notice_seconds)
    return {};
  const Enemy* prize = pressing_hulk(world);
  if (prize != nullptr && !is_lit(world, *prize)) return {.target = prize->id};
  const auto other = std::ranges::find_if(world.enemies, [&](const Enemy& enemy) {
    return info_of(enemy.kind).big_game && !is_lit(world, enemy);
  });
  return {.target = other == world.enemies.end() ? 0 : other->id};
}

Tactic tow_missile(const Outlook& outlook) {
  const World& world = outlook.world;
  for (const Missile& missile : world.missiles) {
    if (missile.target != outlook.player) continue;
    for (const Throttle throttle :
         {outlook.throttle, Throttle::boost, Throttle::brake, Throttle::cruise}) {
      // The path that is in the same place as its own once its hand has moved.
      OrbitPath path = satellite_path(world, throttle, outlook.player);
      const double settled = outlook.delay + outlook.loadout().satellite.ramp_seconds;
      path.rider.angle += outlook.path_on(throttle).after(settled - outlook.delay).rider.angle -
                          path.after(settled).rider.angle;
      if (throttle != outlook.throttle) path.rider.angle += outlook.eye.error_at(missile.id);
      if (tow_of(world, missile, path))
        return {.throttle = throttle, .save_decoy = true, .spare = missile.id};
    }
  }
  return {};
}

}  // namespace pd
