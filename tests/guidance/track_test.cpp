#include "guidance/track.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "guidance/intercept_path.hpp"
#include "guidance/path.hpp"
#include "math/random.hpp"

namespace pd::test {
namespace {

// One classic Runge-Kutta step under an inverse square, which knows nothing of anomalies.
PathPoint fallen(const PathPoint& start, double gravity, double seconds) {
  const auto slope = [&](const PathPoint& at) {
    return PathPoint{at.velocity, -gravity * at.position / std::pow(glm::length(at.position), 3)};
  };
  const auto along = [&](const PathPoint& by, double time) {
    return PathPoint{start.position + by.position * time, start.velocity + by.velocity * time};
  };
  const PathPoint a = slope(start);
  const PathPoint b = slope(along(a, seconds / 2));
  const PathPoint c = slope(along(b, seconds / 2));
  const PathPoint d = slope(along(c, seconds));
  return along({a.position + 2.0 * (b.position + c.position) + d.position,
                a.velocity + 2.0 * (b.velocity + c.velocity) + d.velocity},
               seconds / 6);
}

Orbit any_curved_orbit(Random& random) {
  const double tilt = random.between(-pi, pi);
  const double rate = random.between(-2, 2);
  return {random.between(50, 500),
          random.between(-pi, pi),
          rate,
          random.chance(0.5) ? rate : random.between(-2, 2),
          random.between(0.2, 8),
          random.chance(0.5) ? kepler_ellipse(random.between(0, max_eccentricity), tilt)
                             : figure_of_eight(random.between(least_lobe_width, 1), tilt)};
}

TEST(Track, KeplersEllipseIsAFreeFall) {
  constexpr double size = 400;
  constexpr double tilt = 1;
  constexpr int steps_per_lap = 40'000;
  for (const double e : {0.0, 0.2, 0.5, 0.7, max_eccentricity}) {
    const double rate = e == 0.5 ? -0.6 : 0.6;
    const Orbit orbit{size, 0, rate, rate, 0, kepler_ellipse(e, tilt)};
    const Vec2 low{std::cos(tilt), std::sin(tilt)};
    PathPoint body{low * size * (1 - e), left_of(low) * size * rate * std::sqrt((1 + e) / (1 - e))};
    const double step = full_turn / std::abs(rate) / steps_per_lap;
    double worst = 0;
    for (int steps = 1; steps <= 2 * steps_per_lap; ++steps) {
      body = fallen(body, rate * rate * size * size * size, step);
      if (steps % 100 != 0) continue;
      const PathPoint solved = point_on(orbit, steps * step);
      worst = std::max({worst, glm::distance(solved.position, body.position),
                        glm::distance(solved.velocity, body.velocity) / 20});
    }
    EXPECT_LT(worst, 1e-5) << "eccentricity " << e;
  }
}

TEST(Track, AnEightCrossesItselfAtTheOriginAndTurnsBothWays) {
  const Track eight = figure_of_eight(0.4, pi / 2);
  EXPECT_LT(glm::distance(point_at(eight, 0).position, {0, 1}), 1e-15);
  EXPECT_LT(glm::length(point_at(eight, pi / 2).position), 1e-15);
  EXPECT_LT(glm::length(point_at(eight, pi / 2 + phase_between_passes(eight)).position), 1e-15);
  EXPECT_GT(cross(point_at(eight, 0).position, point_at(eight, 0).tangent), 0);
  EXPECT_LT(cross(point_at(eight, pi).position, point_at(eight, pi).tangent), 0);
}

TEST(Track, EachBoundIsReachedAndNeverPassed) {
  Random random{1};
  for (int trial = 0; trial < 40; ++trial) {
    const Track track = any_curved_orbit(random).track;
    TrackBounds seen{1e9, 0, 1e9, 0, 0};
    for (int i = 0; i < 2000; ++i) {
      constexpr double nudge = 1e-6;
      const double phase = full_turn * i / 2000;
      const TrackPoint here = point_at(track, phase);
      const double pace = glm::length(here.tangent);
      const double bend =
          glm::distance(point_at(track, phase + nudge).tangent, here.tangent) / nudge;
      seen = {std::min(seen.nearest, glm::length(here.position)),
              std::max(seen.farthest, glm::length(here.position)), std::min(seen.least_pace, pace),
              std::max(seen.top_pace, pace), std::max(seen.bend, bend)};
    }
    const TrackBounds bounds = bounds_of(track);
    for (const auto member :
         {&TrackBounds::nearest, &TrackBounds::farthest, &TrackBounds::least_pace,
          &TrackBounds::top_pace, &TrackBounds::bend}) {
      EXPECT_NEAR(seen.*member, bounds.*member, 1e-4 * std::max(1.0, bounds.*member));
    }
  }
}

TEST(Track, AnOrbitKeepsToItsVelocityAndItsBoundsThroughARamp) {
  Random random{2};
  for (int trial = 0; trial < 3000; ++trial) {
    constexpr double nudge = 1e-6;
    const Orbit orbit = any_curved_orbit(random);
    const double seconds = random.between(0, 3);
    const PathPoint here = point_on(orbit, seconds);
    const PathPoint next = point_on(orbit, seconds + nudge);
    ASSERT_LT(glm::distance((next.position - here.position) / nudge,
                            (here.velocity + next.velocity) / 2.0),
              1e-3);
    ASSERT_LT(glm::distance(orbit.after(seconds).velocity(), here.velocity), 1e-9);
    ASSERT_LE(glm::length(here.velocity), max_speed(orbit) * (1 + 1e-12));
    ASSERT_LE(glm::distance(next.velocity, here.velocity) / nudge, max_acceleration(orbit) + 1e-3);
  }
}

TEST(Track, TheSolverFindsTheEarliestMeetingOnIt) {
  Random random{3};
  for (int trial = 0; trial < 100; ++trial) {
    const OrbitPath path{{}, any_curved_orbit(random)};
    const Gun gun{unit_at(random.between(-pi, pi)) * 1100.0, random.between(150, 900), 30};
    const auto meeting = intercept_orbit(gun, path);
    ASSERT_TRUE(meeting);
    const auto gap = [&](double seconds) {
      return glm::distance(path.after(seconds).position(), gun.muzzle) - gun.shot_speed * seconds;
    };
    ASSERT_NEAR(gap(meeting->seconds), 0, 1e-8);
    for (int i = 0; i < 500; ++i) ASSERT_GT(gap(meeting->seconds * i / 500), 0);
  }
}

TEST(Track, RefusesAShapeThatItCannotBound) {
  EXPECT_THROW(kepler_ellipse(1), std::invalid_argument);
  EXPECT_THROW(kepler_ellipse(-0.1), std::invalid_argument);
  EXPECT_THROW(kepler_ellipse(std::nan("")), std::invalid_argument);
  EXPECT_THROW(figure_of_eight(0), std::invalid_argument);
  EXPECT_THROW(figure_of_eight(0.4, never_seconds), std::invalid_argument);
}

}  // namespace
}  // namespace pd::test
