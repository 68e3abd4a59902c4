#include <gtest/gtest.h>

#include <cmath>

#include "sim/arena.hpp"

namespace pd::test {
namespace {

Level cruising_level() {
  Level level = quiet_level();
  level.satellite = {};
  return level;
}

// Measured from where the satellite is, not from its own idea of its rate.
double degrees_per_second(const World& world) {
  const Motion& motion = world.satellites[0].motion;
  return std::atan2(cross(motion.from, motion.to), glm::dot(motion.from, motion.to)) * 120 * 180 /
         pi;
}

void send_missile(Arena& arena) {
  ASSERT_TRUE(launch_missile(arena.world, next_id(arena.world), {0, 320}));
  ASSERT_TRUE(arena.play_until(EventType::missile_hit));
}

TEST(Satellite, CruisesRoundThePlanetAtTheDefaultRadiusAndRate) {
  Arena arena(cruising_level());
  arena.play(10);
  const double angle = (90 + 460) * pi / 180;
  EXPECT_NEAR(arena.world.satellites[0].motion.to.x, 215 * std::cos(angle), 1e-8);
  EXPECT_NEAR(arena.world.satellites[0].motion.to.y, 215 * std::sin(angle), 1e-8);
}

TEST(Satellite, BoostAndBrakeRampWithinAQuarterSecondAndNeverReverse) {
  Arena arena(cruising_level());
  arena.tick({.throttle = Throttle::boost});
  EXPECT_LT(degrees_per_second(arena.world), 50);
  for (const auto& [throttle, rate] : {std::pair{Throttle::boost, 92.0},
                                       {Throttle::brake, 13.8},
                                       {Throttle::boost, 92.0},
                                       {Throttle::cruise, 46.0}}) {
    for (int i = 0; i <= 30; ++i) {
      arena.tick({.throttle = throttle});
      ASSERT_GT(degrees_per_second(arena.world), 13.79);
    }
    EXPECT_NEAR(degrees_per_second(arena.world), rate, 1e-6);
  }
}

TEST(Satellite, CirclesAMoonThatCirclesThePlanet) {
  Level level = quiet_level();
  level.moon = MoonRules{.start_degrees = 0};
  level.satellite = {.orbits = Centre::moon, .orbit_radius = 90, .degrees_per_second = -90};
  Arena arena(level);
  arena.play(5);
  const Vec2 moon = 350.0 * Vec2{std::cos(70 * pi / 180), std::sin(70 * pi / 180)};
  EXPECT_LT(glm::distance(moon_of(arena.world)->motion.to, moon), 1e-8);
  EXPECT_LT(glm::distance(arena.world.satellites[0].motion.to, moon + Vec2{90, 0}), 1e-8);
}

TEST(Satellite, AHitCostsOneHullAndGivesAShortInvulnerability) {
  Arena arena;
  arena.send_turret_shot({-100, 215}, {500, 0});
  arena.send_turret_shot({-300, 215}, {500, 0});
  arena.play(2);
  EXPECT_EQ(arena.count(EventType::turret_shot_hit), 2);
  EXPECT_EQ(arena.world.satellites[0].hull, 2);
  arena.drop({0, 300}, 300);
  arena.play(1);
  EXPECT_EQ(arena.world.satellites[0].hull, 1);
  EXPECT_EQ(arena.world.score.points, 0);
}

TEST(Satellite, TheRunEndsAtZeroHull) {
  Level level = quiet_level();
  level.satellite.hull = 1;
  Arena arena(level);
  arena.drop({0, 300}, 300);
  arena.play(1);
  EXPECT_EQ(arena.world.outcome, Outcome::lost);
  EXPECT_EQ(arena.count(EventType::satellite_destroyed), 1);
  const std::uint64_t hash = hash_of(arena.world);
  arena.play(1, {.fire = true});
  EXPECT_EQ(hash_of(arena.world), hash);
}

TEST(Gun, ShotsFlyAlongTheAimWithoutTheSatellitesMotion) {
  Arena arena(cruising_level());
  arena.tick({.aim = 16384, .fire = true});
  const Vec2 muzzle = arena.world.satellites[0].motion.to;
  arena.play(0.25);
  EXPECT_LT(glm::distance(arena.world.shots.at(0).motion.to, muzzle + Vec2{0, 250}), 1e-9);
}

TEST(Gun, OnlyAFewShotsFlyAtOnceSoAMissCostsTime) {
  Arena arena;
  arena.play(0.9, {.fire = true});
  EXPECT_EQ(arena.count(EventType::shot_fired), 3);
  arena.play(0.15, {.fire = true});
  EXPECT_EQ(arena.count(EventType::shot_fired), 4);
}

TEST(Gun, APressDuringTheReloadFiresWhenItEnds) {
  Arena arena;
  arena.tick({.fire = true});
  arena.tick();
  arena.tick({.fire = true});
  EXPECT_EQ(arena.count(EventType::shot_fired), 1);
  arena.play(1);
  EXPECT_EQ(arena.count(EventType::shot_fired), 2);
}

TEST(Gun, AMissileKnocksItOutButCostsNoHullAndLeavesTheThrottle) {
  Arena arena;
  send_missile(arena);
  arena.play(3.9, {.throttle = Throttle::boost, .fire = true});
  EXPECT_EQ(arena.count(EventType::shot_fired), 0);
  EXPECT_EQ(arena.count(EventType::gun_jammed), 1);
  EXPECT_EQ(arena.world.satellites[0].hull, 3);
  EXPECT_NEAR(degrees_per_second(arena.world), 2, 1e-6);
  arena.play(0.15, {.fire = true});
  EXPECT_EQ(arena.count(EventType::shot_fired), 1);
}

TEST(Gun, AHitWhileItIsOutOrJustBackAddsNoTime) {
  Arena arena;
  send_missile(arena);
  const std::int64_t first_hit = arena.world.tick;
  send_missile(arena);
  ASSERT_TRUE(arena.play_until(EventType::gun_restored));
  EXPECT_EQ(arena.world.tick - first_hit, 480);
  arena.play(1.5);
  send_missile(arena);
  EXPECT_EQ(arena.count(EventType::gun_knocked_out), 1);
  send_missile(arena);
  EXPECT_EQ(arena.count(EventType::gun_knocked_out), 2);
}

}  // namespace
}  // namespace pd::test
