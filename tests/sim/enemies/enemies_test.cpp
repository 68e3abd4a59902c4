#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "sim/arena.hpp"
#include "sim/enemies/minelayer.hpp"
#include "sim/enemies/warship.hpp"
#include "sim/foresight/fairness.hpp"
#include "sim/foresight/forecast.hpp"

namespace pd::test {
namespace {

// A level with one wave of one enemy, which comes from the right, and a second that is empty.
Level level_with_one(std::int32_t Wave::*kind, Centre centre, double seconds = 40) {
  Level level;
  if (centre == Centre::moon) {
    level.moon = MoonRules{.degrees_per_second = 22};
    level.satellite = {.orbits = Centre::moon, .orbit_radius = 90, .degrees_per_second = 90};
  }
  level.satellite.hull = 99;
  level.satellite.invulnerable_seconds = 0;
  Wave wave{.seconds = seconds, .rest_seconds = 0, .bombs = 0, .arc_degrees = 0};
  wave.*kind = 1;
  level.waves = {wave, {.seconds = 3600, .bombs = 0}};
  return level;
}

int count_for(const Arena& arena, EventType type, EnemyKind kind) {
  return static_cast<int>(std::count_if(arena.log.begin(), arena.log.end(), [&](const Event& e) {
    return e.type == type && e.kind == kind;
  }));
}

// Fires straight at the first enemy, or where it will be when the shot gets there.
Input fire_at_first_enemy(const World& world, bool lead) {
  if (world.enemies.empty()) return {};
  const Enemy& enemy = world.enemies[0];
  const Vec2 from = world.satellites[0].motion.to;
  const double flight = glm::distance(from, enemy.motion.to) / world.level->gun.shot_speed;
  return {.aim = aim_along(enemy.motion.to + enemy.velocity * (lead ? flight : 0) - from),
          .fire = true};
}

class OnEachOrbit : public testing::TestWithParam<Centre> {};
INSTANTIATE_TEST_SUITE_P(Enemies, OnEachOrbit, testing::Values(Centre::planet, Centre::moon));

TEST_P(OnEachOrbit, AGunshipWarnsAndThenHitsASatelliteThatHoldsItsThrottle) {
  Arena arena(level_with_one(&Wave::gunships, GetParam()));
  ASSERT_TRUE(arena.play_until(EventType::turret_locked));
  const std::int64_t locked = arena.world.tick;
  ASSERT_TRUE(arena.play_until(EventType::turret_fired));
  EXPECT_GE(arena.world.tick - locked, to_ticks(0.8));
  arena.play(45);
  EXPECT_GE(arena.count(EventType::turret_fired), 5);
  EXPECT_EQ(count_for(arena, EventType::satellite_hit, EnemyKind::gunship),
            arena.count(EventType::turret_fired));
}

TEST_P(OnEachOrbit, AWarshipStaysInTheFieldThenLeavesWithItsWaveAndPaysNothing) {
  for (const auto kind : {&Wave::gunships, &Wave::batteries, &Wave::minelayers}) {
    Arena arena(level_with_one(kind, GetParam(), 12));
    ASSERT_TRUE(arena.play_until(EventType::enemy_armed));
    while (arena.world.waves.index == 0) {
      ASSERT_TRUE(in_field(arena.world.enemies[0].motion.to, -arena.world.enemies[0].radius));
      arena.tick();
    }
    EXPECT_EQ(arena.world.tick, to_ticks(12));
    const int fired = arena.count(EventType::turret_fired);
    arena.play(6);
    EXPECT_TRUE(arena.world.enemies.empty() && arena.world.turrets.empty());
    EXPECT_EQ(arena.count(EventType::turret_fired), fired);
    EXPECT_EQ(arena.world.score.kills, 0);
  }
}

TEST(Gunship, MustBeLed) {
  const auto accuracy = [](bool lead) {
    Level level = level_with_one(&Wave::gunships, Centre::planet);
    level.gunship.warship.hits = 9999;
    Arena arena(level);
    arena.play_until(EventType::enemy_armed);
    while (arena.world.waves.index == 0) arena.tick(fire_at_first_enemy(arena.world, lead));
    return accuracy_of(arena.world.score);
  };
  EXPECT_LT(accuracy(false), 0.15);
  EXPECT_GT(accuracy(true), 0.5);
}

TEST(Gunship, TakesItsGunWithItAndBracketsWhenTold) {
  Level level = level_with_one(&Wave::gunships, Centre::planet);
  level.gunship.gun.bracket = true;
  Arena arena(level);
  ASSERT_TRUE(arena.play_until(EventType::turret_fired));
  EXPECT_EQ(arena.world.turret_shots.size(), 2U);
  for (int tick = 0; tick < to_ticks(15); ++tick)
    arena.tick(fire_at_first_enemy(arena.world, true));
  EXPECT_EQ(count_for(arena, EventType::enemy_destroyed, EnemyKind::gunship), 1);
  EXPECT_TRUE(arena.world.turrets.empty());
}

TEST_P(OnEachOrbit, ABatteryHitsEveryThrottleButTheOneThatItShows) {
  Arena arena(level_with_one(&Wave::batteries, GetParam(), 60));
  for (int volley = 0; volley < 6; ++volley) {
    ASSERT_TRUE(arena.play_until(EventType::turret_fired));
    const auto open = open_throttle(arena.world, 0);
    ASSERT_TRUE(open);
    for (const Throttle throttle : all_throttles) {
      Arena trial = arena;
      trial.play(0.45);
      trial.play(3.5, {.throttle = throttle});
      EXPECT_EQ(trial.world.satellites[0].hull == arena.world.satellites[0].hull,
                throttle == *open);
    }
  }
}

TEST(Battery, IsHurtOnlyJustAfterAVolley) {
  Arena arena(level_with_one(&Wave::batteries, Centre::planet));
  std::int64_t fired = -1000;
  while (arena.world.waves.index == 0) {
    arena.tick(fire_at_first_enemy(arena.world, true));
    for (const Event& event : arena.world.events) {
      if (event.type == EventType::turret_fired) fired = arena.world.tick;
      if (event.type != EventType::enemy_damaged) continue;
      EXPECT_LE(arena.world.tick - fired, to_ticks(2.4) + 1);
    }
  }
  EXPECT_GT(arena.count(EventType::enemy_deflected), 2);
  EXPECT_EQ(count_for(arena, EventType::enemy_destroyed, EnemyKind::battery), 1);
}

TEST(Battery, AnchorsClearOfOtherGuns) {
  Level level = level_with_one(&Wave::batteries, Centre::planet, 20);
  level.waves[0].batteries = 2;
  level.turrets.push_back({.position = {780, 0}, .start_seconds = 3600});
  Arena arena(level);
  arena.play(19);
  const std::vector<Turret>& guns = arena.world.turrets;
  ASSERT_EQ(guns.size(), 3U);
  for (std::size_t i = 0; i < guns.size(); ++i) {
    EXPECT_FALSE(guns[i].asleep);
    EXPECT_GT(glm::distance(guns[i].position, guns[(i + 1) % 3].position), 100);
  }
}

// Plays until the first mine has been thrown.
Arena arena_with_mine(Centre centre, const Setup& setup = {}) {
  Level level = level_with_one(&Wave::minelayers, centre);
  level.minelayer.mines = 1;
  Arena arena(level, setup);
  arena.play_until(EventType::enemy_entered);
  arena.play_until(EventType::enemy_entered);
  return arena;
}

TEST_P(OnEachOrbit, AMineLandsOnItsMarkAndTheCueForeseesIt) {
  Arena arena = arena_with_mine(GetParam());
  const World& world = arena.world;
  arena.play(1);
  EXPECT_EQ(forecast(world).on(Throttle::cruise).kind, EnemyKind::mine);
  EXPECT_TRUE(forecast(world).is_safe(Throttle::brake));
  const double due = to_seconds(world.tick) + forecast(world).on(Throttle::cruise).seconds;
  ASSERT_TRUE(arena.play_until(EventType::enemy_armed));
  const Vec2 centre = moon_of(world) != nullptr ? moon_of(world)->motion.to : Vec2{0, 0};
  EXPECT_NEAR(glm::distance(world.enemies.back().motion.to, centre),
              world.level->satellite.orbit_radius, 1e-9);
  ASSERT_TRUE(arena.play_until(EventType::satellite_hit));
  EXPECT_NEAR(to_seconds(world.tick), due, 1e-9);
}

TEST_P(OnEachOrbit, BrakingAsAMineLandsOutlastsIt) {
  Arena arena = arena_with_mine(GetParam());
  arena.play(1.2);
  arena.play(6, {.throttle = Throttle::brake});
  EXPECT_EQ(count_for(arena, EventType::enemy_left, EnemyKind::mine), 1);
  EXPECT_EQ(arena.count(EventType::satellite_hit), 0);
}

TEST_P(OnEachOrbit, EachOfTwoPlayersCanOutlastAMine) {
  const Arena thrown = arena_with_mine(GetParam(), {.players = 2});
  ASSERT_EQ(count_for(thrown, EventType::enemy_entered, EnemyKind::mine), 1);
  for (const Player player : {0, 1}) {
    EXPECT_TRUE(std::any_of(all_throttles.begin(), all_throttles.end(), [&](Throttle throttle) {
      World world = thrown.world;
      for (int tick = 0; tick < to_ticks(6); ++tick) {
        const Input input{.throttle = tick < to_ticks(0.5) ? Throttle::cruise : throttle};
        step(world, {input, input});
      }
      return world.satellites[player].hull == 99;
    }));
  }
}

TEST(Cue, IsNotAlarmedByWhatAnInvulnerableSatelliteShrugsOff) {
  for (const double safe_seconds : {0.0, 0.5}) {
    Arena arena;
    arena.world.satellites[0].invulnerable_ticks = to_ticks(safe_seconds);
    arena.drop({0, 260}, 30);  // touches after 0.3 s, and would overlap for two seconds more
    const bool shown_safe = forecast(arena.world).is_safe(Throttle::cruise);
    arena.play(2);
    EXPECT_EQ(shown_safe, safe_seconds > 0);
    EXPECT_EQ(shown_safe, arena.count(EventType::satellite_hit) == 0);
  }
}

TEST(Minelayer, LeavesWhenEmptyAndHoldsBackAMineThatNothingOutlasts) {
  Level level = level_with_one(&Wave::minelayers, Centre::planet);
  Arena arena(level);
  arena.play(35);
  EXPECT_EQ(count_for(arena, EventType::enemy_entered, EnemyKind::mine), 6);
  EXPECT_EQ(count_for(arena, EventType::enemy_left, EnemyKind::minelayer), 1);

  level.minelayer.mine_seconds = 60;
  Arena endless_mines(level);
  endless_mines.play(35);
  EXPECT_EQ(count_for(endless_mines, EventType::enemy_entered, EnemyKind::mine), 0);
}

// Plays until a warden with its column is this far to the right of the planet.
Arena arena_with_warden(double distance, const Setup& setup = {}) {
  Level level = level_with_one(&Wave::wardens, Centre::planet, 1);
  level.satellite.degrees_per_second = 1;
  level.satellite.start_degrees = 55;
  Arena arena(level, setup);
  arena.play_until(EventType::enemy_entered);
  while (arena.world.enemies[0].motion.to.x > distance) arena.tick();
  return arena;
}

TEST(Warden, ShrugsOffHeldFireSheltersItsBombsAndLands) {
  Arena arena = arena_with_warden(900);
  ASSERT_EQ(arena.world.bombs.size(), 3U);
  while (!arena.world.enemies.empty()) arena.tick(fire_at_first_enemy(arena.world, true));
  EXPECT_GT(arena.count(EventType::enemy_deflected), 30);
  EXPECT_EQ(arena.world.score.kills, 0);
  EXPECT_EQ(count_for(arena, EventType::shield_hit, EnemyKind::warden), 1);
  EXPECT_TRUE(arena.play_until(EventType::wave_cleared));
}

TEST(Warden, DiesToAChainFromTheTailOfItsColumn) {
  Arena arena = arena_with_warden(450);
  arena.shoot_at(arena.world.bombs.back().motion.to - Vec2{25, 0});
  arena.play(1);
  ASSERT_EQ(arena.count(EventType::enemy_destroyed), 1);
  EXPECT_GE(arena.all(EventType::enemy_destroyed)[0].value, 2);
}

TEST(Warden, DiesToItsOwnSidesFireThroughTheShield) {
  Arena arena = arena_with_warden(600);
  arena.send_turret_shot({300, 0}, {900, 0});
  arena.play(0.4);
  EXPECT_EQ(count_for(arena, EventType::bait, EnemyKind::warden), 1);
  EXPECT_TRUE(arena.world.enemies.empty());
}

TEST(Warden, FacesTheNearerPlayerAndIsOpenFromBehind) {
  const Arena arena = arena_with_warden(400, {.players = 2});
  const Enemy& warden = arena.world.enemies[0];
  const Vec2 to_first = direction_of(arena.world.satellites[0].motion.to - warden.motion.to);
  EXPECT_GT(glm::dot(warden.facing, to_first), 0.999);
  const auto effect_from = [&](Vec2 side) {
    return effect_of(arena.world, warden, {HitSource::shot, 0, warden.motion.to + side * 50.0});
  };
  EXPECT_EQ(effect_from(left_of(to_first)), HitEffect::deflected);
  EXPECT_EQ(effect_from(-to_first), HitEffect::damages);
}

}  // namespace
}  // namespace pd::test
