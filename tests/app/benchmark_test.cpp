#include <gtest/gtest.h>

#include "app/allocations.hpp"
#include "app/commands/benchmark_sim.hpp"
#include "gfx/screenshot.hpp"
#include "levels/catalogue.hpp"
#include "scene/hud.hpp"
#include "scene/scene.hpp"
#include "support/paths.hpp"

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

TEST(SteadyPlay, AllocatesNothing) {
  const std::uint64_t at_start = allocations_so_far();
  const std::filesystem::path resources = test::binary_dir() / "share/planetary-defense";
  Offscreen screen(160, 90, resources / "fonts");
  if (allocations_so_far() == at_start) GTEST_SKIP() << "the sanitizers do their own allocating";

  const std::shared_ptr<const Level> level = shipped_levels(resources).back().level;
  BusyWave wave(level, static_cast<std::int32_t>(level->waves.size()) - 1);
  Scene scene;
  Hud hud;
  const auto frame = [&] {
    for (int tick = 0; tick < 8; ++tick) {
      wave.tick();
      scene.observe(wave.world);
      hud.observe(wave.world);
    }
    scene.advance(8 * tick_seconds);
    hud.advance(8 * tick_seconds);
    scene.draw(screen.begin_frame(), wave.world, {.reticle = wave.pilot.pointer, .xray = true});
    hud.draw(screen.canvas(), wave.world, {.level_number = 3, .best = 1000});
    screen.canvas().end_frame();
  };
  frame();
  const std::uint64_t before = allocations_so_far();
  while (!wave.is_over()) frame();
  EXPECT_EQ(allocations_so_far() - before, 0U);
  EXPECT_GT(wave.world.score.kills, 10);
}

}  // namespace
}  // namespace pd
