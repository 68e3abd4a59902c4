#include "gfx/governor.hpp"

#include <gtest/gtest.h>

namespace pd::test {
namespace {

void run_frames(QualityGovernor& governor, int frames, double seconds) {
  for (int frame = 0; frame < frames; ++frame) governor.record(seconds, 1.0 / 60);
}

TEST(Governor, MissedFramesLowerTheQualityButOneStallDoesNot) {
  QualityGovernor governor;
  run_frames(governor, 1, 2);
  run_frames(governor, 119, 1.0 / 60);
  EXPECT_EQ(governor.limit(EffectQuality::high), EffectQuality::high);
  run_frames(governor, 12, 1.0 / 30);
  EXPECT_EQ(governor.limit(EffectQuality::high), EffectQuality::medium);
  run_frames(governor, 600, 1.0 / 30);
  EXPECT_EQ(governor.limit(EffectQuality::high), EffectQuality::low);
}

TEST(Governor, TheBloomGoesFirstAndComesBackLast) {
  QualityGovernor governor(true);
  EXPECT_TRUE(governor.allows_bloom());
  run_frames(governor, 10, 1.0 / 30);
  EXPECT_FALSE(governor.allows_bloom());
  EXPECT_EQ(governor.limit(EffectQuality::high), EffectQuality::high);
  run_frames(governor, 20, 1.0 / 30);
  EXPECT_EQ(governor.limit(EffectQuality::high), EffectQuality::low);
  run_frames(governor, 60 * 30, 1.0 / 60);
  EXPECT_EQ(governor.limit(EffectQuality::high), EffectQuality::high);
  EXPECT_FALSE(governor.allows_bloom());
  run_frames(governor, 60 * 30, 1.0 / 60);
  EXPECT_TRUE(governor.allows_bloom());
}

TEST(Governor, QualityReturnsButNeverAboveTheChoice) {
  QualityGovernor governor;
  run_frames(governor, 60, 1.0 / 30);
  run_frames(governor, 60 * 30, 1.0 / 60);
  EXPECT_EQ(governor.limit(EffectQuality::high), EffectQuality::high);
  EXPECT_EQ(governor.limit(EffectQuality::medium), EffectQuality::medium);
}

}  // namespace
}  // namespace pd::test
