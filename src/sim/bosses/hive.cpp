#include "sim/bosses/hive.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "guidance/path.hpp"

namespace pd {
namespace {

// Angles count from the hive, the way that the satellite flies.
struct EnginePath {
  std::int32_t phase;
  double degrees;
  double sweep_degrees;       // to and fro about that
  double degrees_per_second;  // steadily on from it
  double beat;                // its place in the cycle of dipping, as a share
  double down_share;          // of that cycle
};

constexpr std::array<EnginePath, 7> engine_paths{{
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

double way_round(const World& world) {
  return world.level->satellite.degrees_per_second < 0 ? -1 : 1;
}

double hive_station(const World& world) {
  return world.boss->home + pi * world.boss->phase;
}

double hive_bearing(const World& world, double seconds) {
  return hive_station(world) + 0.13 * unit_at(0.6 * (seconds_in_phase(world) + seconds)).y;
}

const EnginePath& path_of(const Enemy& engine) {
  return engine_paths[static_cast<std::size_t>(engine.state)];
}

Vec2 move_engine(const World& world, Enemy& engine) {
  return engine_position(world, engine);
}

HitEffect effect_on_engine(const World& /*world*/, const Enemy& engine, const Hit& hit) {
  const bool bites = engine_depth(engine) > engine_biting_depth;
  return bites && hit.source == HitSource::missile ? HitEffect::damages : HitEffect::passes;
}

// After an opening that the core survives, one engine grows back, half broken.
void grow_engines(World& world, const Enemy& /*body*/, bool new_phase) {
  for (std::size_t post = 0; post < engine_paths.size(); ++post) {
    if (engine_paths[post].phase != world.boss->phase) continue;
    add_part(world, EnemyKind::engine, static_cast<std::int32_t>(post));
    if (new_phase) continue;
    Enemy& engine = world.enemies.back();
    if (engine.kind == EnemyKind::engine) engine.hits_left = 1;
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
  world.boss->attack.count = 0;
}

void launch_swarm(World& world, const Enemy& body) {
  BossAttack& attack = world.boss->attack;
  if (world.tick < attack.begins + to_ticks(launch_gap_seconds * attack.count)) return;
  const Vec2 mouth = body.motion.to + rotated(hive_mouth(attack.count++), body.facing);
  launch_missile(world, next_id(world), mouth, attack.target);
}

bool has_stalled(World& world, const Enemy& body) {
  if (part_hits_left(world) == 0) return true;
  if (world.tick < world.boss->attack.ends) {
    launch_swarm(world, body);
  } else {
    consider_swarm(world, body);
  }
  return false;
}

Vec2 hive_gun_post(std::int32_t number) {
  return {40, number == 0 ? 150 : -150};
}

// A shot's promise of a way out takes no account of missiles, so the two never come together.
bool hive_gun_is_awake(const World& world, std::int32_t number) {
  const Boss& boss = *world.boss;
  return boss.stance == Stance::open && world.missiles.empty() && number < boss.phase;
}

}  // namespace

extern const BossScript hive_script{
    .rules = [](const Level& level) -> const BossRules& { return level.hive; },
    .phase_titles = {"The nest", "The sweep", "The swarm"},
    .hints = {"Don't shoot the swarm. Boost ahead of it, and fly through a lowered engine",
              "Keep the swarm behind you, and fly through an engine while it is lowered",
              "The engines are running. Catch one with the swarm on your tail"},
    .core_radius = 64,
    .track = {610, 440},
    .bearing = hive_bearing,
    .close = grow_engines,
    .guard = has_stalled,
    .gun_post = hive_gun_post,
    .gun_is_awake = hive_gun_is_awake,
    .guns = 2};

extern const EnemyBehaviour hive_behaviour{.enter = enter_boss,
                                           .move = move_boss,
                                           .act = work_boss,
                                           .effect_of = effect_on_boss,
                                           .gun = boss_gun};

extern const EnemyBehaviour engine_behaviour{.move = move_engine, .effect_of = effect_on_engine};

double engine_depth(const Enemy& engine, double seconds_ahead) {
  const EnginePath& path = path_of(engine);
  const double working = to_seconds(engine.age_ticks) + seconds_ahead - part_deploy_seconds;
  const double cycles = working / dip_cycle_seconds + path.beat;
  const double down_for = (cycles - std::floor(cycles)) * dip_cycle_seconds;
  const double down_left = path.down_share * dip_cycle_seconds + dip_seconds - down_for;
  return eased(std::min({working, down_for, down_left}) / dip_seconds);
}

Vec2 engine_position(const World& world, const Enemy& engine, double seconds_ahead) {
  const EnginePath& path = path_of(engine);
  const double age = to_seconds(engine.age_ticks) + seconds_ahead;
  const double degrees = path.degrees + path.degrees_per_second * age +
                         path.sweep_degrees * unit_at(full_turn * age / dip_cycle_seconds).y;
  const double depth = engine_depth(engine, seconds_ahead);
  const double height =
      max_radius(satellite_path(world)) + raised_height + (dipped_height - raised_height) * depth;
  const double bearing = hive_station(world) + to_radians(degrees) * way_round(world);
  return deploying(world, unit_at(bearing) * height, age);
}

bool is_in_tow(const World& world, const Missile& missile) {
  const auto& boss = world.boss;
  if (!boss || boss->kind != EnemyKind::hive || boss->stance != Stance::guarded) return false;
  const Satellite& satellite = world.satellites[missile.target];
  if (satellite.decoy) return true;
  const Vec2 gap = missile.motion.to - satellite.motion.to;
  const double distance = glm::length(gap);
  const bool ahead = glm::dot(gap, satellite.motion.to - satellite.motion.from) > 0;
  // One that is ahead may yet fall in behind, so it has until it is a second away.
  return distance > (ahead ? world.level->missile.speed : too_close_to_tow);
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
