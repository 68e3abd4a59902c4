#include "sim/bosses/hive.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "guidance/path.hpp"

namespace pd {
namespace {

// Angles count from the hive, the way that the satellite flies.
struct IntakePath {
  std::int32_t phase;
  double degrees;
  double sweep_degrees;       // to and fro about that
  double degrees_per_second;  // steadily on from it
  double beat;                // its place in the cycle of dipping, as a share
  double down_share;          // of that cycle
};

constexpr std::array<IntakePath, 7> intake_paths{{
    {0, 125, 0, 0, 0.0, 0.8},
    {0, 235, 0, 0, 0.5, 0.8},
    {1, 115, 35, 0, 0.0, 0.55},
    {1, 245, -35, 0, 0.5, 0.55},
    {2, 60, 0, 24, 0.0, 0.6},
    {2, 180, 0, 24, 0.33, 0.6},
    {2, 300, 0, 24, 0.67, 0.6},
}};
constexpr double dip_cycle_seconds = 7;
constexpr double dip_seconds = 0.9;  // to go down, or up
constexpr double raised_height = 165;
// A missile cuts inside the orbit, so a hoop reaches in to take both.
constexpr double dipped_height = -18;

constexpr double launch_gap_seconds = 0.12;
// It warns as its target comes round to it, so that the swarm arrives astern.
constexpr double earliest_launch_degrees = -50;
constexpr double latest_launch_degrees = -5;
constexpr double too_close_to_tow = 62;
constexpr double catching_up_seconds = 3;  // from its launch, before a swarm can be left behind

double way_round(const World& world) {
  return world.satellites[0].orbit.rate < 0 ? -1 : 1;
}

double hive_station(const World& world) {
  return world.boss->home + pi * world.boss->phase;
}

double hive_bearing(const World& world, double seconds) {
  return hive_station(world) + 0.13 * unit_at(0.6 * (seconds_in_phase(world) + seconds)).y;
}

const IntakePath& path_of(const Enemy& intake) {
  return intake_paths[state_of<BossPartState>(intake).post];
}

Vec2 move_intake(const World& world, Enemy& intake) {
  return intake_position(world, intake);
}

HitEffect effect_on_intake(const World& world, const Enemy& intake, const Hit& hit) {
  const bool bites = intake_depth(intake) > intake_biting_depth && !is_swarm_wary(world);
  return bites && hit.source == HitSource::missile ? HitEffect::damages : HitEffect::passes;
}

// After an opening that the core survives, one intake grows back, with one hit left.
void grow_intakes(World& world, const Enemy& /*body*/, bool new_phase) {
  for (std::size_t post = 0; post < intake_paths.size(); ++post) {
    if (intake_paths[post].phase != world.boss->phase) continue;
    Enemy* intake = add_part(world, EnemyKind::intake, post);
    if (new_phase) continue;
    if (intake != nullptr) intake->hits_left = 1;
    break;
  }
}

void consider_swarm(World& world, const Enemy& body) {
  const HiveRules& rules = world.level->hive;
  const double waited = to_seconds(world.tick - world.boss->attack.ends);
  if (!world.missiles.empty() || waited < rules.rest_seconds) return;
  const Vec2 target = target_path(world, next_victim(world)).position();
  const double degrees =
      to_degrees(wrapped(angle_of(target) - angle_of(body.motion.to))) * way_round(world);
  if (degrees < earliest_launch_degrees || degrees > latest_launch_degrees) return;
  announce_attack(world, rules.swarm_warning_seconds, launch_gap_seconds * swarm_size(world));
  world.boss->state = HiveState{};
}

void launch_swarm(World& world, const Enemy& body) {
  const BossAttack& attack = world.boss->attack;
  std::int32_t& launched = state_of<HiveState>(*world.boss).launched;
  if (world.tick < attack.begins + to_ticks(launch_gap_seconds * launched)) return;
  const double pace = 1 + world.level->hive.more_speed * world.boss->phase;
  const Vec2 mouth = body.motion.to + rotated(hive_mouth(launched++), body.facing);
  launch_missile(world, next_id(world), mouth, attack.target, pace);
}

// A swarm that has given up the chase does not take it up again.
void watch_leash(World& world) {
  if (world.level->hive.leash == 0 || world.missiles.empty() || swarm_cuts_off(world)) return;
  const bool lags = is_swarm_wary(world) &&
                    world.tick > world.boss->attack.begins + to_ticks(catching_up_seconds);
  std::int32_t& ticks = state_of<HiveState>(*world.boss).lagging_ticks;
  ticks = lags ? ticks + 1 : 0;
  if (swarm_cuts_off(world)) {
    emit(world, {EventType::boss_fired, world.boss->id, world.missiles.front().motion.to, 0, 0,
                 world.boss->kind, world.missiles.front().target});
  }
}

// A tow that is caught wins nothing, so that hull cannot be traded for intakes.
void watch_for_hit(World& world) {
  if (!world.level->hive.one_hit || world.missiles.empty()) return;
  const std::int32_t hull = world.satellites[world.boss->attack.target].hull;
  const std::int32_t before = std::exchange(state_of<HiveState>(*world.boss).target_hull, hull);
  if (hull >= before) return;
  for (Missile& missile : world.missiles) missile.fuel_ticks = 0;
}

bool has_stalled(World& world, const Enemy& body) {
  if (part_hits_left(world) == 0) return true;
  watch_leash(world);
  watch_for_hit(world);
  if (world.tick < world.boss->attack.ends) {
    launch_swarm(world, body);
  } else {
    consider_swarm(world, body);
  }
  return false;
}

// While the hive has an intake to feed it to.
bool trails_its_target(const World& world, const Missile& missile) {
  if (world.boss->stance != Stance::guarded || swarm_cuts_off(world)) return false;
  const Satellite& satellite = world.satellites[missile.target];
  if (lure_of(world, satellite.player) != nullptr) return true;
  const Vec2 gap = missile.motion.to - satellite.motion.to;
  const double distance = glm::length(gap);
  const bool ahead = glm::dot(gap, satellite.motion.to - satellite.motion.from) > 0;
  // One that is ahead may yet fall in behind, so it has until it is a second away at the first
  // phase's speed.
  return distance > (ahead ? world.level->missile.speed : too_close_to_tow);
}

// An intake's bite is certain only well inside its hoop.
bool intake_swallows(const World& world, Vec2 position, double seconds) {
  const auto bites = [&](const Enemy& enemy) {
    return enemy.kind == EnemyKind::intake && enemy.hits_left >= std::ssize(world.missiles) &&
           intake_depth(enemy, seconds) > intake_biting_depth &&
           glm::distance(position, intake_position(world, enemy, seconds)) < enemy.radius;
  };
  return std::ranges::any_of(world.enemies, bites) && !is_swarm_wary(world);
}

Vec2 hive_gun_post(const World& /*world*/, const Enemy& body, std::int32_t number) {
  return rotated({40, number == 0 ? 150 : -150}, body.facing);
}

// A shot's promise of a way out takes no account of missiles, so the two never come together.
bool hive_gun_is_awake(const World& world, std::int32_t number) {
  const Boss& boss = *world.boss;
  return boss.stance == Stance::open && world.missiles.empty() && number < boss.phase;
}

}  // namespace

extern const BossScript hive_script{
    .rules = [](const Level& level) -> const BossRules& { return level.hive; },
    .phase_titles = {phrase("The nest"), phrase("The sweep"), phrase("The swarm")},
    .hints =
        {phrase("Don't shoot the swarm. Keep just ahead of it, and fly through a lowered intake"),
         phrase("Keep the swarm close behind you, and fly through an intake while it is lowered"),
         phrase("The intakes are running. Catch one with the swarm on your tail")},
    .core_radius = 64,
    .track = {610, 440},
    .bearing = hive_bearing,
    .close = grow_intakes,
    .guard = has_stalled,
    .gun_post = hive_gun_post,
    .gun_is_awake = hive_gun_is_awake,
    .guns = 2,
    .is_in_tow = trails_its_target,
    .swallows_missile = intake_swallows,
    .leads_missiles = swarm_cuts_off};

extern const EnemyBehaviour hive_behaviour{.enter = enter_boss,
                                           .move = move_boss,
                                           .act = work_boss,
                                           .effect_of = effect_on_boss,
                                           .gun = boss_gun};

extern const EnemyBehaviour intake_behaviour{.move = move_intake, .effect_of = effect_on_intake};

double intake_depth(const Enemy& intake, double seconds_ahead) {
  const IntakePath& path = path_of(intake);
  const double working = to_seconds(intake.age_ticks) + seconds_ahead - part_deploy_seconds;
  const double cycles = working / dip_cycle_seconds + path.beat;
  const double down_for = (cycles - std::floor(cycles)) * dip_cycle_seconds;
  const double down_left = path.down_share * dip_cycle_seconds + dip_seconds - down_for;
  return eased(std::min({working, down_for, down_left}) / dip_seconds);
}

Vec2 intake_position(const World& world, const Enemy& intake, double seconds_ahead) {
  const IntakePath& path = path_of(intake);
  const double age = to_seconds(intake.age_ticks) + seconds_ahead;
  const double degrees = path.degrees + path.degrees_per_second * age +
                         path.sweep_degrees * unit_at(full_turn * age / dip_cycle_seconds).y;
  const double depth = intake_depth(intake, seconds_ahead);
  const double height =
      max_radius(level_path(world)) + raised_height + (dipped_height - raised_height) * depth;
  const double bearing = hive_station(world) + to_radians(degrees) * way_round(world);
  return deploying(world, unit_at(bearing) * height, age);
}

bool is_swarm_wary(const World& world) {
  const double leash = world.level->hive.leash;
  const auto is_on_leash = [&](const Missile& missile) {
    return glm::distance(missile.motion.to, target_path(world, missile.target).position()) < leash;
  };
  return leash > 0 && !world.missiles.empty() &&
         (swarm_cuts_off(world) ||
          std::none_of(world.missiles.begin(), world.missiles.end(), is_on_leash));
}

double swarm_impatience(const World& world) {
  if (world.missiles.empty()) return 0;
  return 1.0 * state_of<HiveState>(*world.boss).lagging_ticks /
         to_ticks(world.level->hive.patience_seconds);
}

bool swarm_cuts_off(const World& world) {
  return swarm_impatience(world) >= 1;
}

Vec2 hive_mouth(std::int32_t number) {
  constexpr std::array<double, 5> mouth_degrees{0, 24, -24, 48, -48};
  const std::size_t mouth = static_cast<std::size_t>(number) % mouth_degrees.size();
  return unit_at(to_radians(mouth_degrees[mouth])) * 118.0;
}

std::int32_t swarm_size(const World& world) {
  const double listed = world.level->hive.swarm + world.boss->phase;
  return std::max(2, static_cast<std::int32_t>(std::lround(listed * world.difficulty.missiles)));
}

}  // namespace pd
