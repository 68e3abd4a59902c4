#include "sim/bosses/oracle.hpp"

#include <gtest/gtest.h>

#include "sim/bosses/fight.hpp"

namespace pd::test {
namespace {

struct Oracle : testing::Test {
  Fight fight{boss_level(EnemyKind::oracle)};

  // Holds `before` until a shell is fired and a moment more, and `dodge` until it has burst.
  void answer(Throttle dodge, Throttle before = Throttle::cruise) {
    ASSERT_TRUE(fight.play_until(EventType::shell_fired, {.throttle = before}));
    fight.play(usual_dodge_seconds, {.throttle = before});
    while (!fight.world.shells.empty()) fight.tick({.throttle = dodge});
  }

  void teach(Throttle habit) {
    answer(habit);
    answer(habit);
  }

  int eyes_out() const {
    return static_cast<int>(std::ranges::count_if(
        fight.parts(), [](const Enemy& eye) { return state_of<EyeState>(eye).out; }));
  }
};

TEST_F(Oracle, IsSureOnlyAfterTwoDodgesAlike) {
  answer(Throttle::boost);
  answer(Throttle::brake);
  answer(Throttle::boost);
  EXPECT_FALSE(oracle_guess(fight.world));
  EXPECT_EQ(eyes_out(), 0);
  answer(Throttle::boost);
  EXPECT_EQ(oracle_guess(fight.world), Throttle::boost);
  EXPECT_EQ(eyes_out(), 1);
}

TEST_F(Oracle, CountsLettingGoOfBoostAsSlowingDown) {
  answer(Throttle::cruise, Throttle::boost);
  answer(Throttle::brake);
  EXPECT_EQ(oracle_guess(fight.world), Throttle::brake);
}

TEST_F(Oracle, HitsAPlayerWhoKeepsTheHabitAndStartsAfresh) {
  for (const Throttle habit : {Throttle::boost, Throttle::brake}) {
    const int hits = fight.count(EventType::satellite_hit);
    teach(habit);
    answer(habit);
    EXPECT_EQ(fight.count(EventType::satellite_hit), hits + 1);
    EXPECT_FALSE(oracle_guess(fight.world));
  }
  EXPECT_EQ(fight.parts().size(), 2U);
}

TEST_F(Oracle, ShellsItsOwnEyeWhenTheHabitIsBroken) {
  teach(Throttle::boost);
  answer(Throttle::cruise);
  EXPECT_EQ(fight.parts().size(), 1U);
  EXPECT_EQ(fight.count(EventType::satellite_hit), 0);
}

TEST_F(Oracle, LaterSendsOnlyTheEyeThatWaitsForThatHabit) {
  fight.skip_to_phase(1);
  teach(Throttle::brake);
  for (const Enemy& eye : fight.parts())
    EXPECT_EQ(state_of<EyeState>(eye).out, habit_watched_by(eye) == Throttle::brake);
}

TEST_F(Oracle, AtLastCoversTheHeldCourseTooAndLeavesTheThirdThrottle) {
  fight.skip_to_phase(2);
  teach(Throttle::boost);
  for (const Throttle throttle : all_throttles) {
    const Fight before = fight;
    answer(throttle);
    EXPECT_EQ(fight.count(EventType::shell_hit) > before.count(EventType::shell_hit),
              throttle != Throttle::brake);
    fight = before;
  }
}

}  // namespace
}  // namespace pd::test
