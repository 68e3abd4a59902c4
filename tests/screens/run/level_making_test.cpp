#include <gmock/gmock.h>

#include "screens/sitting.hpp"

namespace pd::test {
namespace {

using testing::HasSubstr;

class LevelMaking : public testing::Test, protected Sitting {
 protected:
  std::string edited = "[planet]\nhealth = 7\n" + std::string(long_calm);
};

TEST_F(LevelMaking, ASaveRestartsTheCurrentWaveWithinASecond) {
  start_level(long_calm);
  frame(pressing(Action::next_wave));
  wait(5);
  save_level(edited);
  wait(1);
  EXPECT_EQ(world().planet.health, 7);
  EXPECT_EQ(world().waves.index, 1);
  EXPECT_LT(world().tick, 120);
}

TEST_F(LevelMaking, ASaveShowsWhileTheEditorHasTheFocusAndAfterALoss) {
  start_level(quick_loss);
  ASSERT_TRUE(wait_for("game over"));
  save_level(long_calm);
  ASSERT_TRUE(wait_for("play", 1));
  frame({.focus_lost = true});
  save_level(edited);
  ASSERT_TRUE(wait_for("play", 1));
  EXPECT_EQ(world().planet.health, 7);
}

TEST_F(LevelMaking, ABrokenSaveLeavesTheLastGoodLevelRunning) {
  start_level(edited);
  wait(1);
  save_level("[planet]\nhelth = 3\n");
  wait(1);
  EXPECT_EQ(world().planet.health, 7);
  EXPECT_EQ(world().tick, 240);
}

TEST_F(LevelMaking, ABrokenSaveShowsUntilTheNextGoodOne) {
  const auto picture_after = [this](std::string_view first, std::string_view second) {
    start_level(long_calm);
    for (const std::string_view body : {first, second}) {
      if (!body.empty()) save_level(body);
      wait(2);
    }
    return picture();
  };
  EXPECT_TRUE(picture_after("helth = 3", "") != picture_after("", ""));
  EXPECT_TRUE(picture_after("helth = 3", edited) == picture_after("", edited));
}

TEST_F(LevelMaking, KeysStepWavesFreezeAndAdvanceOneTick) {
  start_level(long_calm);
  for (int press = 0; press < 5; ++press) frame(pressing(Action::next_wave));
  frame(pressing(Action::previous_wave));
  EXPECT_EQ(world().waves.index, 1);
  frame(pressing(Action::freeze));
  const std::int64_t tick = world().tick;
  wait(1);
  frame(pressing(Action::single_step));
  wait(1);
  EXPECT_EQ(world().tick, tick + 1);
  frame(pressing(Action::freeze));
  EXPECT_EQ(world().tick, tick + 3);
}

TEST_F(LevelMaking, TheKeysDoNothingInArcade) {
  start();
  ASSERT_TRUE(choose("ARCADE"));
  for (const Action key : {Action::next_wave, Action::freeze, Action::rewind}) frame(pressing(key));
  EXPECT_EQ(world().waves.index, 0);
  EXPECT_EQ(world().tick, 6);
}

TEST_F(LevelMaking, ADroppedLevelPlaysAndABrokenOneIsNamed) {
  start();
  frame(dropping(save_level("[[wave]]\nbombz = 3\n")));
  EXPECT_EQ(screen(), "title");
  EXPECT_THAT(notice(), HasSubstr("test.toml:3:1"));
  frame(dropping(save_level(long_calm)));
  EXPECT_EQ(screen(), "play");
  EXPECT_EQ(game().screen_subject(), "Test");
}

TEST_F(LevelMaking, TheSecondPageListsEveryLevelAndABrokenOneStopsNothing) {
  put_bytes(data_dir() / "levels" / "broken.toml", "name = ");
  for (int i = 10; i < 50; ++i) {
    put_bytes(data_dir() / "levels" / (std::to_string(i) + ".toml"),
              "name = \"Mine " + std::to_string(i) + "\"\n" + std::string(long_calm));
  }
  start(Opening::level_select);
  ASSERT_TRUE(choose("More levels"));
  EXPECT_TRUE(find("Eclipse"));
  ASSERT_TRUE(choose("broken.toml"));
  EXPECT_EQ(screen(), "more levels");
  ASSERT_TRUE(choose("Mine 49"));
  EXPECT_EQ(game().screen_subject(), "Mine 49");
}

}  // namespace
}  // namespace pd::test
