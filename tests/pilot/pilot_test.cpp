#include "pilot/pilot.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "levels/catalogue.hpp"
#include "levels/level_file.hpp"
#include "pilot/assist.hpp"
#include "pilot/trial.hpp"
#include "sim/arena.hpp"
#include "support/paths.hpp"

namespace pd::test {
namespace {

constexpr std::array players{PilotKind::novice, PilotKind::average, PilotKind::expert};

double degrees_apart(std::uint16_t a, std::uint16_t b) {
  return std::abs(static_cast<std::int16_t>(a - b)) * 360.0 / 65536;
}

TEST(Pilots, ExpertClearsEveryLevelAndIdleLosesEveryLevel) {
  for (const LevelEntry& entry : shipped_levels(source_dir())) {
    ASSERT_TRUE(entry.level) << describe(entry.problems);
    const auto outcome = [&](PilotKind kind) {
      return play_trial(entry.level, kind, 1, Difficulty::normal, 600).outcome;
    };
    EXPECT_EQ(outcome(PilotKind::expert), Outcome::cleared) << entry.name;
    EXPECT_EQ(outcome(PilotKind::idle), Outcome::lost) << entry.name;
  }
}

TEST(Pilots, WeaveUsesEveryThrottleAndNeverFiresWhileSprayAlwaysDoes) {
  Arena arena;
  Pilot weave = make_pilot(PilotKind::weave, 1);
  Pilot spray = make_pilot(PilotKind::spray, 1);
  std::array<int, 3> used{};
  for (int i = 0; i < 3000; ++i) {
    const Input input = fly(weave, arena.world);
    ++used.at(static_cast<std::size_t>(input.throttle));
    ASSERT_FALSE(input.fire);
    ASSERT_TRUE(fly(spray, arena.world).fire);
  }
  EXPECT_GT(*std::min_element(used.begin(), used.end()), 0);
}

TEST(Pilots, WaitTheirReactionTimeThenSwingNoFasterThanTheirLimit) {
  for (const PilotKind kind : players) {
    Arena arena;
    Pilot pilot = make_pilot(kind, 1);
    arena.drop({-300, 300}, 20);
    Input last;
    while (arena.count(EventType::shot_fired) == 0 && arena.world.tick < 600) {
      const Input input = fly(pilot, arena.world);
      const bool reacting = to_seconds(arena.world.tick) < limits_of(kind).reaction_seconds;
      ASSERT_LE(degrees_apart(input.aim, last.aim),
                reacting ? 0 : limits_of(kind).aim_degrees_per_second / 120 + 0.01);
      arena.tick(last = input);
    }
    EXPECT_EQ(arena.count(EventType::shot_fired), 1);
  }
}

TEST(Pilots, MissByTheirStatedError) {
  for (const PilotKind kind : players) {
    double squares = 0;
    constexpr int shots = 200;
    for (int seed = 0; seed < shots; ++seed) {
      Arena arena;
      Pilot pilot = make_pilot(kind, seed);
      const Vec2 target{370, 215};
      arena.drop(target, 1e-6);
      Input input;
      while (!input.fire && arena.world.tick < 600) arena.tick(input = fly(pilot, arena.world));
      squares += std::pow(
          degrees_apart(input.aim, aim_along(target - arena.world.satellites[0].motion.to)), 2);
    }
    EXPECT_NEAR(std::sqrt(squares / shots) / limits_of(kind).error_degrees, 1, 0.15);
  }
}

TEST(Pilots, DodgeATurretShotButNotBeforeTheirReactionTime) {
  Level level = quiet_level();
  level.satellite = {};
  level.turrets.push_back({.position = {-740, 300}, .reload_seconds = 600, .hits = 999});
  for (const PilotKind kind : players) {
    Arena arena(level);
    Pilot pilot = make_pilot(kind, 1);
    ASSERT_TRUE(arena.play_until(EventType::turret_fired));
    for (int tick = 0; tick < 600; ++tick) {
      const Input input = fly(pilot, arena.world);
      if (to_seconds(tick + 1) < limits_of(kind).reaction_seconds) {
        ASSERT_EQ(input.throttle, Throttle::cruise);
      }
      arena.tick(input);
    }
    EXPECT_EQ(arena.count(EventType::turret_shot_hit), 0);
  }
}

void expect_no_hidden_knowledge(const Level& level) {
  Arena arena(level);
  Pilot pilot = make_pilot(PilotKind::expert, 1);
  Pilot twin = pilot;
  bool was_chased = false;
  for (int tick = 0; tick < 3000; ++tick) {
    World shown = arena.world;
    shown.waves.hidden.clear();
    shown.random = {};
    shown.setup.seed = 99;
    for (Missile& missile : shown.missiles) missile.seeker = {};
    was_chased = was_chased || !shown.missiles.empty();
    const Input input = fly(pilot, arena.world);
    ASSERT_EQ(fly(twin, shown), input) << level.name << ' ' << tick;
    arena.tick(input);
  }
  EXPECT_TRUE(was_chased) << level.name;
}

TEST(Pilots, KnowNothingOfWhatIsNotOnTheScreen) {
  for (const char* file : {"levels/3-seeker.toml", "levels/campaign/bosses/hive.toml"})
    expect_no_hidden_knowledge(load_level(source_dir() / file).value.value());
}

Level skimmer_level() {
  Level level;
  level.score.hits_per_multiplier = 3;
  level.satellite.hull = 99;
  level.planet.health = 99;
  level.waves.push_back({.seconds = 90, .bombs = 0, .skimmers = 40});
  return level;
}

double accuracy_on_skimmers(PilotKind kind) {
  Arena arena(skimmer_level());
  Pilot pilot = make_pilot(kind, 1);
  for (int tick = 0; tick < to_ticks(90); ++tick) arena.tick(fly(pilot, arena.world));
  EXPECT_GT(arena.world.score.shots_fired, 30);
  return accuracy_of(arena.world.score);
}

TEST(Pilots, LeadWhatCurvesExceptForPointer) {
  EXPECT_GT(accuracy_on_skimmers(PilotKind::expert), 0.9);
  EXPECT_GT(accuracy_on_skimmers(PilotKind::one_button), 0.95);
  EXPECT_LT(accuracy_on_skimmers(PilotKind::pointer), 0.2);
}

TEST(Pilots, TwoShareTheTargetsBetweenThem) {
  Arena arena(quiet_level(), {.players = 2});
  for (const Vec2 at : {Vec2{400, 60}, {400, -60}, {-400, 60}, {-400, -60}}) arena.drop(at, 1e-6);
  arena.world.waves.end_tick = 0;
  Pilots pilots = make_pilots(PilotKind::expert, 1);
  for (int tick = 0; tick < to_ticks(3); ++tick) step(arena.world, fly(pilots, arena.world));
  for (const Satellite& satellite : arena.world.satellites) {
    EXPECT_EQ(satellite.deeds.shots_fired, 2);
    EXPECT_EQ(satellite.deeds.kills, 2);
  }
}

TEST(Assist, AutoFireKeepsTheStreakWhileTheAimSweepsRound) {
  Level level = skimmer_level();
  level.waves[0].bombs = 60;
  Arena arena(level);
  for (int tick = 0; tick < to_ticks(90); ++tick) {
    const Vec2 aim = unit_at(2 * to_seconds(arena.world.tick));
    arena.tick({.aim = aim_along(aim), .fire = automatic_fire(arena.world, aim)});
  }
  EXPECT_GT(arena.world.score.shots_fired, 50);
  EXPECT_GT(accuracy_of(arena.world.score), 0.95);
}

TEST(Assist, PullsANearAimOntoAShotThatHitsAndLeavesAFarOneAlone) {
  Arena arena;
  arena.drop({700, 400}, 200);
  const Vec2 satellite = arena.world.satellites[0].motion.to;
  const Vec2 lead =
      direction_of(lead_point(arena.world, Vec2{700, 400} - satellite).value() - satellite);
  const Vec2 far = rotated(lead, unit_at(to_radians(8)));
  EXPECT_EQ(assisted_aim(arena.world, far), far);
  arena.tick({.aim = aim_along(assisted_aim(arena.world, rotated(lead, unit_at(to_radians(5))))),
              .fire = true});
  arena.play(1);
  EXPECT_EQ(arena.count(EventType::bomb_destroyed), 1);
}

TEST(Assist, TheAutomaticGunSpendsOneShotABombAndNoneOnThePlanet) {
  Arena arena;
  for (const double x : {-600, 0, 600}) arena.drop({x, 500}, 40);
  arena.drop({0, -500}, 40);
  for (int tick = 0; tick < 360; ++tick) arena.tick(automatic_gun(arena.world));
  EXPECT_EQ(arena.count(EventType::shot_fired), 3);
  EXPECT_EQ(arena.count(EventType::bomb_destroyed), 3);
}

}  // namespace
}  // namespace pd::test
