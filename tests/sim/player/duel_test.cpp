// The decoy, the skimmer, the multiplier that counts hits, and a partner.

#include <gtest/gtest.h>

#include <cmath>

#include "sim/arena.hpp"

namespace pd::test {
namespace {

Level decoy_level() {
  Level level = quiet_level();
  level.satellite.degrees_per_second = 46;
  level.decoy.meter = 2;
  return level;
}

Level streak_level() {
  Level level = quiet_level();
  level.score.hits_per_multiplier = 2;
  level.score.max_multiplier = 12;
  return level;
}

void graze_once(Arena& arena) {
  arena.send_turret_shot(arena.world.satellites[0].motion.to + Vec2{-100, 40}, {2000, 0});
  arena.play(0.2);
}

TEST(Decoy, SpringsClearAndKeepsTheRateWhileTheSatelliteBrakes) {
  Arena arena(decoy_level());
  arena.tick({.decoy = true});
  const Satellite& satellite = arena.world.satellites[0];
  const Vec2 start = satellite.decoy.value().motion.to;
  EXPECT_NEAR(glm::distance(start, satellite.motion.to), 90, 1e-6);
  arena.play(1, {.throttle = Throttle::brake});
  const Vec2 end = satellite.decoy.value().motion.to;
  EXPECT_NEAR(std::acos(glm::dot(start, end) / (215 * 215)), 46 * pi / 180, 1e-6);
  arena.play(3);
  EXPECT_EQ(arena.count(EventType::decoy_faded), 1);
}

TEST(Decoy, AGunsShotPassesThroughTheGhost) {
  Level level = decoy_level();
  level.turrets.push_back({.position = {-500, 400}, .start_seconds = 0});
  Arena arena(level);
  arena.tick({.decoy = true});
  ASSERT_TRUE(arena.play_until(EventType::turret_fired));
  double nearest = 1e9;
  while (arena.world.satellites[0].decoy && !arena.world.turret_shots.empty()) {
    nearest = std::min(nearest, glm::distance(arena.world.turret_shots[0].motion.to,
                                              arena.world.satellites[0].decoy->motion.to));
    arena.tick();
  }
  EXPECT_LT(nearest, 4);
}

TEST(Decoy, GivesHalfASecondOfSafetyAndIsRefilledByGrazes) {
  Level level = quiet_level();
  level.decoy.meter = 2;
  Arena arena(level);
  arena.tick({.decoy = true});
  arena.send_turret_shot({-100, 215}, {1000, 0});
  arena.play(4.1, {.decoy = true});
  EXPECT_EQ(arena.count(EventType::satellite_hit), 0);
  EXPECT_EQ(arena.count(EventType::decoy_dropped), 1);
  graze_once(arena);
  EXPECT_FALSE(can_drop_decoy(arena.world));
  graze_once(arena);
  EXPECT_TRUE(can_drop_decoy(arena.world));
}

TEST(Decoy, IsNotThereInALevelWithNoMeter) {
  Arena arena;
  arena.play(1, {.decoy = true});
  EXPECT_EQ(arena.count(EventType::decoy_dropped), 0);
}

TEST(Skimmer, CrossesTheLineOfFireSoThatAStraightShotMisses) {
  Level level = quiet_level();
  level.planet.shield_segments = 0;
  Arena arena(level);
  add_enemy(arena.world, next_id(arena.world), EnemyKind::skimmer, {0, 460}, 70);
  arena.shoot_at({0, 460});
  EXPECT_EQ(arena.count(EventType::enemy_destroyed), 0);
  EXPECT_TRUE(arena.play_until(EventType::planet_hit));
}

TEST(Streak, HitsInARowPassEightAndAMissLosesTheProgress) {
  Arena arena(streak_level());
  arena.kill_one();
  arena.shoot_at({900, 215});
  arena.play(1);
  arena.kill_one();
  EXPECT_EQ(arena.world.score.multiplier, 1);
  for (int i = 0; i < 17; ++i) arena.kill_one();
  EXPECT_EQ(arena.world.score.multiplier, 10);
}

TEST(Streak, RiskBuildsItAndItDecaysOnlyWhileThereIsSomethingToShoot) {
  Level level = streak_level();
  level.score.decay_seconds = 2;
  Arena arena(level);
  graze_once(arena);
  arena.play(5);
  EXPECT_EQ(arena.world.score.multiplier, 2);
  arena.drop({600, 0}, 0.01);
  arena.play(2.1);
  EXPECT_EQ(arena.world.score.multiplier, 1);
}

TEST(Partner, RevivesAWreckOnceByStayingNear) {
  Arena arena(quiet_level(), {.players = 2});
  std::vector<Satellite>& pair = arena.world.satellites;
  EXPECT_NEAR(glm::distance(pair[0].motion.to, pair[1].motion.to), 430, 1e-6);
  pair[1].hull = 0;
  arena.play(2);
  EXPECT_TRUE(pair[1].wrecked);
  pair[0].orbit.angle = pair[1].orbit.angle + 0.2;
  arena.play(0.9);
  EXPECT_TRUE(pair[1].wrecked);
  arena.play(0.2);
  EXPECT_EQ(pair[1].hull, 1);
  pair[1].hull = 0;
  arena.play(3);
  EXPECT_TRUE(pair[1].wrecked);
  pair[0].hull = 0;
  arena.tick();
  EXPECT_EQ(arena.world.outcome, Outcome::lost);
}

}  // namespace
}  // namespace pd::test
