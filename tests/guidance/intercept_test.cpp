#include "guidance/intercept.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cmath>
#include <limits>
#include <vector>

#include "guidance/case_file.hpp"
#include "math/random.hpp"

namespace pd {
namespace {

constexpr double promised_error = 1e-9;

void expect_seconds(const std::optional<Intercept>& found, std::optional<double> expected) {
  ASSERT_EQ(found.has_value(), expected.has_value());
  if (found) {
    EXPECT_NEAR(found->seconds, *expected, promised_error * *expected);
  }
}

TEST(InterceptLine, AgreesWithEightyDigitArithmetic) {
  const auto rows = test::read_cases("intercept-line.csv");
  ASSERT_EQ(rows.size(), 105U);
  for (const test::CaseRow& row : rows) {
    SCOPED_TRACE(row.line);
    const Gun gun{{row["muzzle_x"], row["muzzle_y"]}, row["shot_speed"], 60};
    const Vec2 position{row["x"], row["y"]};
    const Vec2 velocity{row["vx"], row["vy"]};
    for (const Root root : {Root::earliest, Root::latest}) {
      const char* column = root == Root::earliest ? "earliest_seconds" : "latest_seconds";
      const auto found = intercept_line(gun, position, velocity, root);
      expect_seconds(found, row.has(column) ? std::optional(row[column]) : std::nullopt);
      if (!found) continue;
      const Vec2 point = position + velocity * row[column];
      EXPECT_LE(glm::distance(found->point, point), promised_error * glm::length(point));
    }
  }
}

// For whole-number inputs: the coefficients and the discriminant are exact in 128 bits.
std::vector<double> exact_meetings(Vec2 offset, Vec2 velocity, double shot_speed) {
  __extension__ using Exact = __int128;
  const auto dot = [](Vec2 u, Vec2 v) { return Exact(u.x) * Exact(v.x) + Exact(u.y) * Exact(v.y); };
  const Exact a = dot(velocity, velocity) - Exact(shot_speed) * Exact(shot_speed);
  const Exact b = dot(velocity, offset);
  const Exact c = dot(offset, offset);
  const Exact discriminant = b * b - a * c;
  if (discriminant < 0) return {};
  const double q = -(double(b) + std::copysign(std::sqrt(double(discriminant)), double(b)));
  std::vector<double> times;
  for (const double time : {double(c) / q, q / double(a)}) {
    if (time > 0 && std::isfinite(time)) times.push_back(time);
  }
  return times;
}

TEST(InterceptLine, IsRightNearEqualSpeedsAndDoubleRootsInAnyUnits) {
  Random random{1};
  int meetings = 0;
  for (int i = 0; i < 20000; ++i) {
    const auto whole = [&](double size) { return std::round(random.between(-size, size)); };
    const Vec2 offset{whole(0x1p15), whole(0x1p15)};
    const Vec2 velocity{whole(0x1p45), whole(0x1p45)};
    const double critical = i % 2 == 0 ? glm::length(velocity)
                                       : std::abs(cross(velocity, offset)) / glm::length(offset);
    const double shot_speed = std::abs(std::round(critical) + whole(std::ldexp(1, i % 45)));
    const std::vector<double> times = exact_meetings(offset, velocity, shot_speed);
    meetings += static_cast<int>(times.size());

    const double length = i % 3 == 0 ? 1 : std::ldexp(1, int(whole(700)));
    const double time = i % 3 == 0 ? 1 : std::ldexp(1, int(whole(200)));
    const Gun gun{{0, 0}, shot_speed * length / time, 1e30 * time};
    SCOPED_TRACE(i);
    expect_seconds(intercept_line(gun, offset * length, velocity * length / time),
                   times.empty() ? std::nullopt : std::optional(times.front() * time));
    expect_seconds(intercept_line(gun, offset * length, velocity * length / time, Root::latest),
                   times.empty() ? std::nullopt : std::optional(times.back() * time));
    if (HasFailure()) return;
  }
  EXPECT_GT(meetings, 10000);
}

TEST(InterceptLine, FindsADoubleRootWhateverTheDistance) {
  Random random{2};
  for (int i = 0; i < 2000; ++i) {
    const double muzzle = random.between(-1, 1);
    const double x = random.between(2, 900);
    expect_seconds(intercept_line({{muzzle, 0}, 320, 60}, {x, 0}, {-240, 320}), (x - muzzle) / 240);
  }
}

TEST(InterceptLine, ChoosesAmongTheMeetingsWithinTheLimit) {
  const auto latest_within = [](double limit) {
    return intercept_line({{0, 0}, 320, limit}, {400, 0}, {-480, 0}, Root::latest);
  };
  expect_seconds(latest_within(2.5), 2.5);
  expect_seconds(latest_within(2.49), 0.5);
  expect_seconds(latest_within(0.5), 0.5);
  expect_seconds(latest_within(0.49), std::nullopt);
}

TEST(InterceptLine, InputThatIsNotFiniteHasNoSolution) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  for (const double bad : {infinity, -infinity, std::numeric_limits<double>::quiet_NaN()}) {
    for (const double x : {0.0, 400.0}) {
      for (std::size_t spoilt = 0; spoilt < 8; ++spoilt) {
        std::array<double, 8> in{0, 0, 320, 60, x, 0, -100, 50};
        in[spoilt] = bad;
        EXPECT_FALSE(intercept_line({{in[0], in[1]}, in[2], in[3]}, {in[4], in[5]}, {in[6], in[7]}))
            << bad << " as input " << spoilt;
      }
    }
  }
}

TEST(InterceptLine, AShotThatDoesNotFlyMeetsNothing) {
  EXPECT_FALSE(intercept_line({{0, 0}, 0, 60}, {400, 0}, {-100, 0}));
  EXPECT_FALSE(intercept_line({{0, 0}, -320, 60}, {400, 0}, {-100, 0}));
  EXPECT_FALSE(intercept_line({{0, 0}, 320, -1}, {0, 0}, {-100, 0}));
}

}  // namespace
}  // namespace pd
