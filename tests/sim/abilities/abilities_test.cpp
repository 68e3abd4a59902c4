// Each ability is shown by playing one scene twice: with its key, and without.

#include <gtest/gtest.h>

#include "sim/abilities/ground_abilities.hpp"
#include "sim/arena.hpp"
#include "sim/foresight/forecast.hpp"
#include "sim/player/decoy.hpp"
#include "sim/player/satellite.hpp"

namespace pd::test {
namespace {

constexpr double adrift = 0.01;  // a bomb's speed
constexpr Input boosting{.throttle = Throttle::boost};
constexpr Input braking{.throttle = Throttle::brake};

struct WithAndWithout {
  Arena with;
  Arena without;

  std::pair<int, int> kills() const { return {with.world.score.kills, without.world.score.kills}; }
};

WithAndWithout play_twice(auto set_key, auto scene, const Level& plain = quiet_level()) {
  Level level = plain;
  set_key(level);
  WithAndWithout both{Arena(level), Arena(plain)};
  scene(both.with);
  scene(both.without);
  return both;
}

Level moving_level() {
  Level level = quiet_level();
  level.satellite.degrees_per_second = 46;
  return level;
}

int uses_of(const Arena& arena, Ability ability) {
  int count = 0;
  for (const Event& event : arena.all(EventType::ability_used))
    count += event.value == static_cast<std::int32_t>(ability) ? 1 : 0;
  return count;
}

void graze_satellite(Arena& arena) {
  arena.send_turret_shot({-740, 255}, {1500, 0});
  arena.play(0.7);
}

TEST(GunAbilities, APiercingShotDrillsArmourAndFliesOn) {
  const auto both = play_twice([](Level& level) { level.gun.pierce = 3; },
                               [](Arena& arena) {
                                 arena.drop({200, 215}, adrift, EnemyKind::armoured);
                                 arena.drop({500, 215}, adrift);
                                 arena.drop({700, 215}, adrift);
                                 arena.shoot_at({700, 215});
                               });
  EXPECT_EQ(both.kills(), std::pair(2, 0));
  EXPECT_EQ(both.with.world.score.shots_hit, 1);
}

TEST(GunAbilities, SplintersFanOutFromAHit) {
  const auto both = play_twice([](Level& level) { level.gun.splinters = 2; },
                               [](Arena& arena) {
                                 arena.drop({300, 215}, adrift);
                                 arena.drop(Vec2{300, 215} + 200.0 * unit_at(0.87), adrift);
                                 arena.drop(Vec2{300, 215} + 200.0 * unit_at(-0.87), adrift);
                                 arena.shoot_at({300, 215});
                               });
  EXPECT_EQ(both.kills(), std::pair(3, 1));
}

TEST(GunAbilities, ExtraShotsNeitherBreakTheStreakNorTieUpTheGun) {
  Level level = quiet_level();
  level.gun = {.shots_in_flight = 1, .pierce = 1, .splinters = 8};
  level.score.hits_per_multiplier = 5;
  Arena arena(level);
  arena.drop({200, 215}, adrift);
  arena.tick({.fire = true});
  arena.play(0.25);
  EXPECT_GT(arena.world.shots.size(), 5U);
  EXPECT_TRUE(can_fire(arena.world));
  arena.play(2);
  EXPECT_TRUE(arena.world.shots.empty());
  EXPECT_EQ(arena.world.score.toward_next, 1);
}

TEST(GunAbilities, AFuseBurstsBesideANearMissOnly) {
  const auto miss_by = [](double gap) {
    return play_twice([](Level& level) { level.gun.fuse_distance = 30; },
                      [&](Arena& arena) {
                        arena.drop({400, 215 + 21 + 6 + gap}, adrift);
                        arena.shoot_at({400, 215});
                      })
        .kills();
  };
  EXPECT_EQ(miss_by(25), std::pair(1, 0));
  EXPECT_EQ(miss_by(35), std::pair(0, 0));
}

TEST(GunAbilities, ARicochetLeadsTheNextTargetAndThenStops) {
  const auto both = play_twice([](Level& level) { level.gun.ricochets = 1; },
                               [](Arena& arena) {
                                 arena.drop({300, 215}, adrift);
                                 arena.drop({560, 60}, 200);
                                 arena.drop({520, -200}, adrift);
                                 arena.shoot_at({300, 215});
                               });
  EXPECT_EQ(both.kills(), std::pair(2, 1));
}

TEST(GunAbilities, ACurvingShotGoesRoundThePlanet) {
  for (const Vec2 hidden : {Vec2{0, -400}, Vec2{60, -200}, Vec2{-90, -500}, Vec2{0, -165}}) {
    const auto both = play_twice([](Level& level) { level.gun.curve_degrees = 5; },
                                 [&](Arena& arena) {
                                   arena.drop(hidden, adrift);
                                   arena.shoot_at(hidden);
                                   arena.play(0.5);
                                 });
    EXPECT_EQ(both.kills(), std::pair(1, 0)) << hidden.x << ", " << hidden.y;
  }
}

TEST(GunAbilities, OnlyAPauseChargesAShot) {
  Level level = quiet_level();
  level.gun.charge_seconds = 1;
  Arena arena(level);
  arena.play(2, {.fire = true});
  EXPECT_EQ(uses_of(arena, Ability::charged_shot), 0);
  arena.play(1.1);
  arena.drop({400, 215 + 42}, adrift, EnemyKind::armoured);
  arena.shoot_at({400, 220});
  EXPECT_EQ(arena.world.score.kills, 1);
}

TEST(GunAbilities, ABlastPullsANeighbourIntoTheChain) {
  const auto both = play_twice([](Level& level) { level.bomb.blast_pull = 260; },
                               [](Arena& arena) {
                                 arena.drop({400, 215}, adrift);
                                 arena.drop({400, 365}, adrift);
                                 arena.shoot_at({400, 215});
                               });
  EXPECT_EQ(both.kills(), std::pair(2, 1));
}

TEST(EngineAbilities, TheWakeBurnsWhatCrossesItUntilItCools) {
  const auto crossing_after = [](double seconds) {
    return play_twice([](Level& level) { level.engine.wake_seconds = 2; },
                      [&](Arena& arena) {
                        arena.play(1, boosting);
                        arena.play(seconds);
                        arena.drop(unit_at(2.1) * 270.0, 100);
                        arena.play(1);
                      },
                      moving_level())
        .kills();
  };
  EXPECT_EQ(crossing_after(0), std::pair(1, 0));
  EXPECT_EQ(crossing_after(2), std::pair(0, 0));
}

TEST(EngineAbilities, BrakingKeepsAFewMinesOnTheOrbit) {
  const auto both = play_twice([](Level& level) { level.engine.bomblets = 2; },
                               [](Arena& arena) {
                                 arena.play(6.2, braking);
                                 const Vec2 passed = arena.world.satellites[0].motion.to;
                                 arena.play(2);
                                 arena.drop(passed * 1.5, 100);
                                 arena.play(1.2);
                               },
                               moving_level());
  EXPECT_EQ(both.kills(), std::pair(1, 0));
  EXPECT_GE(uses_of(both.with, Ability::bomblet), 5);
  EXPECT_LE(both.with.world.abilities.traps.size(), 1U);
}

TEST(EngineAbilities, ARamIsSafeOnlyUnderBoostAndTheCueKnows) {
  Level level = moving_level();
  level.engine.ram = true;
  for (const Input input : {boosting, Input{}}) {
    Arena arena(level);
    arena.drop(unit_at(2.2) * 215.0, adrift, EnemyKind::armoured);
    const bool safe = forecast(arena.world).is_safe(input.throttle);
    arena.play(1.5, input);
    EXPECT_EQ(safe, input == boosting);
    EXPECT_EQ(arena.world.satellites[0].hull, safe ? 3 : 2);
    EXPECT_EQ(arena.world.score.kills, safe ? 1 : 0);
  }
}

TEST(EngineAbilities, LightningStrikesOnceForEachBraking) {
  const auto both = play_twice([](Level& level) { level.engine.arcs = 2; },
                               [](Arena& arena) {
                                 for (const double x : {-200, 0, 200}) arena.drop({x, 400}, adrift);
                                 arena.play(8, braking);
                               });
  EXPECT_EQ(both.kills(), std::pair(2, 0));
}

TEST(EngineAbilities, OnlyALongBoostThrowsTheRing) {
  const auto boost_for = [](double seconds) {
    return play_twice([](Level& level) { level.engine.shock_radius = 230; },
                      [&](Arena& arena) {
                        arena.drop({-180, 300}, adrift);
                        arena.drop({180, 300}, adrift);
                        arena.play(seconds, boosting);
                        arena.play(1);
                      })
        .kills();
  };
  EXPECT_EQ(boost_for(0.7), std::pair(2, 0));
  EXPECT_EQ(boost_for(0.5), std::pair(0, 0));
}

TEST(TrickAbilities, AGrazeSendsTheShotBackToSilenceItsTurret) {
  Level armed = moving_level();
  armed.turrets.push_back({.aim = Aim::line});
  armed.score.graze_distance = 200;
  armed.satellite.hull = 99;
  const auto both = play_twice([](Level& level) { level.tricks.reflect_hits = 1; },
                               [](Arena& arena) {
                                 ASSERT_TRUE(arena.play_until(EventType::graze));
                                 arena.play(2);
                               },
                               armed);
  EXPECT_EQ(both.with.count(EventType::turret_silenced), 1);
  EXPECT_EQ(both.without.count(EventType::turret_silenced), 0);
}

TEST(TrickAbilities, AGrazeJamsTheGunsForAWhile) {
  Level level = quiet_level();
  level.tricks.jam_seconds = 3;
  level.missile.guidance = Guidance::lead;
  Arena arena(level);
  graze_satellite(arena);
  EXPECT_EQ(aim_of(arena.world, {}), Aim::line);
  EXPECT_EQ(guidance_of(arena.world), Guidance::tangent);
  arena.play(3);
  EXPECT_EQ(aim_of(arena.world, {}), Aim::orbit);
}

TEST(TrickAbilities, TheEnemysShotsSetOffBombsThatTheyPass) {
  const auto both = play_twice([](Level& level) { level.tricks.bait_reach = 60; },
                               [](Arena& arena) {
                                 arena.drop({-400, 330}, adrift);
                                 graze_satellite(arena);
                               });
  EXPECT_EQ(both.kills(), std::pair(1, 0));
  EXPECT_EQ(both.with.world.satellites[0].hull, 3);
}

TEST(TrickAbilities, ADartThatIsShotDownHuntsBehindThePlanet) {
  const auto both = play_twice([](Level& level) { level.tricks.turncoat_hits = 2; },
                               [](Arena& arena) {
                                 arena.drop({0, 450}, adrift, EnemyKind::dart);
                                 for (const double x : {0, 300, 600}) arena.drop({x, -350}, adrift);
                                 arena.shoot_at({0, 450});
                                 arena.play(4);
                               });
  EXPECT_EQ(both.kills(), std::pair(3, 1));
}

TEST(Gunners, TheDroneWaitsForThePlayersHitsAndThenLeadsASkimmer) {
  Level level = quiet_level();
  level.tricks.drone_hits = 2;
  Arena arena(level);
  arena.drop({500, 300}, adrift);
  arena.kill_one();
  arena.play(2);
  EXPECT_EQ(arena.world.score.kills, 1);
  arena.world.bombs.clear();
  arena.kill_one();
  add_enemy(arena.world, next_id(arena.world), EnemyKind::skimmer, {330, 300}, 70);
  arena.play(1, {.aim = aim_along({-1, 0})});
  EXPECT_EQ(arena.count(EventType::enemy_destroyed), 1);
  EXPECT_EQ(uses_of(arena, Ability::drone), 1);
}

TEST(Gunners, EachPlayerLoadsTheirOwnDrone) {
  Level level = quiet_level();
  level.tricks.drone_hits = 1;
  Arena arena(level, {.players = 2});
  arena.drop({0, -450}, adrift);
  arena.drop({400, -300}, adrift);
  step(arena.world, {Input{}, {.aim = aim_along({0, -1}), .fire = true}});
  for (int i = 0; i < 200; ++i) step(arena.world, {Input{}, {.aim = aim_along({0, -1})}});
  EXPECT_EQ(arena.world.satellites[0].deeds.kills, 0);
  EXPECT_EQ(arena.world.satellites[1].deeds.kills, 2);
}

TEST(Gunners, TheGhostFiresItsRoundsAndExplodes) {
  Level plain = quiet_level();
  plain.decoy.meter = 1;
  const auto scene = [](Arena& arena) {
    arena.drop({-200, 330}, adrift);
    arena.drop({-500, 300}, adrift);
    arena.drop({-400, 480}, adrift);
    arena.tick({.decoy = true});
    arena.play(5);
  };
  EXPECT_EQ(play_twice([](Level& level) { level.decoy.rounds = 2; }, scene, plain).kills(),
            std::pair(2, 0));
  const auto exploding =
      play_twice([](Level& level) { level.decoy.blast_radius = 200; }, scene, plain);
  EXPECT_EQ(exploding.kills(), std::pair(1, 0));
  EXPECT_EQ(uses_of(exploding.with, Ability::ghost_blast), 2);
}

TEST(Gunners, TheGroundGunRunsRoundThePlanetForOneBombALoad) {
  const auto both = play_twice([](Level& level) { level.ground.gun_hits = 1; },
                               [](Arena& arena) {
                                 arena.kill_one();
                                 arena.drop({0, -400}, 90);
                                 arena.drop({-500, 0}, 90);
                                 arena.play(5);
                               });
  EXPECT_EQ(both.with.count(EventType::shield_hit), 1);
  EXPECT_EQ(both.without.count(EventType::shield_hit), 2);
}

TEST(GroundAbilities, AChainMendsShieldAndHull) {
  const auto both =
      play_twice([](Level& level) { level.ground = {.mend_links = 3, .salvage_links = 3}; },
                 [](Arena& arena) {
                   arena.world.planet.shield[5] = 0;
                   arena.world.satellites[0].hull = 1;
                   for (const double x : {300, 360, 420}) arena.drop({x, 215}, adrift);
                   arena.shoot_at({300, 215});
                 });
  EXPECT_EQ(both.with.world.planet.shield[5], 1);
  EXPECT_EQ(both.with.world.satellites[0].hull, 2);
  EXPECT_EQ(both.without.world.planet.shield[5], 0);
  EXPECT_EQ(both.without.world.satellites[0].hull, 1);
}

TEST(GroundAbilities, ABreakingSegmentTakesTheBombsBehindWithIt) {
  const auto both = play_twice([](Level& level) { level.ground.thorns_radius = 200; },
                               [](Arena& arena) {
                                 arena.kill_one();
                                 arena.drop({200, 10}, 90);
                                 arena.drop({340, 17}, 90);
                                 arena.play(4);
                               });
  EXPECT_EQ(both.with.count(EventType::planet_hit), 0);
  EXPECT_EQ(both.without.count(EventType::planet_hit), 1);
}

TEST(GroundAbilities, TheMoonletSmashesOneBombAndThenRests) {
  Level level = quiet_level();
  level.ground.moonlet_seconds = 10;
  Arena arena(level);
  arena.drop(moonlet_position(level, 60), adrift, EnemyKind::armoured);
  arena.drop(moonlet_position(level, 160), adrift);
  arena.play(10);
  EXPECT_EQ(arena.world.score.kills, 1);
  arena.play(4);
  EXPECT_EQ(arena.world.score.kills, 1) << "it needs the player's hits to form again";
  for (int hit = 0; hit < 3; ++hit) {
    arena.kill_one();
    arena.play(4);
  }
  EXPECT_EQ(uses_of(arena, Ability::moonlet), 2);
}

}  // namespace
}  // namespace pd::test
