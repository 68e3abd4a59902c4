#include "sim/bosses/hive.hpp"

#include <gtest/gtest.h>

#include "sim/bosses/fight.hpp"

namespace pd::test {
namespace {

Fight hive_against_boost(double leash) {
  Level level = boss_level(EnemyKind::hive);
  level.missile.speed = 235;
  level.hive.leash = leash;
  Fight fight(level);
  fight.play(30, {.throttle = Throttle::boost});
  return fight;
}

int intakes_fed(const Fight& fight) {
  return static_cast<int>(
      std::ranges::count(fight.all(EventType::bait), EnemyKind::intake, &Event::kind));
}

TEST(Hive, WithoutALeashFeedsItsSwarmToItsIntakesBehindAnyBoost) {
  const Fight fight = hive_against_boost(0);
  EXPECT_GT(intakes_fed(fight), 2);
  EXPECT_EQ(fight.count(EventType::boss_fired), 0);
}

TEST(Hive, WithALeashCutsOffATargetThatOutrunsIt) {
  const Fight fight = hive_against_boost(150);
  EXPECT_EQ(intakes_fed(fight), 0);
  EXPECT_GT(fight.count(EventType::boss_fired), 0);
  EXPECT_GT(fight.count(EventType::missile_hit), 0);
}

TEST(Hive, WithOneHitASwarmThatCatchesItsTargetIsSpent) {
  for (const bool one_hit : {false, true}) {
    Level level = boss_level(EnemyKind::hive);
    level.missile.costs_hull = true;
    level.hive.one_hit = one_hit;
    Fight fight(level);
    ASSERT_TRUE(fight.play_until(EventType::satellite_hit, {.throttle = Throttle::brake}));
    fight.tick();
    EXPECT_EQ(fight.world.missiles.empty(), one_hit);
  }
}

}  // namespace
}  // namespace pd::test
