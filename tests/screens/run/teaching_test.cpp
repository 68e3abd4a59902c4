// The tutorial, the cause of a defeat, and what attract mode opens on.

#include <gmock/gmock.h>

#include <string>

#include "screens/run/defeat.hpp"
#include "screens/sitting.hpp"

namespace pd::test {
namespace {

using testing::HasSubstr;

class Teaching : public testing::Test, protected Sitting {
 protected:
  std::optional<Lesson> lesson() const { return context().tutorial.lesson(); }

  bool wait_for_lesson(Lesson wanted, double seconds) {
    for (int frames = 0; frames < seconds / frame_seconds && lesson() != wanted; ++frames) frame();
    return lesson() == wanted;
  }

  Defeat lose(std::string_view body) {
    start_level(body);
    EXPECT_TRUE(wait_for("game over", 90));
    return defeat_in(world(), true);
  }
};

constexpr std::string_view late_turret =
    "[satellite]\nhull = 99\n[[turret]]\nstart_seconds = 8\n[[wave]]\nseconds = 200\nbombs = 0\n";

TEST_F(Teaching, TheGunIsTaughtOnlyWhereALevelAsks) {
  start_level(long_calm);
  wait(2);
  EXPECT_EQ(lesson(), std::nullopt);
  start_level("tutorial = true\n[[wave]]\nseconds = 5\nrest_seconds = 4\nbombs = 8\n");
  wait(1);
  EXPECT_EQ(lesson(), Lesson::aim);
  wait(2, holding(Action::aim_left));
  EXPECT_EQ(lesson(), std::nullopt);  // there is nothing to fire at yet
  EXPECT_TRUE(wait_for_lesson(Lesson::fire, 5));
}

TEST_F(Teaching, DodgingIsTaughtJustBeforeTheFirstShot) {
  start_level(late_turret);
  ASSERT_TRUE(wait_for_lesson(Lesson::boost, 8));
  EXPECT_GT(to_seconds(world().tick), 5);
  EXPECT_TRUE(world().turret_shots.empty());
  wait(0.5, holding(Action::boost));
  ASSERT_TRUE(wait_for_lesson(Lesson::brake, 4));
  wait(0.5, holding(Action::brake));
  EXPECT_TRUE(wait_for_lesson(Lesson::cue, 4));
}

TEST_F(Teaching, WhatIsLearntStaysLearntAfterARetryAndARelaunch) {
  const std::string level = "tutorial = true\n" + std::string(long_calm);
  start_level(level);
  ASSERT_TRUE(wait_for_lesson(Lesson::aim, 1));
  wait(1, holding(Action::aim_left));
  frame(pressing(Action::retry));
  EXPECT_FALSE(wait_for_lesson(Lesson::aim, 12));
  quit();
  start_level(level);
  EXPECT_FALSE(wait_for_lesson(Lesson::aim, 12));
}

TEST_F(Teaching, ALessonThatIsIgnoredGivesUp) {
  start_level("tutorial = true\n" + std::string(long_calm));
  wait(20);
  EXPECT_TRUE(wait_for_lesson(Lesson::aim, 15));
  wait(30);
  EXPECT_FALSE(wait_for_lesson(Lesson::aim, 40));
}

TEST_F(Teaching, NewThingsAreTaughtBeforeTheyArrive) {
  start_level("[[wave]]\nseconds = 2\nbombs = 0\nskimmers = 2\n");
  ASSERT_TRUE(wait_for_lesson(Lesson::skimmer, 6));
  EXPECT_TRUE(world().enemies.empty());

  start_level("[[turret]]\nammo = \"shell\"\n[[wave]]\nseconds = 2\nbombs = 0\nhulks = 1\n");
  ASSERT_TRUE(wait_for_lesson(Lesson::shell, 20));
  EXPECT_EQ(world().planet.health, world().planet.full_health);

  start_level("[decoy]\nmeter = 3\n[[wave]]\nseconds = 2\nbombs = 0\nmissiles = 1\n");
  ASSERT_TRUE(wait_for_lesson(Lesson::decoy, 8));
  Controls press = holding(Action::decoy);
  press.pressed = press.held;
  frame(press);
  wait(0.1);
  EXPECT_EQ(lesson(), std::nullopt);
}

TEST_F(Teaching, TheDailyRunHasNoLessons) {
  start();
  ASSERT_TRUE(choose_daily_run());
  EXPECT_FALSE(wait_for_lesson(Lesson::aim, 3));
}

TEST_F(Teaching, GameOverNamesWhatDidIt) {
  const Defeat rammed = lose(
      "[planet]\nhealth = 999\n[satellite]\nhull = 1\n[[wave]]\nseconds = 5\nbombs = "
      "200\nbomb_speed = 250\n");
  EXPECT_EQ(rammed.cause, "You flew into: Bomb");
  EXPECT_THAT(rammed.advice, HasSubstr("fly into"));

  const Defeat shot =
      lose("[satellite]\nhull = 1\n[[turret]]\n[[wave]]\nseconds = 60\nbombs = 0\n");
  EXPECT_EQ(shot.cause, "Shot down by: Turret");

  const Defeat fell = lose(
      "[planet]\nhealth = 1\nshield_segments = 0\n[[wave]]\nseconds = 1\nbombs = 0\narmoured = "
      "6\nbomb_speed = 600\n");
  EXPECT_EQ(fell.loss, "The planet fell");
  EXPECT_THAT(fell.cause, HasSubstr("Armoured"));
}

TEST_F(Teaching, ALandingInTheSameTickDoesNotTakeTheBlameForALostSatellite) {
  start_level(long_calm);
  World lost = world();
  lost.satellites[0].hull = 0;
  lost.last_harm = {HarmWay::landed, EnemyKind::dart};
  lost.events = {{.type = EventType::satellite_hit, .kind = EnemyKind::turret},
                 {.type = EventType::planet_hit, .kind = EnemyKind::dart}};
  EXPECT_EQ(defeat_in(lost, true).cause, "Shot down by: Turret");
}

TEST_F(Teaching, TheLastFiveSecondsPlayAgainSlowlyAndReturn) {
  start_level(
      "[satellite]\nhull = 1\n[[turret]]\nstart_seconds = 7\n[[wave]]\nseconds = 60\nbombs = 0\n");
  ASSERT_TRUE(reach_results("game over"));
  const std::int64_t end = world().tick;
  ASSERT_TRUE(choose("Last 5 seconds"));
  EXPECT_EQ(screen(), "last moments");
  for (int frames = 0; frames < 600 && world().tick == end; ++frames) frame();
  EXPECT_NEAR(to_seconds(end - world().tick), 5, 0.1);
  wait(4);
  draw();
  EXPECT_NEAR(to_seconds(end - world().tick), 3, 0.1);
  EXPECT_TRUE(wait_for("game over", 12));
}

TEST_F(Teaching, AttractOpensInAFight) {
  for (const std::uint64_t seed : {1, 2, 3, 4}) {
    launch.seed = seed;
    start(Opening::attract);
    wait(3);
    EXPECT_GE(world().bombs.size() + world().enemies.size(), 4U) << seed;
    EXPECT_TRUE(is_shelling(world())) << seed;
  }
}

}  // namespace
}  // namespace pd::test
