#include "pilot/boss_tactics.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "guidance/intercept_path.hpp"
#include "pilot/steering.hpp"
#include "sim/bosses/carrier.hpp"
#include "sim/bosses/duellists.hpp"
#include "sim/bosses/fortress.hpp"
#include "sim/bosses/hive.hpp"
#include "sim/bosses/oracle.hpp"
#include "sim/foresight/forecast.hpp"

namespace pd {
namespace {

constexpr double cannon_notice_seconds = 2.5;  // of its rhythm, that a pilot can judge
constexpr double shadow_margin_seconds = 0.1;
constexpr double towing_distance = 135;
constexpr double towing_seconds = 0.7;  // past the delay

// It holds a throttle that will have the gun's mark on gold as it fires. Failing that, it makes for
// the nearest arc at which there is time to brake. `is_gold` takes a mark and a time from now.
Tactic steer_gun(const Outlook& outlook, const Turret* gun, auto is_gold) {
  const World& world = outlook.world;
  if (world.boss->stance != Stance::guarded || gun == nullptr || gun->target != outlook.player)
    return {};
  const TurretRules& rules = rules_of(world, *gun);
  const std::int32_t ticks =
      std::max(gun->reload_ticks, to_ticks(rules.warning_seconds) - gun->locked_ticks);
  const double wait = std::max(to_seconds(ticks) - outlook.delay, 0.0);
  if (wait > cannon_notice_seconds) return {};
  const Vec2 muzzle = boss_position(world, outlook.delay + wait) + gun->offset;
  const auto marks_gold = [&](const OrbitPath& then) {
    const auto mark = intercept_orbit({muzzle, rules.shot_speed, rules.max_flight_seconds}, then);
    return mark && is_gold(mark->point, outlook.delay + wait);
  };
  for (const Throttle throttle :
       {outlook.throttle, Throttle::brake, Throttle::cruise, Throttle::boost}) {
    if (marks_gold(outlook.path_on(throttle).after(wait)))
      return {.throttle = throttle, .can_wait = true};
  }
  for (const Throttle throttle : {Throttle::cruise, Throttle::boost}) {
    for (const double share : {0.2, 0.4, 0.6, 0.8}) {
      const OrbitPath braking = outlook.path_on(throttle, share * wait, Throttle::brake);
      if (marks_gold(braking.after((1 - share) * wait)))
        return {.throttle = throttle, .can_wait = true};
    }
  }
  return {};
}

Tactic steer_cannon(const Outlook& outlook) {
  return steer_gun(outlook, cannon_of(outlook.world), [&](Vec2 mark, double delay) {
    return generator_behind(outlook.world, mark, delay) != nullptr;
  });
}

Tactic steer_rapier(const Outlook& outlook) {
  const Turret* rapier = next_rapier(outlook.world);
  return steer_gun(outlook, rapier, [&](Vec2 mark, double delay) {
    return runs_rival_through(outlook.world, *rapier, mark, delay);
  });
}

// The dodge that it has begun to teach, if an eye waits for that. Else one that an eye waits for.
Throttle habit_to_teach(const World& world) {
  const Throttle begun = state_of<OracleState>(*world.boss).favoured;
  Throttle habit = begun;
  for (const Enemy& eye : world.enemies) {
    if (eye.kind != EnemyKind::eye) continue;
    habit = habit_watched_by(eye).value_or(begun);
    if (habit == begun) break;
  }
  return habit;
}

// It cruises until a shell is fired, so that either dodge is open to it, and dodges alike. Once the
// oracle is sure, it steers the ring and dodges the other way.
Tactic teach_habit(const Outlook& outlook) {
  const World& world = outlook.world;
  if (world.boss->stance != Stance::guarded) return {};
  const auto guess = oracle_guess(world);
  const bool shelled =
      std::any_of(world.shells.begin(), world.shells.end(), [&](const Shell& shell) {
        return shell.target == outlook.player && to_seconds(shell.mark.ticks) > outlook.delay;
      });
  if (shelled && !guess) return {.throttle = habit_to_teach(world)};
  if (shelled) return {.throttle = guess == Throttle::boost ? Throttle::brake : Throttle::boost};
  if (guess) return steer_shell(outlook);
  const Turret* mortar = oracle_mortar(world);
  if (mortar == nullptr || !mortar->countdown || mortar->target != outlook.player) return {};
  return {.throttle = Throttle::cruise, .can_wait = true};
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

// It keeps just ahead of the nearest missile, which then follows it through the intakes, and brakes
// for a swarm that is off its leash, unless braking would reverse it into them. The cue warns of a
// missile two seconds away, which is no reason to flee from one that it means to keep close.
Tactic tow_swarm(const Outlook& outlook) {
  const World& world = outlook.world;
  if (swarm_cuts_off(world)) return {};
  const Vec2 own = outlook.path.position();
  double nearest = never_seconds;
  for (const Missile& missile : world.missiles) {
    if (missile.target != outlook.player) continue;
    const double speed = speed_of(world, missile);
    const Vec2 gap = missile.motion.to + missile.heading * (speed * outlook.delay) - own;
    if (glm::length(gap) < towing_distance && glm::dot(gap, outlook.path.velocity()) < 0)
      return {.throttle = Throttle::boost, .save_decoy = true};
    nearest = std::min(nearest, glm::length(gap));
  }
  if (nearest == never_seconds) return {.save_decoy = true};
  const double leash = world.level->hive.leash;
  const bool waits = leash > 0 && nearest > leash && !outlook.loadout().satellite.reverses;
  const Throttle throttle = waits ? Throttle::brake : Throttle::cruise;
  if (leash == 0 || !outlook.loadout().satellite.cue)
    return {.throttle = throttle, .save_decoy = true};
  const Danger danger = forecast(world, outlook.player).on(throttle);
  return {.throttle = throttle,
          .insist =
              danger.kind == EnemyKind::missile && danger.seconds > outlook.delay + towing_seconds,
          .save_decoy = true};
}

constexpr std::array boss_tricks{
    std::pair{EnemyKind::fortress, &steer_cannon}, std::pair{EnemyKind::carrier, &take_cover},
    std::pair{EnemyKind::hive, &tow_swarm},        std::pair{EnemyKind::duellists, &steer_rapier},
    std::pair{EnemyKind::serpent, &steer_shell},   std::pair{EnemyKind::oracle, &teach_habit}};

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
