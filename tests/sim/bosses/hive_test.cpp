#include "sim/bosses/hive.hpp"

#include <gtest/gtest.h>

#include "sim/bosses/fight.hpp"
#include "sim/foresight/forecast.hpp"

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

TEST(Hive, TheCueKnowsThatEachPhasesSwarmIsFaster) {
  for (const std::int32_t phase : {0, 1, 2}) {
    Level level = boss_level(EnemyKind::hive);
    level.missile.costs_hull = true;
    level.missile.speed = 246;
    level.hive.more_speed = 0.15;
    Fight fight(level);
    fight.skip_to_phase(phase);
    fight.log.clear();
    std::vector<double> foretold;
    while (fight.count(EventType::missile_hit) == 0 && foretold.size() < 60 * ticks_per_second) {
      foretold.push_back(forecast(fight.world, 0).on(Throttle::brake).seconds);
      fight.tick({.throttle = Throttle::brake});
    }
    EXPECT_NEAR(foretold.at(foretold.size() - to_ticks(0.75)), 0.75, 0.04) << "phase " << phase;
  }
}

}  // namespace
}  // namespace pd::test
