#include "sim/arena/bodies.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "sim/arena.hpp"
#include "sim/enemies/hulk.hpp"
#include "sim/foresight/forecast.hpp"

namespace pd::test {
namespace {

// At (-330, 0) and (330, 0).
Level twins_level() {
  Level level = quiet_level();
  level.planet = {.radius = 70, .keep_out = 105, .shield_segments = 8};
  level.arena = {.track = TrackShape::eight, .twin_distance = 330};
  level.satellite.orbit_radius = 520;
  return level;
}

// One rock, which stands at (0, 400), straight over the satellite.
Level one_rock_level() {
  Level level = quiet_level();
  level.belt = {.rocks = 1,
                .orbit_radius = 400,
                .width = 0,
                .degrees_per_second = 0,
                .start_degrees = 90,
                .reform_seconds = 2};
  return level;
}

void lob_shell_at(Arena& arena, Vec2 point, double seconds) {
  const Mark mark{point, 60, to_ticks(seconds)};
  arena.world.shells.push_back(
      {.id = next_id(arena.world), .mark = mark, .flight_ticks = mark.ticks});
}

TEST(Twins, EachHasItsOwnShieldAndBothShareTheHealth) {
  Arena arena(twins_level());
  const Planet& planet = arena.world.planet;
  for (const double x : {-340.0, -340.0, 320.0, 320.0}) {
    arena.drop({x, 500}, 400);
    arena.play(1.5);
  }
  EXPECT_EQ(planet.shield,
            (std::vector<std::uint8_t>{1, 1, 0, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1}));
  EXPECT_EQ(planet.health, planet.full_health - 2);
  const std::vector<Event> hits = arena.all(EventType::planet_hit);
  ASSERT_EQ(hits.size(), 2U);
  EXPECT_NEAR(glm::distance(hits[0].position, {-330, 0}), 70, 1e-9);
  EXPECT_NEAR(glm::distance(hits[1].position, {330, 0}), 70, 1e-9);
  EXPECT_EQ(planet.scars[0].planet, 1U);
}

TEST(Twins, EverythingThatFallsLandsOnOneOfThem) {
  Level level = twins_level();
  level.planet.health = level.satellite.hull = 999;
  level.waves = {{.seconds = 5, .bombs = 6, .skimmers = 6, .wardens = 2, .hulks = 3, .flocks = 2}};
  Arena arena(level);
  arena.play(60);
  EXPECT_EQ(arena.world.outcome, Outcome::cleared);
  EXPECT_GT(arena.count(EventType::mote_landed), 0);
  for (const Event& hit : arena.all(EventType::planet_hit))
    EXPECT_NEAR(glm::distance(glm::abs(hit.position), {330, 0}), 70, 1e-9);
}

TEST(Twins, WhatFollowsAMoonRoundThemDoesNotSinkBetweenThem) {
  Level level = twins_level();
  level.arena = {.twin_distance = 150};
  level.moon = {.orbit_radius = 420, .degrees_per_second = 0, .start_degrees = 65};
  level.satellite = {.orbits = Centre::moon, .orbit_radius = 90, .hull = 999};
  level.planet.health = 999;
  level.hulk.chances = 0;
  level.waves = {{.seconds = 5, .bombs = 0, .hulks = 4, .flocks = 2}};
  Arena arena(level);
  arena.play(90);
  EXPECT_EQ(arena.world.outcome, Outcome::cleared);
}

TEST(Tracks, AHangingHulkLeavesRoomToPassUnderIt) {
  Level ellipse = quiet_level();
  ellipse.arena = {.track = TrackShape::ellipse, .eccentricity = 0.55, .tilt_degrees = 10};
  ellipse.satellite.orbit_radius = 400;
  for (Level level : {ellipse, twins_level()}) {
    level.hulk.chances = 0;
    for (int degrees = 5; degrees < 360; degrees += 20) {
      Arena arena(level);
      const Enemy* hulk =
          add_enemy(arena.world, 99, EnemyKind::hulk, edge_point(unit_at(to_radians(degrees))), 0);
      const Vec2 lowest =
          flown_ahead(arena.world, *hulk, to_ticks(seconds_to_plunge(arena.world, *hulk)))
              .motion.to;
      double least = never_seconds;
      for (int i = 0; i < 2000; ++i)
        least = std::min(
            least, glm::distance(lowest, satellite_track(level, full_turn * i / 2000).offset()));
      EXPECT_GT(least, hulk->radius + level.satellite.radius) << degrees;
      EXPECT_LT(least, hulk->radius + level.satellite.radius + 20) << degrees;
    }
  }
}

TEST(Belt, ARockStopsBothSidesShotsAndBombsAndMissiles) {
  Arena arena(one_rock_level());
  arena.shoot_at({0, 400});
  arena.send_turret_shot({0, 530}, {0, -500});
  arena.play(1);
  arena.drop({0, 530}, 300);
  arena.play(1);
  ASSERT_TRUE(launch_missile(arena.world, next_id(arena.world), {0, 530}));
  arena.play(1);
  for (const EventType type : {EventType::shot_stopped, EventType::turret_shot_stopped,
                               EventType::moon_hit, EventType::missile_spent})
    EXPECT_EQ(arena.count(type), 1) << name_of(type);
  EXPECT_TRUE(arena.world.bodies.back().whole);
}

TEST(Belt, ABurstBreaksARockWhoseBlastReachesBeyondTheRing) {
  Arena arena(one_rock_level());
  arena.drop({0, 500}, 0.01);
  lob_shell_at(arena, {0, 330}, 0.1);
  arena.play(1);
  EXPECT_FALSE(arena.world.bodies.back().whole);
  ASSERT_EQ(arena.count(EventType::bomb_destroyed), 1);
  EXPECT_EQ(arena.all(EventType::bomb_destroyed)[0].cause, Cause::enemy_fire);
  arena.shoot_at({0, 400});
  EXPECT_EQ(arena.count(EventType::shot_stopped), 0);
  arena.play(0.4);
  EXPECT_TRUE(arena.world.bodies.back().whole);
}

TEST(Belt, ARockDoesNotFormAgainInTheWayOfAShot) {
  Arena arena(one_rock_level());
  lob_shell_at(arena, {0, 400}, 0.1);
  arena.play(1.9);
  arena.send_turret_shot({0, 530}, {0, -200});
  EXPECT_TRUE(arena.play_until(EventType::turret_shot_hit));
  EXPECT_TRUE(arena.world.bodies.back().whole);
}

TEST(Belt, TheCueCountsOnARockUntilAShellWillBreakIt) {
  Arena arena(one_rock_level());
  arena.send_turret_shot({0, 530}, {0, -200});
  EXPECT_TRUE(forecast(arena.world).all_safe());
  lob_shell_at(arena, {0, 400}, 1);
  EXPECT_TRUE(forecast(arena.world).all_safe());
  lob_shell_at(arena, {0, 400}, 0.2);
  EXPECT_TRUE(forecast(arena.world).none_safe());
  EXPECT_TRUE(arena.play_until(EventType::satellite_hit));
}

}  // namespace
}  // namespace pd::test
