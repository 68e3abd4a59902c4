#include "play/fixed_step.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "math/random.hpp"

namespace pd::test {
namespace {

TEST(FixedStep, RunsAtTheSameSpeedAtEveryFrameRate) {
  for (const int rate : {30, 60, 144, 240}) {
    FixedStep clock;
    int ticks = 0;
    for (int frame = 0; frame < 60 * rate; ++frame) ticks += clock.advance(1.0 / rate);
    EXPECT_EQ(ticks, 7200) << rate;
  }
}

TEST(FixedStep, DropsTimeAfterAStallAndDoesNotRace) {
  FixedStep clock;
  EXPECT_EQ(clock.advance(5), 12);
  EXPECT_EQ(clock.advance(1.0 / 60), 2);
  EXPECT_EQ(clock.advance(-1), 0);
}

TEST(FixedStep, TicksAndAlphaTogetherFollowRealTime) {
  FixedStep clock;
  Random random{7};
  double seconds = 0;
  int ticks = 0;
  for (int frame = 0; frame < 5000; ++frame) {
    const double length = random.between(0, 0.05);
    seconds += length;
    ticks += clock.advance(length);
    ASSERT_LT(clock.alpha(), 1);
    ASSERT_NEAR(ticks + clock.alpha(), seconds * 120, 1e-6);
  }
}

}  // namespace
}  // namespace pd::test
