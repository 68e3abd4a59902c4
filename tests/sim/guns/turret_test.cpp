#include <gtest/gtest.h>

#include "sim/arena.hpp"

namespace pd {
namespace {

Level turret_level(TurretRules turret = {}) {
  Level level = test::quiet_level();
  level.satellite = {.hull = 9999};
  level.turrets.push_back(turret);
  return level;
}

// The turret stands due south. The satellite is all but still, at `degrees` round the planet.
Level standoff(double degrees) {
  Level level = turret_level({.position = {0, -500}, .start_seconds = 1});
  level.satellite.degrees_per_second = 1;
  level.satellite.start_degrees = degrees;
  return level;
}

TEST(Turret, MarksForItsWarningTimeAndThenFires) {
  test::Arena arena(standoff(-90));
  ASSERT_TRUE(arena.play_until(EventType::turret_locked));
  EXPECT_EQ(arena.world.tick, to_ticks(0.2));
  ASSERT_TRUE(arena.play_until(EventType::turret_fired));
  EXPECT_EQ(arena.world.tick, to_ticks(1));
  EXPECT_FALSE(arena.world.turrets[0].marker);
  ASSERT_TRUE(arena.play_until(EventType::turret_fired));
  EXPECT_EQ(arena.world.tick, to_ticks(3.5));
  EXPECT_EQ(arena.count(EventType::turret_locked), 2);
}

TEST(Turret, WarnsInFullEvenWhenItReloadsFaster) {
  Level level = standoff(-90);
  level.turrets[0].start_seconds = 0;
  level.turrets[0].reload_seconds = 0.1;
  test::Arena arena(level);
  for (int shot = 0; shot < 3; ++shot) {
    ASSERT_TRUE(arena.play_until(EventType::turret_locked));
    const std::int64_t locked = arena.world.tick;
    ASSERT_TRUE(arena.play_until(EventType::turret_fired));
    EXPECT_EQ(arena.world.tick - locked, to_ticks(0.8));
  }
}

TEST(Turret, TheMarkerFollowsTheThrottleAndFreezesAtFiring) {
  test::Arena arena(turret_level({.start_seconds = 1}));
  ASSERT_TRUE(arena.play_until(EventType::turret_locked));
  const Vec2 cruising = arena.world.turrets[0].marker.value().point;
  arena.tick({.throttle = Throttle::boost});
  EXPECT_GT(glm::distance(arena.world.turrets[0].marker.value().point, cruising), 100);

  ASSERT_TRUE(arena.play_until(EventType::turret_fired));
  const TurretShot shot = arena.world.turret_shots.at(0);
  test::Arena braking = arena;
  braking.play(0.5, {.throttle = Throttle::brake});
  EXPECT_EQ(braking.world.turret_shots.at(0).marker, shot.marker);

  ASSERT_TRUE(arena.play_until(EventType::turret_shot_hit));
  EXPECT_LT(glm::distance(arena.all(EventType::turret_shot_hit)[0].position, shot.marker), 30);
}

TEST(Turret, HoldsFireBehindThePlanetAndTakesTheFirstClearShot) {
  test::Arena arena(standoff(90));
  ASSERT_TRUE(arena.play_until(EventType::turret_fired));
  const TurretShot& shot = arena.world.turret_shots.at(0);
  const double passes_at = std::abs(cross(shot.motion.to, direction_of(shot.velocity)));
  EXPECT_NEAR(passes_at, 110 + 6, 0.05);
  EXPECT_GT(arena.world.tick, to_ticks(30));
  EXPECT_TRUE(arena.play_until(EventType::turret_shot_hit));
}

TEST(Turret, JudgesTheFlightAgainstTheMoonWhereItWillBe) {
  const auto fires_on_time = [](double moon_degrees_at_firing) {
    Level level = standoff(-90);
    level.turrets[0].shot_speed = 150;  // a second to the moon's orbit
    level.moon = MoonRules{.degrees_per_second = 40, .start_degrees = moon_degrees_at_firing - 40};
    test::Arena arena(level);
    arena.play(1);
    return arena.count(EventType::turret_fired) == 1;
  };
  EXPECT_TRUE(fires_on_time(-90));    // in the way now
  EXPECT_FALSE(fires_on_time(-130));  // in the way when the shot gets there
}

TEST(Turret, FiresAShotTooWideToReachItsMarkIfTheSatelliteIsStruckFirst) {
  Level level = standoff(-90);
  level.planet.keep_out = 120;
  level.satellite.orbit_radius = 130;
  level.turrets[0].shot_radius = 30;
  test::Arena arena(level);
  EXPECT_TRUE(arena.play_until(EventType::turret_shot_hit));
}

TEST(Turret, AWaveOverridesItsAim) {
  Level level = turret_level();
  level.waves[0].aim = WaveAim::line;
  test::Arena arena(level);
  ASSERT_TRUE(arena.play_until(EventType::turret_fired));
  const TurretShot& shot = arena.world.turret_shots.at(0);
  const Vec2 satellite = arena.world.satellites[0].motion.to;
  EXPECT_NEAR(glm::dot(shot.marker - satellite, satellite), 0, 1e-6);  // along the tangent
  EXPECT_GT(glm::length(shot.marker), 250);
}

TEST(Turret, TheLatestRootAimsFartherAlongTheLineOfAFasterSatellite) {
  const auto flight_ticks = [](Root root) {
    Level level = turret_level({.shot_speed = 120, .aim = Aim::line, .root = root});
    level.turrets[0].start_seconds = 0;
    level.turrets[0].warning_seconds = 0;
    test::Arena arena(level);
    arena.tick();
    return arena.world.turret_shots.at(0).marker_ticks;
  };
  // From (0, 215) at 172.6 units a second, due west, the meetings are at 3.54 s and 13.05 s.
  EXPECT_NEAR(to_seconds(flight_ticks(Root::earliest)), 3.54, 0.05);
  EXPECT_NEAR(to_seconds(flight_ticks(Root::latest)), 13.05, 0.1);
}

TEST(Turret, WithNoMeetingItHoldsFireAndShowsNoMarker) {
  Level level = standoff(-90);
  level.turrets[0].max_flight_seconds = 0.5;
  test::Arena arena(level);
  arena.play(5);
  EXPECT_EQ(arena.count(EventType::turret_locked), 0);
  EXPECT_EQ(arena.count(EventType::turret_fired), 0);
}

TEST(Turret, AFairOneNeverTakesAShotThatArrivesBeforeAReaction) {
  for (const bool fair : {false, true}) {
    test::Arena arena(turret_level({.shot_speed = 5000, .fair = fair}));
    EXPECT_EQ(arena.play_until(EventType::turret_fired), !fair);
  }
}

}  // namespace
}  // namespace pd
