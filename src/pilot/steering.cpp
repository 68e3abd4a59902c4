#include "pilot/steering.hpp"

#include <algorithm>
#include <array>
#include <span>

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

// A way to fly until the gun fires, and where that would put its ring.
struct RingPlan {
  Throttle first{};
  double discount = 1;
  Mark mark;
  double worth = 0;
};

constexpr std::size_t max_ring_plans = all_throttles.size() * all_throttles.size();

double worth_of(const Catch& caught, const Mark& mark, const Enemy* pressing) {
  double own = info_of(caught.kind).big_game ? hulk_worth : 1;
  if (caught.kind == EnemyKind::mote) own = mote_worth;
  if (caught.kind == EnemyKind::hulk && caught.id == pressing->id) own = pressing_hulk_worth;
  const double off = glm::distance(caught.position, mark.point) / (mark.radius + caught.radius);
  return own * (1 - edge_discount * off);
}

// The marks go in order of time, so that each enemy is flown ahead only once.
void weigh_catches(const World& world, std::span<RingPlan> plans, Id mount) {
  std::array<RingPlan*, max_ring_plans> room{};
  const std::span by_time = std::span(room).first(plans.size());
  std::ranges::transform(plans, by_time.begin(), [](RingPlan& plan) { return &plan; });
  std::ranges::sort(by_time, {}, [](const RingPlan* plan) { return plan->mark.ticks; });
  std::array<Mark, max_ring_plans> marks;
  std::ranges::transform(by_time, marks.begin(), &RingPlan::mark);

  const Enemy* pressing = pressing_hulk(world);
  for_each_catch(world, std::span(marks).first(plans.size()), mount,
                 [&](std::size_t i, const Catch& caught) {
                   by_time[i]->worth += worth_of(caught, marks[i], pressing);
                 });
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

  std::array<RingPlan, max_ring_plans> room;
  std::size_t count = 0;
  const auto consider = [&](Throttle first, OrbitPath at_firing, double discount) {
    if (discount < 1 || !outlook.steady) at_firing.rider.angle += error;
    room[count++] = {first, discount, mark_of(world, *gun, at_firing)};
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
  const std::span plans = std::span(room).first(count);
  weigh_catches(world, plans, gun->mount);

  Tactic best;
  double best_worth = least_worth;
  for (const RingPlan& plan : plans) {
    if (plan.discount * plan.worth <= best_worth) continue;
    best = {.throttle = plan.first};
    best_worth = plan.discount * plan.worth;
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
