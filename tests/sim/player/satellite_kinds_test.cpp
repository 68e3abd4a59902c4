#include <gtest/gtest.h>

#include "sim/arena.hpp"

namespace pd::test {
namespace {

Level gunless_level() {
  Level level = quiet_level();
  level.gun.power = 3;
  level.score.hits_per_multiplier = 1;
  level.decoy = {.meter = 1, .safe_seconds = 0, .recharge_seconds = 1, .throw_radius = 80};
  return level;
}

TEST(ThrownGhost, LandsOnWhatIsAimedAtOverThePlanetAndCountsAsAHit) {
  Arena arena(gunless_level());
  arena.drop({30, -400}, 0.01, EnemyKind::armoured);
  arena.shoot_at({0, -400});
  EXPECT_EQ(arena.count(EventType::shot_fired), 0);
  EXPECT_EQ(arena.world.score.kills_by[0], 1);
  EXPECT_EQ(arena.world.score.multiplier, 2);
  EXPECT_LT(glm::distance(arena.world.satellites[0].decoy.value().motion.to, {30, -400}), 1);
}

TEST(ThrownGhost, ComesBackByTheClockAndDrawsTheShells) {
  Level level = gunless_level();
  level.turrets.push_back({.position = {-740, 190}, .ammo = Ammo::shell});
  Arena arena(level);
  ASSERT_TRUE(arena.play_until(EventType::shell_burst, {.fire = true}));
  EXPECT_NEAR(arena.count(EventType::decoy_dropped), to_seconds(arena.world.tick), 1);
  EXPECT_LT(glm::distance(arena.all(EventType::shell_burst)[0].position, {400, 215}), 20);
}

TEST(ThrownGhost, DoesNotFoolABoss) {
  Level level = gunless_level();
  level.waves[0].fortress = 1;
  Arena arena(level);
  ASSERT_TRUE(arena.play_until(EventType::turret_locked, {.fire = true}));
  EXPECT_NEAR(glm::length(arena.all(EventType::turret_locked)[0].position), 215, 1);
}

TEST(Reversing, BrakeFliesBackwardsAndAShotStillMeetsIt) {
  Level level = quiet_level();
  level.satellite = {.degrees_per_second = 40, .brake = 0.5, .reverses = true};
  level.turrets.push_back({.position = {0, 500}});
  Arena arena(level);
  const Input brake{.throttle = Throttle::brake};
  arena.play(1, brake);
  const double angle = angle_of(arena.world.satellites[0].motion.to);
  arena.play(1, brake);
  EXPECT_NEAR(angle_of(arena.world.satellites[0].motion.to) - angle, to_radians(-20), 1e-9);
  arena.play(2, brake);
  EXPECT_EQ(arena.count(EventType::satellite_hit), 1);
}

TEST(Hopping, GoesDownWhereThereIsRoomElseUpAndThenHomeAgain) {
  for (const auto& [orbit, other] : {std::pair{215.0, 165.0}, {190.0, 150.0}, {170.0, 220.0}}) {
    Level level = quiet_level();
    level.satellite.orbit_radius = orbit;
    level.decoy = {.meter = 1, .recharge_seconds = 2, .hop = 50};
    Arena arena(level);
    arena.play(1.9, {.decoy = true});
    EXPECT_NEAR(glm::length(arena.world.satellites[0].motion.to), other, 1e-9);
    EXPECT_FALSE(arena.world.satellites[0].decoy);
    arena.play(0.2, {.decoy = true});
    EXPECT_NEAR(glm::length(arena.world.satellites[0].motion.to), orbit, 1e-9);
  }
}

TEST(GunPower, OneShotCountsAsThatManyHits) {
  Level level = quiet_level();
  level.gun.power = 2;
  Arena arena(level);
  arena.drop({0, 450}, 0.01, EnemyKind::armoured);
  arena.shoot_at({0, 450});
  EXPECT_EQ(arena.world.bombs.at(0).hits_left, 1);
}

}  // namespace
}  // namespace pd::test
