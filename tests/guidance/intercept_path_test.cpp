#include "guidance/intercept_path.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <functional>
#include <limits>

#include "guidance/case_file.hpp"
#include "math/random.hpp"

namespace pd {
namespace {

Orbit steady_orbit(double radius, double degrees, double degrees_per_second) {
  const double rate = to_radians(degrees_per_second);
  return {radius, to_radians(degrees), rate, rate, 0};
}

// The first meeting, by a dense scan and then bisection.
std::optional<double> scan(const Gun& gun, const std::function<Vec2(double)>& position) {
  constexpr double stride = 2e-3;
  const auto met = [&](double t) {
    return glm::distance(position(t), gun.muzzle) <= gun.shot_speed * t;
  };
  for (int i = 1; i * stride <= gun.max_seconds; ++i) {
    if (!met(i * stride)) continue;
    double low = (i - 1) * stride;
    double high = i * stride;
    for (int halving = 0; halving < 45; ++halving) {
      const double middle = (low + high) / 2;
      (met(middle) ? high : low) = middle;
    }
    return high;
  }
  return std::nullopt;
}

TEST(InterceptPath, FindsTheEarliestMeetingWithCirclesAndMoonOrbits) {
  const auto rows = test::read_cases("intercept-orbit.csv");
  ASSERT_EQ(rows.size(), 60U);
  for (const test::CaseRow& row : rows) {
    const Gun gun{{row["muzzle_x"], row["muzzle_y"]}, row["shot_speed"], 60};
    const OrbitPath path{
        steady_orbit(row["moon_orbit_radius"], row["moon_degrees"], row["moon_degrees_per_second"]),
        steady_orbit(row["orbit_radius"], row["degrees"], row["degrees_per_second"])};
    const auto found = intercept_orbit(gun, path);
    ASSERT_TRUE(found) << row.line;
    EXPECT_NEAR(found->seconds, row["earliest_seconds"], 1e-9) << row.line;
    EXPECT_NEAR(glm::distance(found->point, gun.muzzle), gun.shot_speed * found->seconds, 1e-8);
  }
}

TEST(InterceptPath, FollowsAThrottleRamp) {
  Random random{3};
  for (int i = 0; i < 200; ++i) {
    const double from = random.between(0.2, 4);
    const double to = random.between(0.2, 4);
    const double seconds = random.between(0.05, 4);
    const Gun gun{{-700, random.between(-400, 400)}, random.between(80, 600), 20};
    const auto position = [&](double t) {
      const double lag = t < seconds ? t - t * t / (2 * seconds) : seconds / 2;
      const double angle = i + to * t - (to - from) * lag;
      return 215.0 * Vec2{std::cos(angle), std::sin(angle)};
    };
    const Orbit ramp{215, double(i), from, to, std::abs(to - from) / seconds};
    const auto found = intercept_orbit(gun, {{}, ramp});
    ASSERT_TRUE(found) << i;
    EXPECT_NEAR(found->seconds, scan(gun, position).value_or(-1), 1e-9) << i;
  }
}

TEST(InterceptPath, FollowsConstantAccelerationAlsoOfAFasterTarget) {
  Random random{4};
  int meetings = 0;
  for (int i = 0; i < 400; ++i) {
    const auto vector = [&](double size) {
      return Vec2{random.between(-size, size), random.between(-size, size)};
    };
    const Vec2 start = vector(800);
    const Vec2 velocity = vector(600);
    const Vec2 acceleration = vector(200);
    const auto path = [&](double t) {
      return PathPoint{start + (velocity + acceleration * (t / 2)) * t,
                       velocity + acceleration * t};
    };
    const Gun gun{{0, 0}, 300, 12};
    const auto found = intercept_path(gun, path, glm::length(acceleration));
    const auto expected = scan(gun, [&](double t) { return path(t).position; });
    ASSERT_EQ(found.has_value(), expected.has_value()) << i;
    if (!found) continue;
    EXPECT_NEAR(found->seconds, *expected, 1e-9) << i;
    ++meetings;
  }
  EXPECT_GT(meetings, 100);
  EXPECT_LT(meetings, 350);
}

TEST(InterceptPath, CannotStepPastAMeetingThatLastsAMicrosecond) {
  // The target falls toward the gun and is thrown back, dipping 1e-10 inside the shot's reach.
  const auto path = [](double t) {
    return PathPoint{{100 * t + 400 * (t - 2) * (t - 2) - 1e-10, 0}, {100 + 800 * (t - 2), 0}};
  };
  const auto found = intercept_path({{0, 0}, 100, 60}, path, 800);
  ASSERT_TRUE(found);
  EXPECT_NEAR(found->seconds, 2, 1e-6);
}

TEST(InterceptPath, UsuallyNeedsAFewStepsAndNeverMoreThanItsLimit) {
  const OrbitPath orbit{{}, steady_orbit(215, 90, 46)};
  int looks = 0;
  const auto path = [&](double t) {
    ++looks;
    return point_on(orbit, t);
  };
  EXPECT_TRUE(intercept_path({{-740, -190}, 520, 60}, path, max_acceleration(orbit)));
  EXPECT_LE(looks, 8);

  looks = 0;
  EXPECT_FALSE(intercept_path({{-740, -190}, 520, 60}, path, 1e30));
  EXPECT_EQ(looks, max_intercept_steps + 1);
}

TEST(InterceptPath, KeepsToTheTimeLimitAndRefusesBadInput) {
  constexpr double nan = std::numeric_limits<double>::quiet_NaN();
  const OrbitPath still{{}, steady_orbit(100, 0, 0)};
  EXPECT_TRUE(intercept_orbit({{500, 0}, 200, 2.001}, still));
  EXPECT_FALSE(intercept_orbit({{500, 0}, 200, 1.999}, still));
  EXPECT_EQ(intercept_orbit({{100, 0}, 200, 1}, still).value().seconds, 0);
  EXPECT_FALSE(intercept_orbit({{nan, 0}, 200, 9}, still));
  EXPECT_FALSE(intercept_orbit({{500, 0}, 0, 9}, still));
  EXPECT_FALSE(intercept_orbit({{500, 0}, 200, nan}, still));
  EXPECT_FALSE(intercept_orbit({{500, 0}, 200, 9}, {{}, steady_orbit(100, nan, 1)}));
  EXPECT_FALSE(intercept_orbit({{500, 0}, 200, 9}, {{}, steady_orbit(100, 0, nan)}));
}

}  // namespace
}  // namespace pd
