#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <span>

#include "benchmark/measure.hpp"
#include "benchmark/workloads.hpp"
#include "gfx/screenshot.hpp"
#include "levels/campaign_file.hpp"
#include "levels/catalogue.hpp"
#include "scene/game_view.hpp"
#include "support/heap.hpp"
#include "support/paths.hpp"
#include "support/rounds.hpp"

namespace pd {
namespace {

TEST(Benchmark, APercentileIsTheNearestRank) {
  const std::vector<double> values{35, 20, 15, 50, 40};
  EXPECT_EQ(percentile(values, 0), 15);
  EXPECT_EQ(percentile(values, 0.4), 20);
  EXPECT_EQ(percentile(values, 0.5), 35);
  EXPECT_EQ(percentile(values, 0.99), 50);
}

TEST(Benchmark, ItPlaysTheMostCrowdedWave) {
  auto level = std::make_shared<Level>();
  level->waves = {
      {.seconds = 3, .bombs = 2}, {.seconds = 3, .bombs = 30}, {.seconds = 3, .bombs = 4}};
  const std::vector<std::shared_ptr<const Level>> levels{level};
  EXPECT_EQ(busiest_wave(levels).world.waves.index, 1);
}

TEST(Benchmark, TheCostOfABombIncludesChains) {
  EXPECT_GT(cost_per_bomb(500, 1).longest_chain, 2);
}

TEST(Benchmark, AmongReplacedBombsTheChainGoesOn) {
  EXPECT_GT(cost_per_replaced_bomb(2000, 3 * ticks_per_second).longest_chain,
            2 * cost_per_bomb(2000, 1).longest_chain);
}

TEST(Benchmark, TheDenseBombsFillTheRulesLimit) {
  Fight fight = dense_bombs();
  while (to_seconds(fight.world.tick) < 5) fight.tick();
  EXPECT_EQ(fight.world.bombs.size(), max_bombs);
}

TEST(Benchmark, AModuleIsFittedInItsCrowdAtItsTopLevel) {
  Campaign campaign;
  const KeyChange narrower{"bomb", "blast_radius", Operation::add, -10};
  campaign.modules = {{.changes = {narrower}, .upgrades = {{.changes = {narrower}}}}};
  Fight fight = crowd_with(campaign, 0);
  EXPECT_EQ(fight.world.level->bomb.blast_radius,
            dense_bombs().world.level->bomb.blast_radius - 20);
  while (to_seconds(fight.world.tick) < 4) fight.tick();
  EXPECT_GT(fight.world.bombs.size(), max_bombs / 2);
  EXPECT_GT(fight.world.score.shots_fired, 0);
}

TEST(Benchmark, FullBuildsHoldEveryFusionOnce) {
  Campaign campaign;
  campaign.slots = 2;
  campaign.modules = {{.id = "part"}};
  for (const char* id : {"a", "b", "c"}) campaign.modules.push_back({.id = id, .parts = {"part"}});
  EXPECT_EQ(full_builds(campaign), (std::vector<std::vector<std::string>>{{"a", "b"}, {"c"}}));
}

std::filesystem::path built_resources() {
  return test::binary_dir() / "share/planetary-defense";
}

TEST(Benchmark, AnUnknownPartIsRefusedWithTheChoices) {
  EXPECT_THAT([] { measure_machine({.resource_dir = built_resources(), .part = "hove"}); },
              testing::ThrowsMessage<UnknownPart>(testing::HasSubstr("modules, or a stage")));
}

// From the second frame to the fight's end.
std::int64_t allocations_in(Fight& fight, int ticks_per_frame) {
  Offscreen screen(160, 90, built_resources() / "fonts");
  GameView view;
  const auto frame = [&] {
    for (int tick = 0; tick < ticks_per_frame; ++tick) {
      fight.tick();
      view.observe(fight.world);
    }
    view.advance(ticks_per_frame * tick_seconds);
    view.draw(screen.begin_frame(), fight.world, {.reticle = fight.pilot.pointer, .xray = true},
              {.level_number = 3, .best = 1000});
    screen.canvas().end_frame();
  };
  frame();
  const std::int64_t before = test::allocations_by_this_thread();
  while (!fight.is_over()) frame();
  return test::allocations_by_this_thread() - before;
}

TEST(SteadyPlay, AllocatesNothing) {
  const std::shared_ptr<const Level> level = shipped_levels(built_resources()).back().level;
  Fight wave(level, static_cast<std::int32_t>(level->waves.size()) - 1);
  EXPECT_EQ(allocations_in(wave, 8), 0);
  EXPECT_GT(wave.world.score.kills, 10);
}

TEST(SteadyPlay, AllocatesNothingAgainstABossWithEveryModule) {
  const Loaded<RunPlan> plan = load_campaign(campaign_folder(built_resources()));
  std::vector<Fight> fights = boss_fights(with_everything(plan.value.value_or(RunPlan{})));
  EXPECT_EQ(fights.size(), 6U);
  for (Fight& fight : std::span(fights).first(test::rounds(6))) {
    EXPECT_EQ(allocations_in(fight, 24), 0) << fight.world.level->name;
    EXPECT_GT(fight.world.score.kills, 10);
  }
}

TEST(SteadyPlay, AllocatesNothingInALateLap) {
  const Loaded<RunPlan> plan = load_campaign(campaign_folder(built_resources()));
  Fight fight = flying_on(plan.value.value_or(RunPlan{}), {"siren", "tempest", "wildfire"});
  EXPECT_EQ(allocations_in(fight, 24), 0);
  EXPECT_GT(fight.world.score.kills, 100);
}

}  // namespace
}  // namespace pd
