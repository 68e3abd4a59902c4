#include "sim/abilities/reactions.hpp"

#include <gtest/gtest.h>

#include "sim/arena.hpp"
#include "sim/foresight/forecast.hpp"

namespace pd::test {
namespace {

// The satellite stands at (0, 215), and one tick of braking sets the reaction off there.
struct Reacting : Arena {
  explicit Reacting(ReactionRules rules) : Arena(level_with(rules)) {}

  static Level level_with(ReactionRules rules) {
    Level level = quiet_level();
    level.bomb.blast_radius = 0;
    rules.when = Trigger::brake;
    level.reactions = {rules};
    return level;
  }

  void hang(std::initializer_list<Vec2> bombs) {
    for (const Vec2 position : bombs) drop(position, 0.01);
  }

  void set_off_and_play(double seconds) {
    tick({.throttle = Throttle::brake});
    play(seconds);
  }

  std::int32_t kills() const { return world.score.kills_by[named_cause_count]; }
};

TEST(Reaction, ARingTakesWhatIsWithinItsSizeAndThenWaits) {
  Reacting arena({.does = Response::ring, .size = 150, .wait_seconds = 1});
  arena.hang({{140, 215}, {0, 420}});
  arena.play(2.5, {.throttle = Throttle::brake});
  EXPECT_EQ(arena.kills(), 1);
  EXPECT_EQ(arena.count(EventType::reaction_fired), 3);
}

TEST(Reaction, BoltsLeapOnFromEachVictimAsFarAsTheyReach) {
  Reacting arena({.does = Response::bolts, .count = 5, .size = 150});
  arena.hang({{140, 215}, {280, 215}, {420, 215}, {600, 215}});
  arena.set_off_and_play(0);
  EXPECT_EQ(arena.kills(), 3);
}

TEST(Reaction, ABeamTakesAllInLineWithTheLowestBombAndNothingBehindThePlanet) {
  Reacting arena({.does = Response::beam, .count = 3, .size = 20});
  arena.hang({{200, 215}, {500, 215}, {800, 230}, {0, -200}});
  arena.set_off_and_play(0);
  EXPECT_EQ(arena.kills(), 3);
}

TEST(Reaction, SeekersAndShellsEachFindATargetOfTheirOwnBehindThePlanet) {
  for (const Response kind : {Response::seekers, Response::shells}) {
    Reacting arena({.does = kind, .count = 2, .size = 40, .seconds = 1});
    for (const Vec2 position : {Vec2{0, -450}, {300, -400}, {-700, -400}}) arena.drop(position, 40);
    arena.set_off_and_play(3);
    EXPECT_EQ(arena.kills(), 2);
  }
}

TEST(Reaction, SplintersFromThePlanetLeaveItsSurfaceAndFlyOnlyTheirSize) {
  Reacting arena(
      {.does = Response::splinters, .from = ReactionSite::planet, .count = 32, .size = 200});
  arena.hang({{0, -240}, {0, -500}});
  arena.set_off_and_play(2);
  EXPECT_EQ(arena.kills(), 1);
}

TEST(Reaction, FireAndMinesTakeWhatComesLaterUntilTheyEnd) {
  for (const Response kind : {Response::fire, Response::mines}) {
    Reacting arena({.does = kind, .count = 16, .size = 100, .seconds = 2});
    arena.drop({0, 420}, 100);
    arena.drop({0, 700}, 100);
    arena.set_off_and_play(4.2);
    EXPECT_EQ(arena.kills(), 1);
    EXPECT_TRUE(arena.world.abilities.zones.empty());
  }
}

TEST(Reaction, OrbitersAndScrapComeRoundToTheFarSide) {
  for (const auto& [kind, height] :
       {std::pair{Response::orbiters, 220.0}, {Response::scrap, 180.0}}) {
    Reacting arena({.does = kind, .size = 20, .seconds = 6});
    arena.hang({{0, -height}, {0, -400}});
    arena.set_off_and_play(6);
    EXPECT_EQ(arena.kills(), 1);
  }
}

TEST(Reaction, FrostSlowsABombOnceAndItThenPassesThroughTheSatellite) {
  Reacting arena({.does = Response::frost, .size = 200, .seconds = 5});
  arena.drop({0, 300}, 100, EnemyKind::bomb);
  arena.set_off_and_play(1);
  EXPECT_NEAR(arena.world.bombs.at(0).motion.to.y, 255, 1);
  EXPECT_TRUE(forecast(arena.world).all_safe());
  arena.play(1.5);
  EXPECT_EQ(arena.count(EventType::satellite_hit), 0);
}

TEST(Reaction, AWellGathersBombsForItsBlastButNeverThroughThePlanet) {
  Reacting arena({.does = Response::well, .size = 700, .seconds = 2, .blast_radius = 40});
  arena.hang({{400, 300}, {-400, 400}, {0, -300}});
  arena.set_off_and_play(3);
  EXPECT_EQ(arena.kills(), 2);
  EXPECT_NEAR(arena.world.bombs.at(0).motion.to.y, -300, 1);
}

TEST(Reaction, OnlyAShellThatIsDodgedIsABurst) {
  for (const Throttle throttle : {Throttle::cruise, Throttle::brake}) {
    Level level = quiet_level();
    level.satellite.degrees_per_second = 46;
    level.turrets.push_back({.position = {-740, 190}, .ammo = Ammo::shell});
    level.reactions = {{.when = Trigger::burst, .grand = true}};
    Arena arena(level);
    arena.play_until(EventType::shell_fired);
    const Mark mark = arena.world.shells.at(0).mark;
    arena.play(to_seconds(mark.ticks), {.throttle = throttle});
    const std::vector<Event> fired = arena.all(EventType::fusion_fired);
    ASSERT_EQ(fired.size(), throttle == Throttle::brake ? 1U : 0U);
    for (const Event& event : fired) EXPECT_EQ(event.position, mark.point);
  }
}

TEST(Reaction, TheShieldSetsNothingOffForAPlayerWhoIsNotHitting) {
  Level level = quiet_level();
  level.reactions = {{.when = Trigger::shield}};
  Arena arena(level);
  arena.drop({0, -170}, 100);
  arena.play(1);
  EXPECT_EQ(arena.count(EventType::reaction_fired), 0);
  arena.kill_one();
  arena.drop({170, 0}, 100);
  arena.play(1);
  EXPECT_EQ(arena.count(EventType::reaction_fired), 1);
}

}  // namespace
}  // namespace pd::test
