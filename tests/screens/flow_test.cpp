// Which screen follows which.

#include <gmock/gmock.h>

#include "screens/sitting.hpp"

namespace pd::test {
namespace {

using testing::HasSubstr;

class Flow : public testing::Test, protected Sitting {};

TEST_F(Flow, ArcadePlaysThreeLevelsThenVictoryThenRoundAgain) {
  replace_arcade_levels(easy_win);
  start();
  ASSERT_TRUE(choose("ARCADE"));
  for (const std::string_view name : {"1-orbit", "2-moon", "3-seeker"}) {
    EXPECT_EQ(game().screen_subject(), name);
    ASSERT_TRUE(reach_results("level cleared"));
    frame(pressing(&MenuPresses::confirm));
  }
  EXPECT_EQ(screen(), "victory");
  wait(1.5);
  ASSERT_TRUE(choose("Lap 2"));
  EXPECT_EQ(screen(), "play");
  EXPECT_EQ(game().screen_subject(), "1-orbit");
  EXPECT_EQ(world().setup.lap, 1);
}

TEST_F(Flow, ALevelFromLevelSelectEndsInResultsAndLeadsBack) {
  replace_arcade_levels(quick_loss);
  start(Opening::level_select);
  ASSERT_TRUE(choose("2-moon"));
  ASSERT_TRUE(reach_results("game over"));
  frame(pressing(&MenuPresses::back));
  EXPECT_EQ(screen(), "level select");
}

TEST_F(Flow, RetryIsOneKeyAndOneFrameFromPlayPauseAndResults) {
  start_level(quick_loss);
  const auto expect_retry = [this] {
    const std::uint64_t seed = world().setup.seed;
    frame(pressing(Action::retry));
    EXPECT_EQ(screen(), "play");
    EXPECT_LE(world().tick, 2);
    EXPECT_NE(world().setup.seed, seed);
  };
  wait(1);
  expect_retry();
  wait(1);
  frame(pressing(Action::pause));
  expect_retry();
  ASSERT_TRUE(wait_for("game over"));
  expect_retry();
}

TEST_F(Flow, FourThingsPauseAndNothingMovesMeanwhile) {
  start_level(long_calm);
  for (const Controls& cause : {pressing(Action::pause), Controls{.focus_lost = true},
                                Controls{.pad_unplugged = true}, clicking({1844, 948})}) {
    wait(0.5);
    const std::int64_t tick = world().tick;
    frame(cause);
    wait(1);
    EXPECT_EQ(screen(), "pause");
    EXPECT_EQ(world().tick, tick);
    ASSERT_TRUE(choose("Resume"));
    EXPECT_EQ(screen(), "play");
  }
  EXPECT_EQ(world().score.shots_fired, 0);
}

TEST_F(Flow, FireHeldOrHammeredDoesNotSkipTheResults) {
  start_level(quick_loss);
  ASSERT_TRUE(wait_for("game over"));
  Controls hammer = pressing(Action::fire);
  hammer.menu.confirm = true;
  for (int press = 0; press < 25; ++press) {
    frame(hammer);
    wait(0.2);
  }
  wait(10, holding(Action::fire));
  EXPECT_EQ(screen(), "game over");
}

TEST_F(Flow, ADeliberatePressFinishesTheCount) {
  start_level(quick_loss);
  ASSERT_TRUE(wait_for("game over"));
  for (int press = 0; press < 2; ++press) {
    wait(0.7);
    EXPECT_EQ(screen(), "game over");
    frame(pressing(&MenuPresses::confirm));
  }
  EXPECT_EQ(screen(), "play");
}

TEST_F(Flow, TheOverlayKeyTogglesTheXrayInPlay) {
  start(Opening::level, "1");
  wait(14);
  const auto plain = picture();
  frame(pressing(Action::xray), 0);
  EXPECT_TRUE(picture() != plain);
  frame(pressing(Action::xray), 0);
  EXPECT_TRUE(picture() == plain);
}

TEST_F(Flow, AKioskReturnsToAttractFromAnyIdleScreen) {
  replace_arcade_levels(long_calm);
  launch.kiosk = true;
  start();
  for (const char* label : {"LEVEL SELECT", "HIGH SCORES", "REPLAYS", "HOW TO PLAY", "ARCADE"}) {
    ASSERT_TRUE(choose(label));
    EXPECT_TRUE(wait_for("attract", 31)) << label;
    frame(pressing(Action::fire));
  }
  for (const std::string_view body : {easy_win, quick_loss}) {
    frame(dropping(save_level(body)));
    EXPECT_TRUE(wait_for("attract", 45));
  }
  frame(dropping(save_level(long_calm)));
  frame(pressing(Action::pause));
  EXPECT_TRUE(wait_for("attract", 31));
}

TEST_F(Flow, ADroppedFileOfAnotherKindIsCalledThatAndABrokenLevelIsNamedWithoutItsFolder) {
  for (const auto& [name, bytes, said] :
       {std::array{"pic.png", "\x89PNG\r\n", "pic.png is not a level or a replay."},
        {"notes.txt", "name = ", "notes.txt:1:"}}) {
    start();
    put_bytes(data_dir() / name, bytes);
    frame(dropping(data_dir() / name));
    EXPECT_TRUE(notice().starts_with(said)) << notice();
  }
}

TEST_F(Flow, OutsideAKioskAPageWaitsForEver) {
  start(Opening::level_select);
  EXPECT_FALSE(wait_for("attract", 70));
}

TEST_F(Flow, EachLevelHasItsMusicAndMenusHaveTheTitles) {
  start(Opening::level, "2");
  EXPECT_EQ(audio.music(), music_named("moon"));
  frame(pressing(Action::pause));
  EXPECT_EQ(audio.music(), music_named("moon"));
  ASSERT_TRUE(choose("Main menu"));
  EXPECT_EQ(audio.music(), music_named("title"));
}

TEST_F(Flow, AMissingLevelIsRefusedWithItsCause) {
  EXPECT_THAT([this] { start(Opening::level, "Seekr"); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("Seeker")));
}

}  // namespace
}  // namespace pd::test
