#include "sim/foresight/forecast.hpp"

#include <algorithm>
#include <utility>

#include "guidance/path.hpp"
#include "sim/abilities/engine_abilities.hpp"
#include "sim/foresight/fairness.hpp"
#include "sim/foresight/missile_course.hpp"

namespace pd {
namespace {

// Things are taken to land a little late, so that none is written off while it can still hit.
constexpr double landing_slack = 0.5;        // units
constexpr double farthest_look_seconds = 8;  // bounds the work

// Follows a path tick by tick, but works out where it is only when something may be near.
struct PathWatch {
  OrbitPath path;
  double reach = 0;
  std::int32_t next_look = 0;

  bool is_touched(const Motion& motion, double speed, std::int32_t tick) {
    if (tick < next_look) return false;
    const Motion own{path.after(to_seconds(tick - 1)).position(),
                     path.after(to_seconds(tick)).position()};
    const double gap = glm::distance(own.to, motion.to) - reach;
    const double ticks_clear = gap / ((speed + max_speed(path)) * tick_seconds + 1e-9);
    next_look = tick + static_cast<std::int32_t>(std::min(ticks_clear, 1e6));
    return first_contact(motion, own, reach).has_value();
  }
};

// Whether something that falls has run into a body that is sure to be there.
class CrashWatch {
 public:
  explicit CrashWatch(const World& world) : world_(world) {}

  bool has_crashed(const Enemy& enemy, double speed, std::int32_t tick) {
    for (std::size_t i = 0; i < world_.bodies.size(); ++i) {
      if (tick < next_looks_[i]) continue;
      const Body& body = world_.bodies[i];
      const double slack = body.kind == BodyKind::planet ? 0 : landing_slack;
      PathWatch watch{{{}, body.orbit}, enemy.radius + body.radius - slack};
      if (watch.is_touched(enemy.motion, speed, tick) &&
          to_seconds(tick) <= cover_seconds(world_, body, Cover::sure))
        return true;
      next_looks_[i] = watch.next_look;
    }
    return false;
  }

 private:
  const World& world_;
  std::array<std::int32_t, max_bodies> next_looks_{};
};

class Forecaster {
 public:
  Forecaster(const World& world, Player player, double horizon)
      : world_(world),
        horizon_(horizon),
        satellite_(world.satellites[player]),
        radius_(loadout_of(world, player).satellite.radius),
        safe_seconds_(to_seconds(std::max(0, satellite_.invulnerable_ticks - 1))) {
    for (const Throttle throttle : all_throttles) {
      paths_[static_cast<std::size_t>(throttle)] = satellite_path(world, throttle, player);
    }
  }

  void watch(const TurretShot& shot) {
    watch_line({shot.motion.to, shot.velocity, 0, horizon_}, shot.radius,
               {.id = shot.id, .kind = shot.kind, .way = HarmWay::shot});
  }

  void watch(const Shell& shell) {
    const double seconds = to_seconds(shell.mark.ticks);
    for (std::size_t i = 0; seconds > safe_seconds_ && seconds <= horizon_ && i < paths_.size();
         ++i) {
      if (is_on_mark(world_, satellite_.player, paths_[i].after(seconds).position(), shell.mark))
        note(i, {seconds, shell.id, shell.kind, HarmWay::shelled});
    }
  }

  // No collision costs hull on a volley's open throttle, at least until its shots reach their
  // marks.
  void allow_for(const TurretShot& shot) {
    if (!shot.open || shot.target != satellite_.player ||
        !is_safe_gate(world_, satellite_.player, *shot.open))
      return;
    double& seconds = gate_seconds_[static_cast<std::size_t>(*shot.open)];
    seconds = std::max(seconds, to_seconds(shot.marker_ticks - 1));
  }

  void watch_bombs_and_enemies() {
    for (const Bomb& bomb : world_.bombs) {
      if (!bomb.tamed) watch(bomb);
    }
    for (const Enemy& enemy : world_.enemies) {
      if (info_of(enemy.kind).avoid) watch(enemy);
    }
  }

  // A piece that is being thrown flies two straight legs.
  void watch(const Bomb& bomb) {
    const Danger danger{.id = bomb.id, .kind = bomb.kind, .way = HarmWay::rammed};
    const double turn = bomb.thrown_ticks > 0 ? to_seconds(bomb.thrown_ticks) : never_seconds;
    const StraightFlight leg{bomb.motion.to, bomb.velocity, 0, std::min(turn, horizon_)};
    watch_line(leg, bomb.radius, danger);
    if (turn >= horizon_ || lands(leg, bomb.radius)) return;
    const Vec2 top = leg.at(turn).position;
    watch_line({top, -direction_of(above_planet(*world_.level, top)) * bomb.speed, turn, horizon_},
               bomb.radius, danger);
  }

  void watch(Enemy enemy);

  // One that strikes while the satellite is safe is spent on it.
  void watch(const Missile& missile) {
    if (missile.target != satellite_.player) return;
    for (std::size_t i = 0; i < paths_.size(); ++i) {
      const double seconds = seconds_to_missile(world_, missile, paths_[i], horizon_);
      if (seconds >= safe_seconds_ && seconds <= horizon_)
        note(i, {seconds, missile.id, EnemyKind::missile, HarmWay::shot});
    }
  }

  void watch(const Boss& boss) {
    const auto foresee = script_of(boss).foresee;
    for (std::size_t i = 0; foresee != nullptr && i < paths_.size(); ++i) {
      const double seconds = foresee(world_, satellite_.player, all_throttles[i],
                                     safe_seconds_ + tick_seconds, horizon_);
      if (seconds != never_seconds) note(i, {seconds, boss.id, boss.kind, HarmWay::burnt});
    }
  }

  const Forecast& result() const { return result_; }

 private:
  bool lands(const StraightFlight& flight, double radius) const {
    return seconds_to_surface(world_, flight, radius - landing_slack, Cover::sure) != never_seconds;
  }

  // Whatever strikes an invulnerable satellite is gone too.
  bool is_shrugged_off(StraightFlight flight, const OrbitPath& path, double reach) const {
    flight.until = std::min(flight.until, safe_seconds_);
    const double doubt = 2 * chord_error(max_acceleration(path), tick_seconds) + 0.01;
    return flight.until > flight.from &&
           clear_until(flight, path, reach - doubt, tick_seconds) != never_seconds;
  }

  void watch_line(const StraightFlight& flight, double radius, Danger danger) {
    const double from = std::max(flight.from, safe_seconds_);
    const StraightFlight harmful{flight.at(from).position, flight.velocity, from, flight.until};
    const double reach = radius + radius_;
    for (std::size_t i = 0; i < paths_.size(); ++i) {
      danger.seconds = clear_until(harmful, paths_[i], reach, tick_seconds);
      if (danger.seconds == never_seconds || is_shrugged_off(flight, paths_[i], reach)) continue;
      if (!lands({flight.start, flight.velocity, flight.from, danger.seconds}, radius))
        note(i, danger);
    }
  }

  void note(std::size_t throttle, const Danger& danger) {
    const bool shielded = danger.seconds < gate_seconds_[throttle] ||
                          rams(world_, satellite_.player, all_throttles[throttle]);
    if (danger.way == HarmWay::rammed && shielded) return;
    if (danger.seconds < result_.first[throttle].seconds) result_.first[throttle] = danger;
    if (danger.way != HarmWay::rammed || all_throttles[throttle] != satellite_.throttle) return;
    const auto free = std::find(result_.rammed.begin(), result_.rammed.end(), 0);
    if (free != result_.rammed.end()) *free = danger.id;
  }

  const World& world_;
  double horizon_;
  const Satellite& satellite_;
  double radius_;
  double safe_seconds_;
  std::array<OrbitPath, all_throttles.size()> paths_;
  std::array<double, all_throttles.size()> gate_seconds_{};
  Forecast result_;
};

// A copy of it is flown ahead. One that moves by its age leaps the ticks in which nothing is near.
void Forecaster::watch(Enemy enemy) {
  const EnemyBehaviour& behaviour = behaviour_of(enemy.kind);
  const double speed = 1.5 * std::max(enemy.speed, glm::length(enemy.velocity));
  const double reach = enemy.radius + radius_;
  const double nearest = glm::length(enemy.motion.to) - speed * horizon_;
  if (!enemy.harmless && nearest > max_radius(paths_[0]) + reach) return;

  std::array watches{PathWatch{paths_[0], reach}, PathWatch{paths_[1], reach},
                     PathWatch{paths_[2], reach}};
  CrashWatch crash(world_);
  const std::int32_t last_tick = to_ticks(horizon_);
  for (std::int32_t tick = 1; tick <= last_tick; ++tick) {
    if (behaviour.moves_by_age && !behaviour.falls) {
      const std::int32_t next = std::ranges::min(watches, {}, &PathWatch::next_look).next_look;
      if (next > last_tick) return;
      if (next > tick) enemy = flown_ahead(world_, enemy, next - std::exchange(tick, next));
    }
    ++enemy.age_ticks;
    enemy.motion.move_to(behaviour.move(world_, enemy));
    for (std::size_t i = 0; i < watches.size(); ++i) {
      if (enemy.harmless || !watches[i].is_touched(enemy.motion, speed, tick)) continue;
      if (tick >= satellite_.invulnerable_ticks)
        note(i, {to_seconds(tick), enemy.id, enemy.kind, HarmWay::rammed});
      watches[i].next_look = last_tick + 1;
    }
    if (behaviour.falls && crash.has_crashed(enemy, speed, tick)) return;
  }
}

}  // namespace

Forecast forecast(const World& world, Player player) {
  if (world.satellites[player].wrecked) return {};
  Forecaster forecaster(world, player, forecast_seconds);
  for (const TurretShot& shot : world.turret_shots) forecaster.watch(shot);
  for (const Shell& shell : world.shells) forecaster.watch(shell);
  for (const TurretShot& shot : world.turret_shots) forecaster.allow_for(shot);
  forecaster.watch_bombs_and_enemies();
  if (world.level->missile.costs_hull) {
    for (const Missile& missile : world.missiles) forecaster.watch(missile);
  }
  if (world.boss) forecaster.watch(*world.boss);
  return forecaster.result();
}

bool flies_into_something(const World& world, Player player, Throttle throttle, double seconds) {
  Forecaster forecaster(world, player, std::min(seconds, farthest_look_seconds));
  forecaster.watch_bombs_and_enemies();
  return !forecaster.result().is_safe(throttle);
}

}  // namespace pd
