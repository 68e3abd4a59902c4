#include "sim/guns/shell.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "guidance/intercept_path.hpp"
#include "sim/combat/damage.hpp"
#include "sim/foresight/fairness.hpp"
#include "sim/player/partner.hpp"
#include "sim/player/satellite.hpp"
#include "sim/world.hpp"

namespace pd {
namespace {

constexpr double longest_flight_seconds = 20;
constexpr double beat_seconds = 0.4;
constexpr std::int32_t counted_beats = 3;
constexpr double recount_seconds = 0.5;  // after a cancelled shell
constexpr double longest_yield_seconds = 1.5;

// The lob is made high enough for the least change of throttle to clear the mark, and low enough
// that the greatest cannot gain a whole lap and come back to it.
double fair_flight_seconds(const World& world, Player player, double seconds) {
  const SatelliteRules& own = loadout_of(world, player).satellite;
  const double cruise = std::abs(orbit_rate(own, Throttle::cruise));
  const double least_change = cruise * std::min(own.boost - 1, 1 - own.brake_rate());
  if (least_change == 0) return seconds;
  // An arc is never over pi / 2 times its chord.
  const Orbit& orbit = world.satellites[player].orbit;
  const Track& track = orbit.track;
  const double units_per_radian = orbit.radius * bounds_of(track).least_pace;
  const double touch = pi / 2 * (own.radius + world.level->shell.radius) / units_per_radian;
  const double shortest = latest_dodge_seconds + own.ramp_seconds + touch / least_change;
  const double longest =
      (phase_between_passes(track) - touch) / (cruise * (own.boost - own.brake_rate())) -
      tick_seconds;
  return std::min(std::max(std::min(seconds, longest), shortest), longest_flight_seconds);
}

bool is_a_bracket_ready(const World& world) {
  return std::any_of(world.turrets.begin(), world.turrets.end(), [&](const Turret& gun) {
    const TurretRules& rules = rules_of(world, gun);
    return rules.bracket && !gun.asleep && gun.silent_ticks == 0 &&
           gun.reload_ticks <= to_ticks(rules.warning_seconds) && ammo_of(world, gun) == Ammo::shot;
  });
}

bool has_yielded_enough(const Turret& gun) {
  return gun.yielded_ticks >= to_ticks(longest_yield_seconds);
}

bool takes_its_turn(const World& world, Turret& gun) {
  const bool yields =
      is_bracketing(world) || (!has_yielded_enough(gun) && is_a_bracket_ready(world));
  gun.yielded_ticks = yields ? gun.yielded_ticks + 1 : 0;
  return !yields;
}

// Where `path` leads in `seconds`, or where the dodge that is guessed at does.
Vec2 end_of_lob(const World& world, Player player, const OrbitPath& path,
                std::optional<Throttle> guess, double seconds) {
  if (!guess) return path.after(seconds).position();
  const double held = std::min(usual_dodge_seconds, seconds);
  return with_throttle(world, player, path.after(held), *guess).after(seconds - held).position();
}

Event gun_event(EventType type, const Turret& gun, std::int32_t value = 0) {
  return {type, gun.id, gun.countdown->mark.point, value, 0, gun.kind, gun.target};
}

void begin_countdown(World& world, Turret& gun, std::int32_t ticks) {
  const Enemy* mount = gun.mount == 0 ? nullptr : find_enemy(world, gun.mount);
  gun.countdown = {ticks, mount == nullptr
                              ? gun.position
                              : flown_ahead(world, *mount, ticks).motion.to + gun.offset};
}

void count_beat(World& world, const Turret& gun) {
  const std::int32_t beat = to_ticks(beat_seconds);
  const std::int32_t left = gun.countdown->ticks_left;
  if (left % beat == 0 && left <= counted_beats * beat)
    emit(world, gun_event(EventType::shell_counted, gun, left / beat));
}

void fire_shell(World& world, Turret& gun) {
  const Mark mark = gun.countdown->mark;
  world.shells.push_back(
      {next_id(world), gun.kind, gun.target, gun.mount, gun.position, mark, mark.ticks});
  emit(world,
       {EventType::shell_fired, world.last_id, gun.position, mark.ticks, 0, gun.kind, gun.target});
  gun.countdown.reset();
  gun.reload_ticks = reload_ticks_of(world, world.level->shell.reload_seconds);
  gun.target = next_target(world, gun.target);
}

void burst_shell(World& world, Shell& shell) {
  shell.gone = true;
  bool spoilt = false;
  for (Satellite& satellite : world.satellites) {
    if (satellite.wrecked || !is_on_mark(world, satellite.player, satellite.motion.to, shell.mark))
      continue;
    spoilt = true;
    hurt_satellite(world, satellite, shell.id, shell.kind, HarmWay::shelled);
  }
  const Hit hit{HitSource::shell,  shell.id, shell.mark.point, shell.target, 0,
                Cause::enemy_fire, spoilt};
  const std::int32_t taken = strike_within(world, shell.mark.radius, hit, shell.mount);
  break_rocks(world, shell.mark.radius, hit);
  count_burst(world, hit, taken);
  emit(world, {spoilt ? EventType::shell_hit : EventType::shell_burst, shell.id, shell.mark.point,
               taken, 0, shell.kind, shell.target, Cause::enemy_fire});
}

}  // namespace

Mark mark_of(const World& world, const Turret& gun, Throttle throttle) {
  const double wait = to_seconds(gun.countdown->ticks_left);
  return mark_of(world, gun, satellite_path(world, throttle, gun.target).after(wait));
}

Mark mark_of(const World& world, const Turret& gun, const OrbitPath& path) {
  const ShellRules& rules = world.level->shell;
  const std::int32_t wait = gun.countdown->ticks_left;
  const Decoy* decoy = lure_of(world, gun.target);
  const bool fooled = decoy != nullptr && decoy->ticks_left > wait;
  const OrbitPath target = fooled ? target_path(world, gun.target).after(to_seconds(wait)) : path;
  const auto meeting = intercept_orbit({gun.countdown->muzzle, rules.speed, longest_flight_seconds},
                                       target.after(rules.lob_seconds));
  const double seconds = rules.lob_seconds + (meeting ? meeting->seconds : 0);
  const std::int32_t flight =
      std::max(1, to_ticks(fair_flight_seconds(world, gun.target, seconds)));
  const auto guess = fooled ? std::nullopt : guess_of(world, gun);
  return {end_of_lob(world, gun.target, target, guess, to_seconds(flight)),
          burst_radius_of(world, gun.target), wait + flight};
}

// A ring so wide would play a boss's trick by itself.
double burst_radius_of(const World& world, Player target) {
  const double more = world.boss ? 0 : loadout_of(world, target).tricks.bait_reach / 2;
  return world.level->shell.burst_radius + more;
}

bool is_on_mark(const World& world, Player player, Vec2 position, const Mark& mark) {
  const double reach = loadout_of(world, player).satellite.radius + world.level->shell.radius;
  return glm::distance(position, mark.point) < reach;
}

bool is_shelling(const World& world) {
  return !world.shells.empty() ||
         std::any_of(world.turrets.begin(), world.turrets.end(),
                     [](const Turret& gun) { return gun.countdown || has_yielded_enough(gun); });
}

void work_shell_gun(World& world, Turret& gun) {
  const std::int32_t warning = to_ticks(world.level->shell.warning_seconds);
  if (gun.countdown) {
    --gun.countdown->ticks_left;
  } else if (gun.reload_ticks <= warning && takes_its_turn(world, gun)) {
    begin_countdown(world, gun, warning);
  } else {
    return;
  }
  Countdown& countdown = *gun.countdown;
  countdown.mark = mark_of(world, gun, world.satellites[gun.target].throttle);
  gun.barrel = direction_of(countdown.mark.point - gun.position, gun.barrel);
  if (countdown.ticks_left == warning)
    emit(world, gun_event(EventType::shell_locked, gun, warning));
  if (countdown.ticks_left > 0) return count_beat(world, gun);
  if (is_fair(world, countdown.mark)) return fire_shell(world, gun);
  cancel_shell(world, gun);
  gun.reload_ticks = warning + to_ticks(recount_seconds);
}

void cancel_shell(World& world, Turret& gun) {
  if (gun.countdown) emit(world, gun_event(EventType::shell_cancelled, gun));
  gun.countdown.reset();
  gun.yielded_ticks = 0;
}

void move_shells(World& world) {
  for (Shell& shell : world.shells) --shell.mark.ticks;
}

void burst_shells(World& world) {
  for (Shell& shell : world.shells) {
    if (shell.mark.ticks == 0) burst_shell(world, shell);
  }
}

void hash_into(Hasher& hasher, const Shell& shell) {
  hasher.add(shell.id, shell.target, shell.mount, shell.mark.point, shell.mark.radius,
             shell.mark.ticks);
}

}  // namespace pd
