#include "pilot/boss_tactics.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "guidance/intercept_path.hpp"
#include "sim/bosses/carrier.hpp"
#include "sim/bosses/fortress.hpp"

namespace pd {
namespace {

constexpr double cannon_notice_seconds = 2.5;  // of its rhythm, that a pilot can judge
constexpr double shadow_margin_seconds = 0.1;
constexpr double towing_distance = 135;

// Whether the cannon's mark will be in a gold arc `seconds` after the delay.
bool marks_gold(const Outlook& outlook, const Turret& cannon, const OrbitPath& then,
                double seconds) {
  const TurretRules& rules = rules_of(outlook.world, cannon);
  const auto mark = intercept_orbit({boss_position(outlook.world, outlook.delay + seconds),
                                     rules.shot_speed, rules.max_flight_seconds},
                                    then);
  return mark && generator_behind(outlook.world, mark->point, outlook.delay + seconds) != nullptr;
}

// It holds a throttle that will have the mark on gold as the cannon fires. Failing that, it makes
// for the nearest arc at which there is time to brake.
Tactic steer_cannon(const Outlook& outlook) {
  const World& world = outlook.world;
  const Turret* cannon = cannon_of(world);
  if (world.boss->stance != Stance::guarded || cannon == nullptr ||
      cannon->target != outlook.player)
    return {};
  const double wait = std::max(seconds_to_cannon(world) - outlook.delay, 0.0);
  if (wait > cannon_notice_seconds) return {};
  for (const Throttle throttle :
       {outlook.throttle, Throttle::brake, Throttle::cruise, Throttle::boost}) {
    if (marks_gold(outlook, *cannon, outlook.path_on(throttle).after(wait), wait))
      return {.throttle = throttle, .can_wait = true};
  }
  for (const Throttle throttle : {Throttle::cruise, Throttle::boost}) {
    for (const double share : {0.2, 0.4, 0.6, 0.8}) {
      const OrbitPath braking = outlook.path_on(throttle, share * wait, Throttle::brake);
      if (marks_gold(outlook, *cannon, braking.after((1 - share) * wait), wait))
        return {.throttle = throttle, .can_wait = true};
    }
  }
  return {};
}

// It brakes once that will keep it in shadow to the beam's end, and goes there no faster than it
// must.
Tactic take_cover(const Outlook& outlook) {
  const World& world = outlook.world;
  if (!has_beam(world) || world.boss->attack.target != outlook.player) return {};
  const BossAttack& attack = world.boss->attack;
  if (to_seconds(attack.ends - world.tick) < outlook.delay) return {};
  const double wait = std::max(to_seconds(attack.begins - world.tick) - outlook.delay, 0.0);
  const double end = to_seconds(attack.ends - world.tick) - outlook.delay;
  const auto is_covered = [&](const OrbitPath& path, double from, double seconds) {
    return in_shadow(world, path.after(seconds - from).position(), outlook.delay + seconds);
  };
  const auto can_brake_after = [&](Throttle throttle, double seconds) {
    const OrbitPath braking = outlook.path_on(throttle, seconds, Throttle::brake);
    const double first = std::max(wait - shadow_margin_seconds, 0.0);
    return (first < seconds ? is_covered(outlook.path_on(throttle), 0, first)
                            : is_covered(braking, seconds, first)) &&
           is_covered(braking, seconds, std::max(end, seconds));
  };
  const auto insist_on = [](Throttle throttle) {
    return Tactic{.throttle = throttle, .insist = true, .save_decoy = true};
  };
  if (can_brake_after(Throttle::brake, 0)) return insist_on(Throttle::brake);
  for (const Throttle throttle : {Throttle::cruise, Throttle::boost}) {
    for (const double share : {0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8}) {
      if (can_brake_after(throttle, share * end)) return insist_on(throttle);
    }
  }
  // With no plan, it waits in any shadow that it has, or runs for one.
  const bool hidden = is_covered(outlook.path_on(Throttle::brake), 0, wait);
  return {.throttle = hidden ? Throttle::brake : Throttle::boost,
          .insist = true,
          .decoy = !hidden && wait < 0.5};
}

// It keeps just ahead of the nearest missile, which then follows it through the intakes.
Tactic tow_swarm(const Outlook& outlook) {
  const World& world = outlook.world;

  const Vec2 own = outlook.path.position();
  std::optional<Throttle> throttle;
  for (const Missile& missile : world.missiles) {
    if (missile.target != outlook.player) continue;
    const Vec2 gap =
        missile.motion.to + missile.heading * (world.level->missile.speed * outlook.delay) - own;
    if (glm::length(gap) < towing_distance && glm::dot(gap, outlook.path.velocity()) < 0)
      return {.throttle = Throttle::boost, .save_decoy = true};
    throttle = Throttle::cruise;
  }
  return {.throttle = throttle, .save_decoy = true};
}

constexpr std::array boss_tricks{std::pair{EnemyKind::fortress, &steer_cannon},
                                 std::pair{EnemyKind::carrier, &take_cover},
                                 std::pair{EnemyKind::hive, &tow_swarm}};

}  // namespace

Tactic play_boss_trick(const Outlook& outlook) {
  for (const auto& [kind, trick] : boss_tricks) {
    if (outlook.world.boss && outlook.world.boss->kind == kind) return trick(outlook);
  }
  return {};
}

Tactic strike_core(const Outlook& outlook) {
  for (const Enemy& enemy : outlook.world.enemies) {
    if (enemy.kind == EnemyKind::core) return {.target = enemy.id};
  }
  return {};
}

}  // namespace pd
