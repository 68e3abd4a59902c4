#include "play/demo.hpp"

#include <gtest/gtest.h>

#include "levels/level_file.hpp"
#include "support/paths.hpp"

namespace pd::test {
namespace {

constexpr std::uint64_t demo_seeds = 6;

std::shared_ptr<const Level> arcade_level(const char* file) {
  return std::make_shared<const Level>(load_level(source_dir() / "levels" / file).value.value());
}

// Whether a burst that pays breaks a hulk, or takes ten things, in ten seconds of calls to `tick`.
bool shows_a_steered_burst(const World& world, const auto& tick) {
  for (int left = to_ticks(10); left > 0; --left) {
    tick();
    int paid = 0;
    for (const Event& event : world.events) {
      if (event.cause != Cause::enemy_fire || event.points == 0) continue;
      paid += event.kind == EnemyKind::hulk ? 10 : 1;
    }
    if (paid >= 10) return true;
  }
  return false;
}

TEST(Attract, EachLevelShowsASteeredBurstInItsFirstTenSeconds) {
  for (const char* file : {"1-orbit.toml", "2-moon.toml", "3-seeker.toml"}) {
    const auto level = arcade_level(file);
    for (std::uint64_t seed = 1; seed <= demo_seeds; ++seed) {
      Pilot pilot = make_pilot(PilotKind::expert, seed);
      World world = world_in_mid_fight(level, 100 * seed, pilot);
      EXPECT_TRUE(shows_a_steered_burst(world, [&] { step(world, fly(pilot, world)); }))
          << file << ", seed " << seed;
    }
  }
}

TEST(Backdrop, ShowsASteeredBurstInItsFirstTenSeconds) {
  const auto level = arcade_level("1-orbit.toml");
  for (std::uint64_t seed = 1; seed <= demo_seeds; ++seed) {
    Demo demo = title_demo(*level, seed);
    EXPECT_TRUE(shows_a_steered_burst(demo.world(), [&] { demo.advance(tick_seconds); })) << seed;
  }
}

}  // namespace
}  // namespace pd::test
