#include <gtest/gtest.h>

#include "sim/arena.hpp"

namespace pd {
namespace {

Level cruising_level() {
  Level level = test::quiet_level();
  level.satellite = {};
  return level;
}

TEST(MissileFlight, RoundsThePlanetSoundsTheAlarmOnceAndHits) {
  test::Arena arena;
  ASSERT_TRUE(launch_missile(arena.world, next_id(arena.world), {0, -540}));
  ASSERT_TRUE(arena.play_until(EventType::missile_hit));
  ASSERT_EQ(arena.count(EventType::missile_closing), 1);
  EXPECT_NEAR(glm::distance(arena.all(EventType::missile_closing)[0].position, {0, 215}), 320, 10);
}

TEST(MissileFlight, LastsExactlyAsLongAsItsFuel) {
  Level level = cruising_level();
  level.missile.fuel_seconds = 1;
  test::Arena arena(level);
  ASSERT_TRUE(launch_missile(arena.world, next_id(arena.world), {960, 215}));
  ASSERT_TRUE(arena.play_until(EventType::missile_spent));
  EXPECT_EQ(arena.world.tick, to_ticks(1) + 1);
  EXPECT_NEAR(arena.all(EventType::missile_spent)[0].position.x, 660, 10);
  EXPECT_TRUE(arena.world.missiles.empty());
}

TEST(MissileFlight, AWaveOverridesItsGuidance) {
  const auto aim_under = [](WaveGuidance guidance) {
    Level level = cruising_level();
    level.waves[0].guidance = guidance;
    test::Arena arena(level);
    launch_missile(arena.world, next_id(arena.world), {-960, 0});
    arena.tick();
    return arena.world.missiles.at(0).seeker.steering.aim - arena.world.satellites[0].motion.to;
  };
  EXPECT_LT(glm::length(aim_under(WaveGuidance::own)), 1e-9);
  EXPECT_GT(glm::length(aim_under(WaveGuidance::lead)), 200);
}

TEST(MissileFlight, DoesNotStartWhereThereIsNoEscape) {
  Level level = cruising_level();
  level.moon = MoonRules{.orbit_radius = 500, .start_degrees = 90};
  test::Arena arena(level);
  EXPECT_FALSE(launch_missile(arena.world, next_id(arena.world), {0, 540}));
  arena.play(2);
  EXPECT_TRUE(launch_missile(arena.world, next_id(arena.world), {0, 540}));
}

}  // namespace
}  // namespace pd
