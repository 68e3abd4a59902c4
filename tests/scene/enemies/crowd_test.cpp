#include "scene/enemies/crowd.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "math/random.hpp"

namespace pd::test {
namespace {

constexpr double whole_field = 4 * field_half_width * field_half_height;

TEST(Crowd, LeavesNothingOutUntilTheFieldWouldBeFilled) {
  Crowd crowd(whole_field);
  for (int i = 0; i < 100; ++i) EXPECT_TRUE(crowd.admits(EnemyKind::bomb, {5, 5}, 80));
}

TEST(Crowd, WhatIsLeftOutLiesUnderAnotherOfItsKind) {
  constexpr double radius = 80;
  Crowd crowd(100 * whole_field);
  Random random{1};
  std::vector<std::pair<EnemyKind, Vec2>> drawn;
  for (int i = 0; i < 4000; ++i) {
    const EnemyKind kind = i % 50 == 0 ? EnemyKind::armoured : EnemyKind::bomb;
    const Vec2 at{random.between(-1100, 1100), random.between(-700, 700)};
    const bool covered = std::any_of(drawn.begin(), drawn.end(), [&](const auto& other) {
      return other.first == kind && glm::distance(other.second, at) < radius;
    });
    ASSERT_NE(crowd.admits(kind, at, radius), covered) << i;
    if (!covered) drawn.emplace_back(kind, at);
  }
  EXPECT_LT(drawn.size(), 500U);
}

}  // namespace
}  // namespace pd::test
