#include <gtest/gtest.h>

#include <cmath>

#include "math/hash.hpp"
#include "math/random.hpp"
#include "math/sweep.hpp"

namespace pd {
namespace {

TEST(Random, GivesThePublishedSplitMix64Sequence) {
  Random random;
  EXPECT_EQ(random.bits(), 0xe220a8397b1dcdafU);
  EXPECT_EQ(random.bits(), 0x6e789e6aa1b965f4U);
}

TEST(Random, TheBellCurveHasUnitDeviation) {
  Random random{3};
  double squares = 0;
  for (int i = 0; i < 40000; ++i) squares += std::pow(random.bell(), 2);
  EXPECT_NEAR(squares / 40000, 1, 0.03);
}

TEST(Hasher, SeesOrderAndTheLastBit) {
  EXPECT_NE(Hasher().add(1, 2).value(), Hasher().add(2, 1).value());
  EXPECT_NE(Hasher().add(1.0).value(), Hasher().add(std::nextafter(1.0, 2.0)).value());
}

TEST(Sweep, FindsTheSameFirstContactAsADenseScan) {
  Random random{4};
  const auto point = [&] {
    const double x = random.between(-100, 100);
    return Vec2{x, random.between(-100, 100)};
  };
  for (int i = 0; i < 2000; ++i) {
    const Motion a{point(), point()};
    const Motion b{point(), point()};
    int step = 0;
    while (step <= 2000 && glm::distance(a.at(step / 2000.0), b.at(step / 2000.0)) > 30) ++step;
    const auto contact = first_contact(a, b, 30);
    ASSERT_EQ(contact.has_value(), step <= 2000) << i;
    if (contact) {
      ASSERT_NEAR(*contact, step / 2000.0, 1 / 2000.0) << i;
    }
  }
}

}  // namespace
}  // namespace pd
