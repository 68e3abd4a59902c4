#include <gtest/gtest.h>

#include "sim/arena.hpp"
#include "sim/enemies/hulk.hpp"
#include "sim/enemies/mote.hpp"

namespace pd::test {
namespace {

// The satellite is all but still at the top, and this comes from `degrees`.
Level level_sending(std::int32_t Wave::*count, double degrees) {
  Level level = quiet_level();
  level.satellite.hull = 99;
  level.planet.health = 50;
  level.hulk.chances = 0;
  level.mote.wheel_degrees_per_second = 0;
  level.waves[0] = {
      .seconds = 1, .rest_seconds = 0, .bombs = 0, .from_degrees = degrees, .arc_degrees = 0};
  level.waves[0].*count = 1;
  level.waves.push_back(quiet_level().waves[0]);
  return level;
}

TEST(Hulk, LandsThroughTheShieldWhenItSaidItWouldAndHurtsBadly) {
  Arena arena(level_sending(&Wave::hulks, 0));
  arena.play(4);
  const double due =
      to_seconds(arena.world.tick) + seconds_to_landing(arena.world, *pressing_hulk(arena.world));
  ASSERT_TRUE(arena.play_until(EventType::planet_hit));
  EXPECT_NEAR(to_seconds(arena.world.tick), due, tick_seconds);
  EXPECT_EQ(arena.world.planet.health, 47);
  EXPECT_EQ(arena.count(EventType::shield_hit), 0);
}

TEST(Hulk, TheGunScratchesItForNothingAndAnEnemyShotBreaksItForMuch) {
  Level level = level_sending(&Wave::hulks, 60);
  level.score.hits_per_multiplier = 2;
  level.decoy = {.meter = 4, .start = 0};
  Arena arena(level);
  arena.play(4.5);
  const Vec2 at = pressing_hulk(arena.world)->motion.to;
  for (int shot = 0; shot < 3; ++shot) arena.shoot_at(at);
  EXPECT_EQ(pressing_hulk(arena.world)->hits_left, 37);
  EXPECT_EQ(arena.world.score.multiplier, 1);

  arena.drop(at * 1.55, 0.01);
  arena.send_turret_shot(at + Vec2{200, 0}, {-2000, 0});
  arena.play(0.1);
  EXPECT_EQ(pressing_hulk(arena.world), nullptr);
  EXPECT_EQ(arena.world.score.multiplier, 5);
  EXPECT_TRUE(can_drop_decoy(arena.world));
  arena.play(0.4);
  EXPECT_EQ(arena.all(EventType::bomb_destroyed).at(0).cause, Cause::enemy_fire);
}

TEST(Hulk, AMissileOnItsFuseBreaksIt) {
  Level level = level_sending(&Wave::hulks, 20);
  level.missile.fuse_distance = 40;
  Arena arena(level);
  arena.play(4.5);
  const Vec2 at = pressing_hulk(arena.world)->motion.to;
  ASSERT_TRUE(launch_missile(arena.world, next_id(arena.world), at + Vec2{300, 0}));
  ASSERT_TRUE(arena.play_until(EventType::missile_burst));
  EXPECT_EQ(pressing_hulk(arena.world), nullptr);
  EXPECT_EQ(arena.count(EventType::missile_hit), 0);
}

TEST(Hulk, ATurretCannotBeSilencedUntilTheLastHasGone) {
  Level level = level_sending(&Wave::hulks, -90);
  level.turrets.push_back({.position = {400, 215}, .start_seconds = 999, .hits = 1});
  Arena arena(level);
  arena.shoot_at({400, 215});
  EXPECT_EQ(arena.count(EventType::enemy_deflected), 1);
  ASSERT_TRUE(arena.play_until(EventType::planet_hit));
  arena.shoot_at({400, 215});
  EXPECT_EQ(arena.count(EventType::turret_silenced), 1);
}

TEST(Hulk, WaitsForItsChancesAndATurretOfShotsThenFiresShells) {
  Level level = level_sending(&Wave::hulks, 0);
  level.satellite.degrees_per_second = 46;
  level.hulk.chances = 2;
  level.turrets.push_back({.position = {-740, 190}, .start_seconds = 6});
  Arena arena(level);
  arena.play(2);
  arena.world.enemies.at(0).harmless = true;
  while (pressing_hulk(arena.world) != nullptr) arena.tick();
  EXPECT_GE(arena.count(EventType::shell_fired), 2);
  EXPECT_GT(to_seconds(arena.world.tick), 13);
}

TEST(Hulk, ACancelledShellIsNoChanceAndTheHulkStopsWhereItIs) {
  Level level = level_sending(&Wave::hulks, 0);
  level.satellite.degrees_per_second = 46;
  level.satellite.boost = 1;  // so that every shell is cancelled
  level.hulk.chances = 1;
  level.turrets.push_back({.position = {-740, 190}, .ammo = Ammo::shell});
  Arena arena(level);
  arena.play(2);
  int most_chances = 0;
  int cancelled = 0;
  while (const Enemy* hulk = pressing_hulk(arena.world)) {
    ASSERT_LE(glm::length(hulk->motion.to), glm::length(hulk->motion.from) + 1e-9);
    most_chances = std::max(most_chances, state_of<HulkState>(*hulk).chances);
    cancelled = arena.count(EventType::shell_cancelled);
    arena.tick();
  }
  EXPECT_EQ(most_chances, 1);
  EXPECT_GE(cancelled, 4);
}

TEST(Motes, TenThatLandCostOneHealthAndNoneCostsHullOrMultiplier) {
  Arena arena(level_sending(&Wave::flocks, 100));
  arena.world.score.multiplier = 4;
  arena.play(2);
  ASSERT_EQ(count_motes(arena.world), 24U);
  arena.play(25);
  EXPECT_EQ(arena.count(EventType::mote_landed), 24);
  EXPECT_EQ(arena.world.planet.health, 48);
  EXPECT_EQ(arena.count(EventType::satellite_hit), 0);
  EXPECT_EQ(arena.world.score.multiplier, 4);
}

TEST(Motes, AShotTakesOneAndFliesOnToTheBombBehind) {
  Arena arena(level_sending(&Wave::flocks, 90));
  arena.play(3.5);
  arena.drop({-14, 530}, 0.01);

  arena.tick(
      {.aim = aim_along(Vec2{-14, 530} - arena.world.satellites[0].motion.to), .fire = true});
  ASSERT_TRUE(arena.play_until(EventType::bomb_destroyed));
  EXPECT_EQ(arena.count(EventType::enemy_destroyed), 1);
}

TEST(Motes, FlocksWaitForRoom) {
  Level level = level_sending(&Wave::flocks, 0);
  level.waves[0].flocks = 200;
  Arena arena(level);
  arena.play(4);
  EXPECT_EQ(count_motes(arena.world), max_motes / 24 * 24);
}

}  // namespace
}  // namespace pd::test
