#include "sim/foresight/fairness.hpp"

#include <algorithm>

#include "sim/foresight/forecast.hpp"
#include "sim/guns/turret_aim.hpp"
#include "sim/world.hpp"

namespace pd {
namespace {

constexpr double shell_reaction_seconds = 0.35;
constexpr double gate_margin_seconds = forecast_seconds;

// A shot's whole flight from now on: it flies past its mark, and may cross the orbit again.
struct ShotFlight {
  StraightFlight line;
  double radius = 0;
};

// Hold the present throttle for `delay`, then `throttle` for good.
struct DodgePlan {
  Throttle throttle;
  double delay;
};

ShotFlight whole_flight(const World& world, Vec2 position, Vec2 velocity, double radius) {
  const double stopped = seconds_to_surface(world, {position, velocity}, 0, Cover::lasting);
  return {{position, velocity, 0, stopped}, radius};
}

bool escapes(const World& world, Player player, DodgePlan plan, const ShotFlight& flight) {
  const double reach = loadout_of(world, player).satellite.radius + flight.radius;
  const auto misses = [&](const StraightFlight& part, const OrbitPath& path) {
    return clear_until(part, path, reach, tick_seconds) == never_seconds;
  };
  const StraightFlight& line = flight.line;
  const OrbitPath path = satellite_path(world, player);
  if (!misses({line.start, line.velocity, 0, std::min(plan.delay, line.until)}, path)) return false;
  const OrbitPath dodge = with_throttle(world, player, path.after(plan.delay), plan.throttle);
  return misses({line.at(plan.delay).position, line.velocity, 0, line.until - plan.delay}, dodge);
}

bool escapes(const World& world, Player player, DodgePlan plan, const Mark& mark) {
  const double seconds = to_seconds(mark.ticks);
  const double delay = std::min(plan.delay, seconds);
  const OrbitPath dodge =
      with_throttle(world, player, satellite_path(world, player).after(delay), plan.throttle);
  return !is_on_mark(world, player, dodge.after(seconds - delay).position(), mark);
}

// Few shots come near, so where each one stops is worked out only for those.
bool escapes_all_in_flight(const World& world, Player player, DodgePlan plan) {
  const auto escapes_shot = [&](const TurretShot& shot) {
    return escapes(world, player, plan, ShotFlight{{shot.motion.to, shot.velocity}, shot.radius}) ||
           escapes(world, player, plan,
                   whole_flight(world, shot.motion.to, shot.velocity, shot.radius));
  };
  const auto escapes_shell = [&](const Shell& shell) {
    return escapes(world, player, plan, shell.mark);
  };
  return std::all_of(world.turret_shots.begin(), world.turret_shots.end(), escapes_shot) &&
         std::all_of(world.shells.begin(), world.shells.end(), escapes_shell);
}

bool is_fair_to(const World& world, const Satellite& satellite, const Mark& mark) {
  const Player player = satellite.player;
  const bool threatened = !escapes(world, player, {satellite.throttle, 0}, mark);
  bool had_way_out = false;
  bool has_way_out = false;
  for (const Throttle throttle : all_throttles) {
    const bool must_escape = threatened && throttle != satellite.throttle;
    for (std::int32_t tick = 0; must_escape && tick <= to_ticks(latest_dodge_seconds); ++tick) {
      if (!escapes(world, player, {throttle, to_seconds(tick)}, mark)) return false;
    }
    const DodgePlan plan{throttle, shell_reaction_seconds};
    if (!escapes_all_in_flight(world, player, plan)) continue;
    had_way_out = true;
    has_way_out = has_way_out || escapes(world, player, plan, mark);
  }
  return has_way_out || !had_way_out;
}

// Whether the open throttle flies into nothing until well after the volley has passed.
bool is_gate_clear(const World& world, const Turret& turret) {
  if (!turret.open || !turret.sighting.meeting ||
      world.setup.rules_version < safe_gate_rules_version)
    return true;
  const double wait =
      std::max(0.0, rules_of(world, turret).warning_seconds - to_seconds(turret.locked_ticks));
  return !flies_into_something(world, turret.target, *turret.open,
                               wait + turret.sighting.meeting->seconds + gate_margin_seconds);
}

// The questions that can be asked of one gun's next shot or volley.
class Volley {
 public:
  Volley(const World& world, const Turret& turret, Scrutiny scrutiny)
      : world_(world), turret_(turret), rules_(rules_of(world, turret)), scrutiny_(scrutiny) {
    for (const auto& meeting : {turret.sighting.meeting, turret.sighting.second_meeting}) {
      if (!meeting) continue;
      flights_[count_++] =
          whole_flight(world, turret.position, shot_velocity(turret, rules_, meeting->point),
                       rules_.shot_radius);
    }
  }

  // Fairness::one_shot. A shot that will miss anyway counts only if a change misses too.
  bool some_change_escapes(const Satellite& satellite) const {
    return std::any_of(all_throttles.begin(), all_throttles.end(), [&](Throttle throttle) {
      return throttle != satellite.throttle &&
             escapes_own(satellite.player, {throttle, reaction()});
    });
  }

  // A throttle that is being shown as open must stay the way out.
  bool leaves_way_out(Player player) const {
    if (const auto open = open_throttle(world_, player)) {
      return at_every_delay(0, to_ticks(rules_.fair_seconds), [&](double delay) {
        return escapes_all(player, {*open, delay});
      });
    }
    return std::any_of(all_throttles.begin(), all_throttles.end(), [&](Throttle throttle) {
      return escapes_all(player, {throttle, reaction()});
    });
  }

  // A press falls inside a tick, so the span is a tick wider at each end.
  bool any_change_escapes() const {
    const auto escapes_by = [&](Throttle throttle) {
      return throttle == world_.satellites[turret_.target].throttle ||
             at_every_delay(to_ticks(earliest_dodge_seconds) - 1,
                            to_ticks(latest_dodge_seconds) + 1, [&](double delay) {
                              return escapes_own(turret_.target, {throttle, delay});
                            });
    };
    return escapes_by(Throttle::boost) && escapes_by(Throttle::brake);
  }

 private:
  double reaction() const { return to_seconds(to_ticks(rules_.fair_seconds)); }

  bool at_every_delay(std::int32_t first_tick, std::int32_t last_tick, auto holds) const {
    if (!holds(to_seconds(last_tick)) || !holds(to_seconds(first_tick))) return false;
    if (scrutiny_ == Scrutiny::glance) return true;
    for (std::int32_t tick = first_tick + 1; tick < last_tick; ++tick) {
      if (!holds(to_seconds(tick))) return false;
    }
    return true;
  }

  bool escapes_own(Player player, DodgePlan plan) const {
    return std::all_of(flights_.begin(), flights_.begin() + count_, [&](const ShotFlight& flight) {
      return escapes(world_, player, plan, flight);
    });
  }

  bool escapes_all(Player player, DodgePlan plan) const {
    return escapes_own(player, plan) && escapes_all_in_flight(world_, player, plan);
  }

  const World& world_;
  const Turret& turret_;
  const TurretRules& rules_;
  Scrutiny scrutiny_;
  std::array<ShotFlight, 2> flights_;
  std::ptrdiff_t count_ = 0;
};

}  // namespace

bool is_fair(const World& world, const Turret& turret, Scrutiny scrutiny) {
  const TurretRules& rules = rules_of(world, turret);
  if (!rules.fair && !rules.bracket) return true;
  const Volley volley(world, turret, scrutiny);
  const bool alone = !rules.bracket && rules.fairness == Fairness::one_shot;
  for (const Satellite& satellite : world.satellites) {
    if (satellite.wrecked) continue;
    const bool this_shot_only = alone && satellite.player == turret.target;
    if (!(this_shot_only ? volley.some_change_escapes(satellite)
                         : volley.leaves_way_out(satellite.player))) {
      return false;
    }
  }
  if (scrutiny == Scrutiny::full && !is_gate_clear(world, turret)) return false;
  const bool any_change =
      !rules.bracket && rules.fairness == Fairness::any_change && world.difficulty.any_change;
  return !any_change || volley.any_change_escapes();
}

bool is_fair(const World& world, const Mark& mark) {
  return std::all_of(world.satellites.begin(), world.satellites.end(),
                     [&](const Satellite& satellite) {
                       return satellite.wrecked || is_fair_to(world, satellite, mark);
                     });
}

bool is_bracketing(const World& world) {
  return std::any_of(world.satellites.begin(), world.satellites.end(),
                     [&](const Satellite& satellite) {
                       return open_throttle(world, satellite.player).has_value();
                     });
}

bool must_withdraw_gate(const World& world, const Turret& turret) {
  return turret.open && is_safe_gate(world, turret.target, *turret.open) &&
         flies_into_something(world, turret.target, *turret.open, forecast_seconds);
}

bool is_safe_gate(const World& world, Player player, Throttle throttle) {
  return world.setup.rules_version >= safe_gate_rules_version &&
         open_throttle(world, player) == throttle;
}

std::optional<Throttle> open_throttle(const World& world, Player player) {
  for (const TurretShot& shot : world.turret_shots) {
    if (shot.open && shot.target == player) return shot.open;
  }
  for (const Turret& turret : world.turrets) {
    if (turret.open && turret.target == player) return turret.open;
  }
  return std::nullopt;
}

}  // namespace pd
