#include "math/trig.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "math/random.hpp"

namespace pd {
namespace {

TEST(Trig, UnitVectorsAgreeWithTheCLibrary) {
  Random random{1};
  for (int i = 0; i < 20000; ++i) {
    const double angle = random.between(-1, 1) * (i % 2 == 0 ? 7 : 1e6);
    ASSERT_NEAR(unit_at(angle).x, std::cos(angle), 5e-16) << angle;
    ASSERT_NEAR(unit_at(angle).y, std::sin(angle), 5e-16) << angle;
  }
}

TEST(Trig, AnglesAgreeWithTheCLibrary) {
  Random random{2};
  for (int i = 0; i < 20000; ++i) {
    const double x = random.between(-900, 900);
    const double y = random.between(-900, 900);
    ASSERT_NEAR(angle_of({x, y}), std::atan2(y, x), 2e-15) << x << ' ' << y;
  }
  EXPECT_EQ(angle_of({0, 0}), 0);
  EXPECT_EQ(angle_of({-1, 0}), pi);
}

TEST(Trig, WrappingKeepsTheDirection) {
  EXPECT_NEAR(wrapped(to_radians(359)), to_radians(-1), 1e-14);
  EXPECT_NEAR(wrapped(to_radians(-181 - 720)), to_radians(179), 1e-14);
}

}  // namespace
}  // namespace pd
