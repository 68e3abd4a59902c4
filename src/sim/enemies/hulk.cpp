#include "sim/enemies/hulk.hpp"

#include <algorithm>

#include "sim/enemies/descent.hpp"
#include "sim/foresight/catches.hpp"
#include "sim/player/planet.hpp"

namespace pd {
namespace {

// A hulk that lay across the orbit for long would be a roadblock, so it crosses as a bomb does.
constexpr double plunge_speed = 55;      // units a second; Enemy::speed is this times its pace
constexpr double hanging_gap = 8;        // units, over a satellite that passes under it
constexpr double ring_share = 0.85;      // of a ring's radius: how far off the orbit it first hangs
constexpr double moon_side_share = 0.7;  // of the orbit round a moon: how far beyond the moon

// One that is still owed a chance stops this long before its plunge, which leaves time for a shell.
constexpr double waiting_point_seconds = 5;
constexpr double longest_wait_seconds = 15;
constexpr std::int32_t missile_look_ticks = 12;

// The heights between which it hangs, and for how long.
struct Hang {
  double top = 0;
  double bottom = 0;
  double seconds = 0;
};

Hang hang_of(const World& world, const Enemy& hulk) {
  const OrbitPath path = level_path(world);
  const double seconds = world.level->hulk.hang_seconds * plunge_speed / hulk.speed;
  if (const double moon = path.carrier.radius; moon > 0)
    return {moon + moon_side_share * path.rider.radius, moon - path.rider.radius, seconds};
  const double bottom =
      hulk.descent.track + loadout_of(world, 0).satellite.radius + hulk.radius + hanging_gap;
  return {std::max(hulk.descent.track + ring_share * world.level->shell.burst_radius, bottom),
          bottom, seconds};
}

std::int32_t ticks_waited(const World& world, const Enemy& hulk) {
  const auto state = state_of<HulkState>(hulk);
  if (state.chances >= world.level->hulk.chances) return state.waited_ticks;
  const double stop =
      approach_seconds + std::max(0.0, hang_of(world, hulk).seconds - waiting_point_seconds);
  return std::clamp(hulk.age_ticks - std::max(to_ticks(stop), state.sunk_ticks), state.waited_ticks,
                    to_ticks(longest_wait_seconds));
}

// A copy that has had one chance more, and so may be on its way again.
Enemy with_a_chance(const World& world, Enemy hulk) {
  const std::int32_t waited = ticks_waited(world, hulk);
  HulkState& state = state_of<HulkState>(hulk);
  ++state.chances;
  state.waited_ticks = waited;
  hulk.harmless = false;
  return hulk;
}

void count_shell_chances(const World& world, Enemy& hulk) {
  const std::int32_t warning = to_ticks(world.level->shell.warning_seconds);
  for (const Turret& gun : world.turrets) {
    if (!gun.countdown || (gun.countdown->ticks_left != warning && hulk.age_ticks > 1)) continue;
    const Enemy after = with_a_chance(world, hulk);
    if (!can_mark(world, gun, after)) continue;
    hulk.state = after.state;
    state_of<HulkState>(hulk).marking_gun = gun.id;
  }
}

// One missile at each look, which bounds the work.
void count_missile_chances(const World& world, Enemy& hulk) {
  if (world.missiles.empty() || world.tick % missile_look_ticks != 0) return;
  const auto look = static_cast<std::size_t>(world.tick / missile_look_ticks);
  const Missile& missile = world.missiles[look % world.missiles.size()];
  if (missile.id <= state_of<HulkState>(hulk).last_chance) return;
  const Enemy after = with_a_chance(world, hulk);
  if (!can_tow(world, missile, after)) return;
  hulk.state = after.state;
  state_of<HulkState>(hulk).last_chance = missile.id;
}

// A countdown that ends in no shell was no chance after all, so it stops where it is.
void settle_countdown(const World& world, Enemy& hulk) {
  HulkState& state = state_of<HulkState>(hulk);
  const auto is_counting = [&](const Turret& gun) {
    return gun.id == state.marking_gun && gun.countdown;
  };
  if (state.marking_gun == 0 ||
      std::any_of(world.turrets.begin(), world.turrets.end(), is_counting))
    return;
  if (std::ranges::none_of(world.shells, &Shell::has_just_left)) {
    state.waited_ticks = ticks_waited(world, hulk);
    state.sunk_ticks = hulk.age_ticks - state.waited_ticks;
    --state.chances;
  }
  state.marking_gun = 0;
}

// Once it is lit, nothing changes its course. A trial goes on counting to the end.
void work_hulk(World& world, Enemy& hulk) {
  const HulkState& state = state_of<HulkState>(hulk);
  const bool is_owed = state.chances < world.level->hulk.chances || hulk.harmless;
  if ((!is_owed && state.marking_gun == 0) || is_lit(world, hulk)) return;
  settle_countdown(world, hulk);
  if (!is_owed) return;
  count_shell_chances(world, hulk);
  count_missile_chances(world, hulk);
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
  const double left = seconds_to_plunge(world, hulk);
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
    .act = work_hulk,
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

bool hulks_remain(const World& world) {
  const auto has_hulk = [](const auto& list) {
    return std::any_of(list.begin(), list.end(),
                       [](const auto& enemy) { return enemy.kind == EnemyKind::hulk; });
  };
  return has_hulk(world.enemies) || has_hulk(world.waves.markers) || has_hulk(world.waves.hidden);
}

bool is_a_hulk_waiting(const World& world) {
  return std::any_of(world.enemies.begin(), world.enemies.end(), [&](const Enemy& enemy) {
    return enemy.kind == EnemyKind::hulk &&
           ticks_waited(world, enemy) > state_of<HulkState>(enemy).waited_ticks;
  });
}

double seconds_to_plunge(const World& world, const Enemy& hulk) {
  return approach_seconds + hang_of(world, hulk).seconds -
         to_seconds(hulk.age_ticks - ticks_waited(world, hulk));
}

double seconds_to_landing(const World& world, const Enemy& hulk) {
  const double drop = hang_of(world, hulk).bottom - world.level->planet.radius - hulk.radius;
  return seconds_to_plunge(world, hulk) + drop / hulk.speed;
}

}  // namespace pd
