#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <stdexcept>

#include "guidance/seeker.hpp"

namespace pd {
namespace {

TEST(Refusals, AnAirframeThatCannotFly) {
  for (const auto& [speed, turn, step] : {std::array{0.0, 1.0, 0.01},
                                          {-1.0, -1.0, -0.01},
                                          {100.0, 0.0, 0.01},
                                          {100.0, 160.0, 0.01},
                                          {HUGE_VAL, 1.0, 0.01},
                                          {100.0, std::nan(""), 0.01}}) {
    EXPECT_THROW(make_airframe(speed, turn, step), std::invalid_argument);
  }
}

TEST(Refusals, ALaunchFromNowhereOrInNoDirection) {
  const Airframe airframe = make_airframe(100, 1, 0.01);
  EXPECT_TRUE(launch_seeker(airframe, {0, 0}, {0, 1}, {}));
  EXPECT_FALSE(launch_seeker(airframe, {0, 0}, {0, 0}, {}));
  EXPECT_FALSE(launch_seeker(airframe, {std::nan(""), 0}, {0, 1}, {}));
  EXPECT_FALSE(launch_seeker({}, {0, 0}, {0, 1}, {}));
}

}  // namespace
}  // namespace pd
