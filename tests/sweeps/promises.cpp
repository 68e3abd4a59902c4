#include "sweeps/promises.hpp"

#include <algorithm>
#include <cmath>

#include "sim/foresight/fairness.hpp"

namespace pd::sweep {
namespace {

constexpr int earliest_press_tick = 18;  // 0.15 s
constexpr int latest_press_tick = 54;    // 0.45 s

struct VolleyJudge {
  const World& world;
  const Volley& volley;
  const Escape& escapes;

  int reaction_tick() const { return static_cast<int>(std::lround(volley.gun.fair_seconds * 120)); }

  bool escapes_each(std::span<const TurretShot> shots, Player player, Throttle throttle,
                    int tick) const {
    return std::all_of(shots.begin(), shots.end(), [&](const TurretShot& shot) {
      return escapes(shot, {player, throttle, tick / 120.0});
    });
  }

  bool escapes_all(Player player, Throttle throttle, int tick) const {
    return escapes_each(volley.own, player, throttle, tick) &&
           escapes_each(volley.earlier, player, throttle, tick);
  }

  bool is_change(Throttle throttle) const {
    return throttle != world.satellites[volley.target].throttle;
  }

  bool some_change_escapes() const {
    return std::any_of(all_throttles.begin(), all_throttles.end(), [&](Throttle throttle) {
      return is_change(throttle) &&
             escapes_each(volley.own, volley.target, throttle, reaction_tick());
    });
  }

  bool any_change_escapes(int spare_ticks) const {
    for (const Throttle throttle : {Throttle::boost, Throttle::brake}) {
      if (!is_change(throttle)) continue;
      for (int tick = earliest_press_tick - spare_ticks; tick <= latest_press_tick + spare_ticks;
           ++tick) {
        if (!escapes_each(volley.own, volley.target, throttle, tick)) return false;
      }
    }
    return true;
  }

  bool has_way_out(Player player) const {
    return std::any_of(all_throttles.begin(), all_throttles.end(), [&](Throttle throttle) {
      return escapes_all(player, throttle, reaction_tick());
    });
  }

  bool stays_open(Player player, Throttle open) const {
    for (int tick = reaction_tick(); tick >= 0; --tick) {
      if (!escapes_all(player, open, tick)) return false;
    }
    return true;
  }
};

}  // namespace

Verdicts judge_volley(const World& world, const Volley& volley, const Escape& escapes,
                      int spare_ticks) {
  const TurretRules& gun = volley.gun;
  Verdicts verdicts;
  if (!gun.fair && !gun.bracket) return verdicts;
  const auto record = [&](Promise promise, bool kept) {
    std::optional<bool>& verdict = verdicts[static_cast<std::size_t>(promise)];
    verdict = verdict.value_or(true) && kept;
  };
  const VolleyJudge judge{world, volley, escapes};
  for (const Satellite& satellite : world.satellites) {
    const Player player = satellite.player;
    if (player == volley.target && !gun.bracket && gun.fairness == Fairness::one_shot) {
      record(Promise::one_shot, judge.some_change_escapes());
      continue;
    }
    record(player == volley.target ? Promise::way_out : Promise::partner,
           judge.has_way_out(player));
    if (const auto open = volley.open[player])
      record(Promise::open_throttle, judge.stays_open(player, *open));
  }
  if (!gun.bracket && gun.fairness == Fairness::any_change && world.difficulty.any_change) {
    record(Promise::any_change, judge.any_change_escapes(spare_ticks));
  }
  return verdicts;
}

OpenThrottles open_throttles(const World& world) {
  return {open_throttle(world, 0), open_throttle(world, 1)};
}

TurretRules rules_in_place(const World& world, const Turret& gun) {
  TurretRules rules = rules_of(world, gun);
  rules.position = gun.position;
  return rules;
}

void for_each_volley(const World& world, const OpenThrottles& open_before,
                     const std::function<void(const Volley&)>& visit) {
  const std::span<const TurretShot> shots = world.turret_shots;
  for (std::size_t first = 0; first < shots.size(); ++first) {
    const TurretShot& shot = shots[first];
    if (shot.motion.to != shot.origin) continue;
    const bool pair = first + 1 < shots.size() && shots[first + 1].turret == shot.turret;
    OpenThrottles open = open_throttles(world);
    for (std::size_t player = 0; player < open.size(); ++player) {
      if (open[player] != open_before[player]) open[player].reset();
    }
    if (shot.open) open[shot.target] = shot.open;
    visit({rules_in_place(world, world.turrets[shot.turret]), shot.target,
           shots.subspan(first, pair ? 2 : 1), shots.first(first), open});
    if (pair) ++first;
  }
}

}  // namespace pd::sweep
