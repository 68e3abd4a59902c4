#include "guidance/seeker.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "math/random.hpp"

namespace pd {
namespace {

constexpr double tick = 1.0 / 120;
constexpr double hit_reach = 5;
constexpr double keep_out = 150;
const std::vector<Obstacle> open_space;
const std::vector<Obstacle> planet{{{}, keep_out}};

Airframe example_airframe() {
  return make_airframe(300, to_radians(140), tick);
}

Vec2 at_degrees(double degrees) {
  return {std::cos(to_radians(degrees)), std::sin(to_radians(degrees))};
}

double signed_turn(Vec2 from, Vec2 to) {
  return std::atan2(cross(from, to), glm::dot(from, to));
}

struct Trajectory {
  std::vector<Vec2> points;
  std::vector<double> turns;
  int overrides = 0;
  bool hit = false;

  double seconds() const { return static_cast<double>(turns.size()) * tick; }

  double lowest() const {
    double radius = glm::length(points.front());
    for (const Vec2 point : points) radius = std::min(radius, glm::length(point));
    return radius;
  }

  // Changes of turning direction, counting every turn that is more than rounding.
  int reversals(std::size_t ticks = SIZE_MAX) const {
    int count = 0;
    double last = 0;
    for (const double turn : std::span(turns).first(std::min(ticks, turns.size()))) {
      if (std::abs(turn) < 1e-4) continue;
      if (turn * last < 0) ++count;
      last = turn;
    }
    return count;
  }
};

// Each test runs under both laws, and every tick of every flight is held to the airframe's limits.
class Homing : public testing::TestWithParam<SteeringLaw> {
 protected:
  static Trajectory chase(const Airframe& airframe, const Pose& start,
                          const std::function<Vec2(int)>& target_at, Obstacles obstacles) {
    Seeker seeker{airframe, start, find_escape(airframe, start, obstacles)};
    Trajectory track{{start.position}};
    for (int i = 0; i < 15 * 120 && !track.hit; ++i) {
      const Vec2 target = target_at(i);
      const Pose before = seeker.pose;
      const Orbit still{glm::length(target), std::atan2(target.y, target.x)};
      fly(seeker, GetParam(), {{}, still}, hit_reach, obstacles);
      track.points.push_back(seeker.pose.position);
      track.turns.push_back(signed_turn(before.heading, seeker.pose.position - before.position));
      track.overrides += seeker.overridden ? 1 : 0;
      track.hit = glm::distance(seeker.pose.position, target) <= hit_reach;
      EXPECT_NEAR(glm::distance(seeker.pose.position, before.position), airframe.speed * tick,
                  1e-9);
      EXPECT_LE(std::abs(track.turns.back()), airframe.turn_rate * tick + 1e-9);
      if (HasFailure()) break;
    }
    return track;
  }

  static Trajectory chase(const Pose& start, Vec2 target, Obstacles obstacles) {
    return chase(
        example_airframe(), start, [=](int) { return target; }, obstacles);
  }
};

INSTANTIATE_TEST_SUITE_P(Laws, Homing, testing::Values(SteeringLaw::tangent, SteeringLaw::lead),
                         [](const auto& law) {
                           return law.param == SteeringLaw::lead ? "lead" : "tangent";
                         });

TEST_P(Homing, PassesAWallOfFiveObstaclesAndHits) {
  std::vector<Obstacle> wall;
  for (const double y : {-200, -100, 0, 100, 200}) {
    wall.push_back({{std::abs(y), std::atan2(y, 0.0)}, 60});
  }
  const Trajectory track = chase(
      example_airframe(), {{-900, 20}, {1, 0}},
      [](int) {
        return Vec2{600, 0};
      },
      wall);
  EXPECT_TRUE(track.hit);
  for (const Vec2 point : track.points) {
    for (const double y : {-200, -100, 0, 100, 200})
      ASSERT_GT(std::hypot(point.x, point.y - y), 60);
  }
}

TEST_P(Homing, TurnsRoundToATargetDeadAstern) {
  const Trajectory track = chase({{0, 0}, {1, 0}}, {-400, 0}, open_space);
  EXPECT_TRUE(track.hit);
  EXPECT_EQ(track.reversals(), 0);
  EXPECT_LT(track.seconds(), 3);
}

TEST_P(Homing, TurnsTheShortWayAcrossTheWrap) {
  for (const Vec2 degrees : {Vec2{359, 1}, Vec2{1, 359}, Vec2{179, -179}, Vec2{-179, 179}}) {
    const Vec2 heading = at_degrees(degrees.x);
    const Trajectory track = chase({{0, 0}, heading}, 600.0 * at_degrees(degrees.y), open_space);
    double total = 0;
    for (const double turn : track.turns) total += std::abs(turn);
    EXPECT_TRUE(track.hit);
    EXPECT_NEAR(to_degrees(total), 2, 0.05) << degrees.x;
  }
}

TEST_P(Homing, SeesAnObstacleThatLiesAcrossTheWrap) {
  for (const double degrees : {0.0, 180.0}) {
    const Vec2 ahead = at_degrees(degrees);
    const Trajectory track =
        chase({-600.0 * ahead, at_degrees(degrees - 1)}, 215.0 * ahead, planet);
    EXPECT_TRUE(track.hit);
    EXPECT_GE(track.lowest(), keep_out);
    EXPECT_EQ(track.overrides, 0);
  }
}

TEST_P(Homing, StartsOnTheCircleAndFollowsItWithNoShiver) {
  const Trajectory track = chase({{keep_out, 0}, {0, 1}}, {-170, -20}, planet);
  EXPECT_TRUE(track.hit);
  EXPECT_GE(track.lowest(), keep_out);
  EXPECT_EQ(track.reversals(), 0);
}

TEST_P(Homing, TurnsEvenlyWhileItSkimsTheCircle) {
  const Trajectory track = chase({{160, -60}, {0, 1}}, {-300, -100}, planet);
  int skimming = 0;
  for (std::size_t i = 1; i < track.turns.size(); ++i) {
    const double degrees = to_degrees(std::atan2(track.points[i].y, track.points[i].x));
    if (degrees < 25 || degrees > 125) continue;
    EXPECT_NEAR(track.turns[i], track.turns[i - 1], 1e-4);
    ++skimming;
  }
  EXPECT_GT(skimming, 90);
}

TEST_P(Homing, InsideTheCircleHoldsAHeadingThatLeadsOut) {
  const Trajectory track = chase({{100, 0}, at_degrees(20)}, {-300, 0}, planet);
  EXPECT_TRUE(track.hit);
  EXPECT_EQ(track.lowest(), 100);
  for (std::size_t i = 0; glm::length(track.points[i + 1]) < keep_out; ++i) {
    EXPECT_NEAR(track.turns[i], 0, 1e-9);
  }
}

TEST_P(Homing, InsideTheCircleTurnsOutward) {
  const Trajectory track = chase({{140, 0}, at_degrees(120)}, {-300, 0}, planet);
  EXPECT_TRUE(track.hit);
  EXPECT_NEAR(track.turns.front(), -to_radians(140) * tick, 1e-9);
  const auto outside = [](Vec2 point) { return glm::length(point) >= keep_out; };
  EXPECT_TRUE(std::all_of(std::find_if(track.points.begin(), track.points.end(), outside),
                          track.points.end(), outside));
}

TEST_P(Homing, AtTheVeryCentreStillFliesOut) {
  EXPECT_TRUE(chase({{0, 0}, {0, 1}}, {0, -300}, planet).hit);
}

TEST_P(Homing, MakesRoomForATargetThatPlainPursuitCirclesForEver) {
  const Airframe airframe = make_airframe(240, 3, tick);
  const Vec2 target{0, 80};
  Pose plain{{0, 0}, {1, 0}};
  for (int i = 0; i < 15 * 120; ++i) {
    const Vec2 wanted = direction_of(target - plain.position);
    plain = advanced(airframe, plain.position, turned_toward(airframe, plain.heading, wanted));
    ASSERT_GT(glm::distance(plain.position, target), 70);
  }
  const Trajectory track = chase(
      airframe, {{0, 0}, {1, 0}}, [=](int) { return target; }, open_space);
  EXPECT_TRUE(track.hit);
  EXPECT_LT(track.seconds(), 3);
}

TEST_P(Homing, ChoosesASideAndKeepsItWhenTheHiddenTargetJitters) {
  const auto target_at = [](int i) { return Vec2{i % 2 == 0 ? 0.01 : -0.01, 215}; };
  const Trajectory track = chase(example_airframe(), {{0, -600}, {0, 1}}, target_at, planet);
  EXPECT_TRUE(track.hit);
  EXPECT_GE(track.lowest(), keep_out);
  // Out to the tangent, then round the planet, where it comes in sight of the target.
  EXPECT_EQ(track.reversals(280), 1);
  for (const Vec2 point : track.points) EXPECT_GE(point.x * track.points[1].x, 0);
}

TEST_P(Homing, PullsOutOfADiveAtATargetThatIsNotThereAnyMore) {
  const auto target_at = [](int i) { return i < 120 ? Vec2{0, -165} : Vec2{0, 400}; };
  const Trajectory track = chase(example_airframe(), {{0, -500}, {0, 1}}, target_at, planet);
  EXPECT_GT(track.overrides, 0);
  EXPECT_GE(track.lowest(), keep_out);
  EXPECT_TRUE(track.hit);
}

TEST(Steering, TangentKeepsTheSideOfItsHeadingAndLeadTakesTheShorterWay) {
  const Pose pose{{0, -600}, at_degrees(93)};
  const Orbit target{215, to_radians(60)};
  const Airframe airframe = example_airframe();
  const Steering tangent = steer_tangent(airframe, pose, target.offset(), hit_reach, planet);
  const Steering lead = steer_lead(airframe, pose, {{}, target}, hit_reach, planet);
  ASSERT_TRUE(tangent.tangents && lead.tangents);
  EXPECT_EQ(tangent.side, Side::left);
  EXPECT_EQ(lead.side, Side::right);
  EXPECT_NEAR(std::abs(cross(pose.position, lead.tangents->right)), lead.tangents->radius, 0.5);
}

TEST(Guard, ThereIsNoEscapeFromADiveTooCloseToPullOut) {
  // A turn circle of radius r clears a circle of radius R from sqrt(R^2 + 2 R r) away: 243.6 here.
  EXPECT_FALSE(find_escape(example_airframe(), {{0, -241}, {0, 1}}, planet));
  EXPECT_TRUE(find_escape(example_airframe(), {{0, -244}, {0, 1}}, planet));
}

TEST(Guard, TakesTheMoonWhereItWillBe) {
  const Airframe sluggish = make_airframe(100, 0.01, tick);
  const Pose pose{{350, -100}, {0, 1}};
  const auto moon = [](double degrees, double degrees_per_second) {
    const double rate = to_radians(degrees_per_second);
    return std::vector<Obstacle>{{{350, to_radians(degrees), rate, rate}, 40}};
  };
  EXPECT_TRUE(find_escape(sluggish, pose, moon(0, 40)));     // in the way now, but leaving
  EXPECT_FALSE(find_escape(sluggish, pose, moon(40, -40)));  // out of the way now, but coming
}

TEST(Guard, ALaunchTurnsAwayUntilItHasAnEscapeOrIsRefused) {
  const auto seeker = launch_seeker(example_airframe(), {0, -170}, {0, 1}, planet);
  ASSERT_TRUE(seeker);
  EXPECT_LT(seeker->pose.heading.y, 0.9);
  EXPECT_FALSE(launch_seeker(example_airframe(), {0, -140}, {0, -1}, planet));
}

TEST(Guard, KeepsOutEvenSteeringThatTriesToRam) {
  Random random{5};
  for (int flight = 0; flight < 150; ++flight) {
    const double speed = random.between(40, 900);
    const Airframe airframe = make_airframe(speed, random.between(0.5, 9), tick);
    const double rate = random.between(-2, 2);
    std::vector<Obstacle> bodies{planet[0], {{random.between(220, 400), 0, rate, rate}, 60}};
    const Vec2 start = 540.0 * at_degrees(random.between(0, 360));
    Seeker seeker = launch_seeker(airframe, start, -direction_of(start), bodies).value();
    for (int i = 1; i <= 1200; ++i) {
      Pose& pose = seeker.pose;
      const Vec2 ram = direction_of(bodies[flight % 2].orbit.offset() - pose.position);
      const GuardedHeading guarded =
          guard(airframe, pose, seeker.escape, turned_toward(airframe, pose.heading, ram), bodies);
      pose = advanced(airframe, pose.position, guarded.heading);
      seeker.escape = guarded.escape;
      bodies[1].orbit.angle = rate * i * tick;
      const Vec2 moon = bodies[1].orbit.radius * at_degrees(to_degrees(rate * i * tick));
      ASSERT_GE(glm::length(pose.position), keep_out) << flight;
      ASSERT_GE(glm::distance(pose.position, moon), 60) << flight;
    }
  }
}

}  // namespace
}  // namespace pd
