#include <gtest/gtest.h>

#include "benchmark/workloads.hpp"
#include "gfx/screenshot.hpp"
#include "levels/catalogue.hpp"
#include "scene/game_view.hpp"
#include "support/heap.hpp"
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
  const std::filesystem::path resources = test::binary_dir() / "share/planetary-defense";
  Offscreen screen(160, 90, resources / "fonts");

  const std::shared_ptr<const Level> level = shipped_levels(resources).back().level;
  BusyWave wave(level, static_cast<std::int32_t>(level->waves.size()) - 1);
  GameView view;
  const auto frame = [&] {
    for (int tick = 0; tick < 8; ++tick) {
      wave.tick();
      view.observe(wave.world);
    }
    view.advance(8 * tick_seconds);
    view.draw(screen.begin_frame(), wave.world, {.reticle = wave.pilot.pointer, .xray = true},
              {.level_number = 3, .best = 1000});
    screen.canvas().end_frame();
  };
  frame();
  const std::int64_t before = test::allocations_by_this_thread();
  while (!wave.is_over()) frame();
  EXPECT_EQ(test::allocations_by_this_thread() - before, 0);
  EXPECT_GT(wave.world.score.kills, 10);
}

}  // namespace
}  // namespace pd
