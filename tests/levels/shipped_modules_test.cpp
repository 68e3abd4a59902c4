#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <set>

#include "levels/campaign_file.hpp"
#include "levels/level_file.hpp"
#include "levels/module_file.hpp"
#include "sim/arena/layout.hpp"
#include "support/paths.hpp"
#include "support/random_level.hpp"
#include "support/rounds.hpp"

namespace pd::test {
namespace {

const Campaign& the_campaign() {
  static const RunPlan plan = load_campaign(campaign_folder(source_dir())).value.value();
  return *plan.campaign;
}

// Something of everything, thick enough for chains, on a satellite that outlasts the test.
Level proving_ground(bool with_moon) {
  Level level;
  level.satellite.hull = 50;
  level.planet.health = 200;
  level.decoy.meter = 1;
  level.score.hits_per_multiplier = 4;
  level.turrets.push_back({.reload_seconds = 1, .start_seconds = 0});
  level.turrets.push_back({.position = {740, 190}, .ammo = Ammo::shell, .start_seconds = 0});
  level.shell.warning_seconds = level.shell.reload_seconds = 1;
  level.hulk.hang_seconds = 1;
  level.hulk.chances = 0;
  if (with_moon) {
    level.moon.emplace();
    level.satellite.orbits = Centre::moon;
    level.satellite.orbit_radius = 105;
  }
  Wave& wave = level.waves.emplace_back(Wave{.seconds = 8, .rest_seconds = 0, .bombs = 40});
  wave.darts = wave.armoured = wave.clusters = wave.skimmers = 8;
  wave.missiles = wave.gunships = wave.minelayers = wave.wardens = wave.hulks = wave.flocks = 1;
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
         world.abilities.traps.size() <= max_traps && world.abilities.zones.size() <= max_zones &&
         world.bombs.size() + world.blasts.size() <= max_bombs &&
         world.score.shots_hit <= world.score.shots_fired && shots_in_hand(world) >= 0 &&
         std::all_of(world.satellites.begin(), world.satellites.end(), is_whole);
}

TEST(ShippedModules, AreTwentyFourWithThreeLevelsAndEachIsInOneOfTwelveFusions) {
  const Campaign& campaign = the_campaign();
  std::set<std::uint64_t> fingerprints{fingerprint_of(proving_ground(false))};
  std::map<std::size_t, int> parts;
  for (std::size_t i = 0; i < campaign.modules.size(); ++i) {
    const Module& module = campaign.modules[i];
    for (std::int32_t held = 1; held <= module.top_level(); ++held) {
      Level level = proving_ground(false);
      apply_module(level, module, held);
      fingerprints.insert(fingerprint_of(level));
    }
    if (module.is_fusion()) continue;
    ++parts[pairing_of(campaign, i).value().fusion];
    EXPECT_GT(reactions_of(module, 3).size(), reactions_of(module, 2).size())
        << module.id << "'s third level adds no behaviour";
  }
  EXPECT_EQ(fingerprints.size(), 1U + 24 * 3 + 12);
  EXPECT_EQ(parts.size(), 12U);
}

TEST(ShippedModules, EachFusionDoesSomethingOfItsOwnAndAThirdOfAllWorkOnEnemyFire) {
  std::set<Response> signatures;
  int on_enemy_fire = 0;
  for (const Module& module : the_campaign().modules) {
    if (module.is_fusion()) signatures.insert(module.reactions.at(0).does);
    Level level;
    apply_module(level, module);
    const auto answers_them = [](const ReactionRules& reaction) {
      return reaction.when == Trigger::burst || reaction.when == Trigger::hulk;
    };
    if (level.tricks.bait_reach > 0 || std::ranges::any_of(level.reactions, answers_them))
      ++on_enemy_fire;
  }
  EXPECT_EQ(signatures.size(), 12U);
  EXPECT_GE(on_enemy_fire, 12);
}

// Six slots, or on every fifth seed all that there is.
Build random_build(Random& random, bool everything) {
  const Campaign& campaign = the_campaign();
  Build build;
  for (std::size_t i = 0; i < campaign.modules.size(); ++i) {
    const std::int32_t top = campaign.modules[i].top_level();
    if (everything || random.chance(0.17)) build.push_back({i, 1 + random.below(top)});
  }
  return build_named(campaign, names_of(campaign, build));
}

TEST(ShippedModules, AnyBuildOnAnySatelliteKeepsTheLimitsAndComesToRest) {
  const Campaign& campaign = the_campaign();
  std::set<std::int32_t> responses;
  for (std::uint64_t seed = 0; seed < static_cast<std::uint64_t>(rounds(50)); ++seed) {
    Random random{seed};
    Level level = proving_ground(seed % 3 == 0);
    level.waves.push_back({.seconds = 600, .bombs = 0});
    apply_build(level, campaign, random_build(random, seed % 5 == 0),
                &campaign.satellites[seed / 2 % campaign.satellites.size()]);
    const auto players = static_cast<std::uint8_t>(1 + random.below(2));
    World world =
        start_world(std::make_shared<const Level>(level), {.seed = seed, .players = players});
    TickInput input;
    while (world.waves.index == 0) {
      for (Input& own : input.of) own = fidget(own, random);
      step(world, input);
      ASSERT_TRUE(keeps_limits(world) && world.tick < to_ticks(60)) << "seed " << seed;
      for (const Event& event : world.events) {
        if (event.type == EventType::reaction_fired || event.type == EventType::fusion_fired)
          responses.insert(event.value);
      }
    }
    world.turrets.clear();
    for (std::int32_t left = to_ticks(40); left > 0; --left) step(world, {});
    EXPECT_TRUE(world.shots.empty() && world.blasts.empty() && world.abilities.zones.empty())
        << "seed " << seed;
  }
  EXPECT_EQ(responses.size(), static_cast<std::size_t>(Response::decoy) + 1);
}

// With a hull that the turret cannot wear down, so that only the modules are on trial.
TEST(ShippedModules, AllTogetherDoNotHoldThePlanetForAnIdlePlayer) {
  Level level;
  level.turrets.emplace_back();
  level.waves.assign(5, {.seconds = 20, .bombs = 24, .darts = 6, .bomb_speed = 85});
  Random random{1};
  apply_build(level, the_campaign(), random_build(random, true));
  level.satellite.hull = 9999;
  World world = start_world(std::make_shared<const Level>(level));
  while (world.outcome == Outcome::playing) step(world, {});
  EXPECT_EQ(world.planet.health, 0);
}

TEST(Modules, AddABossOnlyToAPlainArena) {
  const Module module = parse_module("name = 'M'\nadd.wave.duellists = 1", "m.toml").value.value();
  for (const Stage& stage : the_campaign().stages) {
    if (stage.boss) continue;
    Level level = *stage.level;
    apply_module(level, module);
    EXPECT_EQ(level.waves[0].duellists, is_plain_arena(level) ? 1 : 0) << stage.id;
    EXPECT_TRUE(parse_level(write_level(level), "").value) << stage.id;
  }
}

}  // namespace
}  // namespace pd::test
