#include <gtest/gtest.h>

#include <cmath>

#include "sim/arena.hpp"

namespace pd::test {
namespace {

constexpr double hovering = 0.01;  // a bomb's speed that keeps it in place

TEST(Shield, ASegmentStopsOneBombAndTheNextLandsThroughTheGap) {
  Arena arena;
  arena.drop({300, -10}, 300);
  arena.play(1);
  EXPECT_EQ(arena.world.planet.health, 10);
  EXPECT_EQ(arena.world.planet.shield[23], 0);
  EXPECT_EQ(std::count(arena.world.planet.shield.begin(), arena.world.planet.shield.end(), 0), 1);
  arena.drop({300, -10}, 300);
  arena.play(1);
  EXPECT_EQ(arena.world.planet.health, 9);
  ASSERT_EQ(arena.world.planet.scars.size(), 1U);
  EXPECT_NEAR(arena.world.planet.scars[0].direction.y / arena.world.planet.scars[0].direction.x,
              -10.0 / 300, 1e-9);
}

TEST(Shield, StopsOnlyBombs) {
  Arena arena;
  arena.shoot_at({0, 0});
  arena.send_turret_shot({-300, 0}, {500, 0});
  arena.play(1);
  EXPECT_NEAR(glm::length(arena.all(EventType::shot_stopped).at(0).position), 116, 1e-9);
  EXPECT_NEAR(glm::length(arena.all(EventType::turret_shot_stopped).at(0).position), 116, 1e-9);
  EXPECT_EQ(arena.count(EventType::shield_hit), 0);
  EXPECT_EQ(arena.world.planet.health, 10);
}

TEST(Planet, WarnsWhenLowAndEndsTheRunAtZeroHealth) {
  Level level = quiet_level();
  level.planet.shield_segments = 0;
  Arena arena(level);
  for (int i = 0; i < 12; ++i) arena.drop({200.0 + 30 * i, 0}, 300);
  arena.play(3);
  EXPECT_EQ(arena.count(EventType::planet_hit), 10);
  EXPECT_EQ(arena.count(EventType::planet_low), 3);
  EXPECT_EQ(arena.world.outcome, Outcome::lost);
}

TEST(Moon, StopsEveryShotAndBomb) {
  Level level = quiet_level();
  level.moon = MoonRules{.degrees_per_second = 0, .start_degrees = 0};
  Arena arena(level);
  arena.drop({600, 0}, 300);
  arena.send_turret_shot({350, -300}, {0, 500});
  arena.shoot_at({350, 0});
  EXPECT_EQ(arena.count(EventType::moon_hit), 1);
  EXPECT_EQ(arena.count(EventType::turret_shot_stopped), 1);
  EXPECT_EQ(arena.count(EventType::shot_stopped), 1);
}

TEST(Bombs, FallStraightAtThePlanetAndDartsAreFaster) {
  Arena arena;
  arena.drop({400, 300}, 100);
  arena.drop({-400, 300}, 100, EnemyKind::dart);
  arena.play(1);
  EXPECT_LT(glm::distance(arena.world.bombs[0].motion.to, Vec2{320, 240}), 1e-9);
  EXPECT_LT(glm::distance(arena.world.bombs[1].motion.to, Vec2{-256, 192}), 1e-9);
}

TEST(Bombs, ArmourTakesThreeHits) {
  Arena arena;
  arena.drop({0, 450}, hovering, EnemyKind::armoured);
  arena.shoot_at({0, 450});
  arena.shoot_at({0, 450});
  EXPECT_EQ(arena.world.bombs.size(), 1U);
  arena.shoot_at({0, 450});
  EXPECT_TRUE(arena.world.bombs.empty());
  EXPECT_EQ(arena.world.score.points, 250);
}

TEST(Bombs, AClusterSplitsIntoPiecesThatOutliveItsBlastAndFall) {
  Arena arena;
  arena.drop({500, 215}, hovering, EnemyKind::cluster);
  arena.shoot_at({500, 215});
  arena.play(1);
  ASSERT_EQ(arena.world.bombs.size(), 3U);
  for (const Bomb& piece : arena.world.bombs) {
    EXPECT_NEAR(glm::distance(piece.motion.to, Vec2{500, 215}), 62, 0.1);
    EXPECT_NEAR(glm::dot(direction_of(piece.velocity), direction_of(piece.motion.to)), -1, 1e-12);
  }
}

TEST(Blasts, SetOffNeighboursInAChainThatPaysMoreForEachLink) {
  Arena arena;
  for (const double x : {0, 85, 170, 265}) arena.drop({x, 450}, hovering);
  arena.shoot_at({0, 450});
  arena.play(2);
  EXPECT_EQ(arena.world.bombs.size(), 1U);
  EXPECT_EQ(arena.world.score.points, 100 + 150 + 200);
  EXPECT_EQ(arena.world.score.longest_chain, 3);
  EXPECT_TRUE(arena.world.blasts.empty());
}

TEST(Blasts, CostArmourOneHitEach) {
  Arena arena;
  arena.drop({60, 450}, hovering, EnemyKind::armoured);
  arena.kill_one();
  EXPECT_EQ(arena.world.bombs.at(0).hits_left, 2);
}

// The oracle floods outward from the first bomb, with no grid and no time.
TEST(Blasts, ReachExactlyTheBombsThatAreLinkedByNeighbours) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Random random{seed};
    Arena arena;
    std::vector<Vec2> linked{{0, 300}};
    std::vector<Vec2> rest;
    while (rest.size() < 400) {
      const double x = random.between(-1000, 1000);
      const Vec2 place{x, random.between(-560, 560)};
      if (glm::length(place) > 330) rest.push_back(place);
    }
    arena.drop(linked[0], 1e-9);
    for (const Vec2& place : rest) arena.drop(place, 1e-9);
    for (std::size_t i = 0; i < linked.size(); ++i) {
      const Vec2 centre = linked[i];
      const auto near = std::partition(rest.begin(), rest.end(), [&](Vec2 place) {
        return std::hypot(place.x - centre.x, place.y - centre.y) > 70 + 21;
      });
      linked.insert(linked.end(), near, rest.end());
      rest.erase(near, rest.end());
    }
    arena.shoot_at(linked[0]);
    while (!arena.world.blasts.empty()) arena.tick();
    EXPECT_EQ(arena.world.bombs.size(), rest.size()) << seed;
  }
}

TEST(TurretShots, DestroyBombsInTheirWayAndFlyOn) {
  Arena arena;
  arena.drop({-300, -400}, hovering, EnemyKind::armoured);
  arena.drop({0, -400}, hovering);
  arena.send_turret_shot({-500, -400}, {800, 0});
  arena.play(1);
  EXPECT_TRUE(arena.world.bombs.empty());
  EXPECT_EQ(arena.world.turret_shots.size(), 1U);
  EXPECT_EQ(arena.world.score.points, 250 + 200 + 100 + 200);
}

TEST(TurretShots, CannotBeShotDown) {
  Arena arena;
  arena.send_turret_shot({500, 215}, {-400, 0});
  arena.shoot_at({500, 215});
  EXPECT_TRUE(arena.play_until(EventType::turret_shot_hit));
}

TEST(Turrets, EnoughHitsSilenceOneForAWhileAndItComesBack) {
  Level level = quiet_level();
  level.satellite.hull = 99;
  level.turrets.push_back({.position = {400, 300}, .hits = 2});
  Arena arena(level);
  arena.shoot_at({400, 300});
  arena.shoot_at({400, 300});
  EXPECT_EQ(arena.count(EventType::turret_silenced), 1);
  ASSERT_TRUE(arena.play_until(EventType::turret_restored));
  EXPECT_EQ(arena.count(EventType::turret_fired), 0);
  EXPECT_TRUE(arena.play_until(EventType::turret_fired));
}

TEST(Missiles, CanBeShotDownLedIntoABombOrOutlasted) {
  Level level = quiet_level();
  level.missile.fuel_seconds = 2;
  Arena arena(level);
  ASSERT_TRUE(launch_missile(arena.world, 901, {0, 540}));
  arena.shoot_at({0, 540});
  EXPECT_EQ(arena.all(EventType::missile_destroyed).at(0).id, 901U);
  arena.drop({0, 400}, hovering);
  ASSERT_TRUE(launch_missile(arena.world, 902, {0, 540}));
  arena.play(1);
  EXPECT_EQ(arena.all(EventType::bait).at(0).id, 902U);
  ASSERT_TRUE(launch_missile(arena.world, 903, {960, 0}));
  arena.play(3);
  EXPECT_EQ(arena.all(EventType::missile_spent).at(0).id, 903U);
  EXPECT_EQ(arena.count(EventType::missile_hit), 0);
}

TEST(Sweeping, NoLegalSpeedPassesThroughAnything) {
  for (double offset = 0; offset < 170; offset += 13) {
    Level level = quiet_level();
    level.gun = {.shot_speed = 20000, .shot_radius = 1};
    level.bomb.radius = 4;
    level.satellite.radius = 4;
    Arena arena(level);
    const Vec2 target{300 + offset, 215};
    arena.drop(target, hovering);
    arena.shoot_at(target);
    EXPECT_EQ(arena.count(EventType::bomb_destroyed), 1);
    arena.send_turret_shot(arena.world.satellites[0].motion.to - Vec2{400 + offset, 0}, {20000, 0});
    arena.drop({600 + offset, -10}, 100000);
    arena.drop({900 + offset, -10}, 100000);
    arena.play(0.2);
    EXPECT_EQ(arena.count(EventType::turret_shot_hit), 1);
    EXPECT_EQ(arena.count(EventType::shield_hit), 1);
    EXPECT_EQ(arena.count(EventType::planet_hit), 1);
  }
}

TEST(Sweeping, AShotTakesTheNearerOfTwoBombsMetInOneTick) {
  Level level = quiet_level();
  level.gun.shot_speed = 20000;
  level.bomb.blast_radius = 0;
  Arena arena(level);
  arena.drop({0, 370}, hovering);
  const Id nearer = arena.drop({0, 290}, hovering);
  arena.drop({0, 380}, hovering);
  arena.shoot_at({0, 400});
  ASSERT_EQ(arena.count(EventType::bomb_destroyed), 1);
  EXPECT_EQ(arena.all(EventType::bomb_destroyed)[0].id, nearer);
}

}  // namespace
}  // namespace pd::test
