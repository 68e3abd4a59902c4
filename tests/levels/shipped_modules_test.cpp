#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "levels/level_file.hpp"
#include "levels/module_file.hpp"
#include "support/paths.hpp"
#include "support/random_level.hpp"

namespace pd::test {
namespace {

std::vector<Module> shipped_modules() {
  std::set<std::filesystem::path> paths;
  for (const auto& entry :
       std::filesystem::directory_iterator(source_dir() / "levels/campaign/modules"))
    paths.insert(entry.path());
  std::vector<Module> modules;
  modules.reserve(paths.size());
  for (const auto& path : paths) modules.push_back(load_module(path).value.value());
  return modules;
}

// Something of everything, thick enough for chains, on a satellite that outlasts the test.
Level proving_ground(bool with_moon) {
  Level level;
  level.satellite.hull = 50;
  level.planet.health = 200;
  level.decoy.meter = 1;
  level.score.hits_per_multiplier = 4;
  level.turrets.push_back({.reload_seconds = 1, .start_seconds = 0});
  if (with_moon) {
    level.moon.emplace();
    level.satellite.orbits = Centre::moon;
    level.satellite.orbit_radius = 105;
  }
  Wave& wave = level.waves.emplace_back(Wave{.seconds = 8, .rest_seconds = 0, .bombs = 40});
  wave.darts = wave.armoured = wave.clusters = wave.skimmers = 8;
  wave.missiles = wave.gunships = wave.minelayers = wave.wardens = 1;
  wave.bomb_speed = 170;
  return level;
}

// A restless player, so that every throttle and the decoy are used.
Input fidget(Input input, Random& random) {
  if (random.chance(0.02)) input.throttle = static_cast<Throttle>(random.below(3));
  if (random.chance(0.02)) input.fire = !input.fire;
  input.aim = static_cast<std::uint16_t>(input.aim + 150);
  input.decoy = random.chance(0.01);
  return input;
}

bool keeps_limits(const World& world) {
  const auto is_whole = [](const Satellite& s) { return s.hull >= 0 && s.hull <= s.full_hull; };
  return all_finite(world) && world.shots.size() <= max_shots &&
         world.abilities.traps.size() <= max_traps &&
         world.bombs.size() + world.blasts.size() <= max_bombs &&
         world.score.shots_hit <= world.score.shots_fired && shots_in_hand(world) >= 0 &&
         std::all_of(world.satellites.begin(), world.satellites.end(), is_whole);
}

TEST(ShippedModules, AreTwentyFourAndEachChangesTheRulesInItsOwnWay) {
  std::set<std::uint64_t> fingerprints{fingerprint_of(proving_ground(false))};
  for (const Module& module : shipped_modules()) {
    Level level = proving_ground(false);
    apply_module(level, module);
    fingerprints.insert(fingerprint_of(level));
  }
  EXPECT_EQ(fingerprints.size(), 25U);
}

TEST(ShippedModules, AnySetKeepsTheLimitsAndComesToRest) {
  std::vector<Module> modules = shipped_modules();
  std::set<std::int32_t> used;
  for (std::uint64_t seed = 0; seed < 36; ++seed) {
    Random random{seed};
    Level level = proving_ground(seed % 3 == 0);
    level.waves.push_back({.seconds = 600, .bombs = 0});
    for (std::int32_t i = 0; i <= static_cast<std::int32_t>(seed % 12); ++i) {
      std::swap(modules[i], modules[i + random.below(24 - i)]);
      apply_module(level, modules[i]);
    }
    const auto players = static_cast<std::uint8_t>(1 + random.below(2));
    World world =
        start_world(std::make_shared<const Level>(level), {.seed = seed, .players = players});
    TickInput input;
    while (world.waves.index == 0) {
      for (Input& own : input.of) own = fidget(own, random);
      step(world, input);
      ASSERT_TRUE(keeps_limits(world) && world.tick < to_ticks(60)) << "seed " << seed;
      for (const Event& event : world.events) {
        if (event.type == EventType::ability_used) used.insert(event.value);
      }
    }
    world.turrets.clear();
    for (std::int32_t left = to_ticks(10); left > 0; --left) step(world, {});
    EXPECT_TRUE(world.shots.empty() && world.blasts.empty()) << "seed " << seed;
  }
  EXPECT_EQ(used.size(), static_cast<std::size_t>(Ability::moonlet) + 1);
}

// With a hull that the turret cannot wear down, so that only the modules are on trial.
TEST(ShippedModules, AllTogetherDoNotHoldThePlanetForAnIdlePlayer) {
  Level level;
  level.turrets.emplace_back();
  level.waves.assign(5, {.seconds = 20, .bombs = 24, .darts = 6, .bomb_speed = 85});
  for (const Module& module : shipped_modules()) apply_module(level, module);
  level.satellite.hull = 9999;
  World world = start_world(std::make_shared<const Level>(level));
  while (world.outcome == Outcome::playing) step(world, {});
  EXPECT_EQ(world.planet.health, 0);
}

}  // namespace
}  // namespace pd::test
