#include "sim/guns/shell.hpp"

#include <gtest/gtest.h>

#include "sim/arena.hpp"

namespace pd::test {
namespace {

Level shelled_level() {
  Level level = quiet_level();
  level.satellite.degrees_per_second = 46;
  level.satellite.hull = 99;
  level.turrets.push_back({.position = {-740, 190}, .ammo = Ammo::shell});
  return level;
}

TEST(Shell, ItsMarkStandsStillUnderAHeldThrottleAndTheBurstComesThere) {
  for (const Throttle throttle : all_throttles) {
    Arena arena(shelled_level());
    const Input held{.throttle = throttle};
    ASSERT_TRUE(arena.play_until(EventType::shell_locked, held));
    const Event locked = arena.all(EventType::shell_locked)[0];
    const std::int64_t began = arena.world.tick;
    ASSERT_TRUE(arena.play_until(EventType::shell_fired, held));
    EXPECT_EQ(arena.world.tick - began, locked.value);
    ASSERT_TRUE(arena.play_until(EventType::shell_hit, held));
    EXPECT_LT(glm::distance(arena.world.satellites[0].motion.to, locked.position), 1e-6);
    EXPECT_EQ(arena.world.satellites[0].hull, 98);
  }
}

TEST(Shell, EachOtherThrottlesMarkIsWhereSettingItNowLeads) {
  for (const Throttle throttle : {Throttle::boost, Throttle::brake}) {
    Arena arena(shelled_level());
    ASSERT_TRUE(arena.play_until(EventType::shell_locked));
    arena.play(0.7);
    const Mark shown = mark_of(arena.world, arena.world.turrets[0], throttle);
    ASSERT_TRUE(arena.play_until(EventType::shell_hit, {.throttle = throttle}));
    EXPECT_LT(glm::distance(arena.all(EventType::shell_hit)[0].position, shown.point), 1e-6);
  }
}

// Puts a bomb in the ring of the shell that has just left, and flies `throttle` to the burst.
Arena after_a_burst_on_a_bomb(Throttle throttle) {
  Level level = shelled_level();
  level.score.steered = 3;
  Arena arena(level);
  arena.play_until(EventType::shell_fired);
  arena.drop(arena.world.shells[0].mark.point * 1.4, 0.01, EnemyKind::armoured);
  arena.play(to_seconds(arena.world.shells[0].mark.ticks), {.throttle = throttle});
  return arena;
}

TEST(Shell, PaysForItsKillsUnlessItFindsTheSatellite) {
  const Arena dodged = after_a_burst_on_a_bomb(Throttle::brake);
  EXPECT_EQ(dodged.all(EventType::shell_burst).at(0).value, 1);
  EXPECT_EQ(dodged.world.score.points, 3 * (250 + 200));
  const Arena hit = after_a_burst_on_a_bomb(Throttle::cruise);
  EXPECT_EQ(hit.all(EventType::shell_hit).at(0).value, 1);
  EXPECT_EQ(hit.world.score.points, 0);
  EXPECT_EQ(hit.count(EventType::bait), 0);
}

TEST(Shell, ADecoyTakesTheMarkAndTheSatelliteNeedNotDodge) {
  Level level = shelled_level();
  level.decoy = {.meter = 1, .seconds = 8};
  Arena arena(level);
  ASSERT_TRUE(arena.play_until(EventType::shell_locked));
  arena.tick({.decoy = true});
  ASSERT_TRUE(arena.play_until(EventType::shell_burst));
  EXPECT_LT(glm::distance(arena.all(EventType::shell_burst)[0].position,
                          arena.world.satellites[0].decoy.value().motion.to),
            1e-6);
  EXPECT_EQ(arena.count(EventType::satellite_hit), 0);
}

TEST(Shell, OneThatNoBoostCouldEscapeIsCancelled) {
  Level level = shelled_level();
  level.satellite.boost = 1;
  Arena arena(level);
  arena.play(20);
  EXPECT_GT(arena.count(EventType::shell_cancelled), 3);
  EXPECT_EQ(arena.count(EventType::shell_fired), 0);
}

TEST(Shell, AndABracketTakeTurnsAndNeverShowTogether) {
  Level level = shelled_level();
  level.turrets.push_back({.position = {780, 200}, .shot_speed = 420, .bracket = true});
  Arena arena(level);
  for (int tick = 0; tick < to_ticks(60); ++tick) {
    arena.tick();
    const bool shows_mark = arena.world.turrets[0].countdown || !arena.world.shells.empty();
    ASSERT_FALSE(shows_mark && arena.world.turrets[1].open);
  }
  EXPECT_GE(arena.count(EventType::shell_fired), 4);
  EXPECT_GE(arena.count(EventType::turret_fired), 8);
}

}  // namespace
}  // namespace pd::test
