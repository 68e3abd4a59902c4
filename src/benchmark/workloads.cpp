#include "benchmark/workloads.hpp"

#include <algorithm>

#include "pilot/trial.hpp"
#include "sim/bombs.hpp"

namespace pd {
namespace {

constexpr double max_wave_seconds = 90;
constexpr double max_level_seconds = 300;
constexpr int speed_seeds = 9;

void keep_alive(World& world) {
  world.planet.health = std::max(world.planet.health, 3);
  world.satellites[0].hull = std::max(world.satellites[0].hull, 2);
}

double mean_crowd(BusyWave wave) {
  const World& world = wave.world;
  std::size_t sum = 0;
  while (!wave.is_over()) {
    wave.tick();
    sum += world.bombs.size() + world.blasts.size() + world.missiles.size() +
           world.turret_shots.size() + world.shots.size();
  }
  return static_cast<double>(sum) / static_cast<double>(world.tick);
}

// No turret and no wave of its own, so that the bombs are all there is to pay for.
World empty_sky() {
  auto level = std::make_shared<Level>();
  level->waves = {{.seconds = 3600, .bombs = 0}};
  return start_world(level);
}

void scatter(World& world, std::size_t bombs, Random& random) {
  while (world.bombs.size() < bombs) {
    const Vec2 place{random.between(-field_half_width, field_half_width),
                     random.between(-field_half_height, field_half_height)};
    if (glm::length(place) < 300) continue;
    world.bombs.push_back(make_bomb(*world.level, next_id(world), EnemyKind::bomb, place, 70));
  }
}

}  // namespace

double percentile(std::vector<double> values, double share) {
  std::sort(values.begin(), values.end());
  const auto rank = static_cast<std::size_t>(std::ceil(share * static_cast<double>(values.size())));
  return values.at(std::max<std::size_t>(rank, 1) - 1);
}

BusyWave::BusyWave(std::shared_ptr<const Level> level, std::int32_t wave)
    : world(start_world(std::move(level), {1, Difficulty::hard, wave})),
      pilot(make_pilot(PilotKind::average, 1)) {}

bool BusyWave::is_over() const {
  return world.outcome != Outcome::playing || world.waves.round > 0 ||
         world.waves.index != world.setup.first_wave || to_seconds(world.tick) >= max_wave_seconds;
}

void BusyWave::tick() {
  keep_alive(world);
  step(world, fly(pilot, world));
}

BusyWave busiest_wave(std::span<const std::shared_ptr<const Level>> levels) {
  std::shared_ptr<const Level> busiest = levels.front();
  std::int32_t busiest_index = 0;
  double largest = 0;
  for (const std::shared_ptr<const Level>& level : levels) {
    for (std::int32_t index = 0; index < std::ssize(level->waves); ++index) {
      const double crowd = mean_crowd({level, index});
      if (crowd <= largest) continue;
      largest = crowd;
      busiest = level;
      busiest_index = index;
    }
  }
  return {busiest, busiest_index};
}

double simulation_speed(const std::shared_ptr<const Level>& level) {
  std::vector<double> speeds;
  for (int seed = 1; seed <= speed_seeds; ++seed) {
    const Stopwatch watch;
    const Trial trial =
        play_trial(level, PilotKind::expert, seed, Difficulty::normal, max_level_seconds);
    speeds.push_back(to_seconds(trial.ticks) / watch.seconds());
  }
  return percentile(speeds, 0.5);
}

BombCost cost_per_bomb(std::size_t bombs, int rounds) {
  World world = empty_sky();
  Random random{1};
  double seconds = 0;
  std::size_t bomb_ticks = 0;
  for (int round = 0; round < rounds; ++round) {
    world.bombs.clear();
    world.blasts.clear();
    scatter(world, bombs, random);
    world.planet.health = world.satellites[0].hull = static_cast<std::int32_t>(max_bombs);
    const Stopwatch watch;
    for (int tick = 0; tick < 2 * ticks_per_second; ++tick) {
      if (tick == ticks_per_second) {
        for (std::size_t index = 0; index < world.bombs.size(); index += 50)
          hit_bomb(world, index, 0);
      }
      bomb_ticks += world.bombs.size();
      step(world, {});
    }
    seconds += watch.seconds();
  }
  return {seconds * 1e9 / static_cast<double>(bomb_ticks),
          world.score.kills / (static_cast<double>(bombs) * rounds), world.score.longest_chain};
}

}  // namespace pd
