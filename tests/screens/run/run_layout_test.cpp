#include "io/disk.hpp"
#include "screens/layout_check.hpp"

namespace pd::test {
namespace {

TEST_P(Layout, TheHudOfEachArcadeLevel) {
  for (const char* level : {"1", "2", "3"}) {
    sitting.start(Opening::level, level);
    expect_good_layout();
    sitting.wait(5);
    expect_good_layout();
  }
}

TEST_P(Layout, TheHudOfABossWithThePracticeKeys) {
  sitting.start(Opening::level, to_utf8(source_dir() / "levels/campaign/bosses/fortress.toml"));
  sitting.wait(5);
  sitting.frame(pressing(Action::freeze));
  expect_good_layout();
}

TEST_P(Layout, TheHudOfTwoPlayersAndOfOneButton) {
  sitting.launch.players = 2;
  sitting.settings.one_button = true;
  sitting.start(Opening::arcade);
  sitting.wait(12);
  expect_good_layout();
}

TEST_P(Layout, PauseAndItsQuestion) {
  sitting.start(Opening::arcade);
  sitting.wait(6);
  sitting.frame(pressing(Action::retry));
  expect_good_layout();
  sitting.frame(pressing(Action::pause));
  expect_good_layout();
  ASSERT_TRUE(sitting.choose("End run"));
  expect_good_layout();
}

TEST_P(Layout, GameOverAndTheLastMoments) {
  for (const int players : {1, 2}) {
    sitting.launch.players = static_cast<std::uint8_t>(players);
    sitting.launch.score_to_beat = 1'234'567;
    const auto file = sitting.data_dir().parent_path() / "own.toml";
    put_bytes(file, "name = '" + long_own_text() + "'\n" + std::string(quick_loss));
    sitting.start(Opening::level, to_utf8(file));
    ASSERT_TRUE(sitting.reach_results("game over"));
    expect_good_layout();
  }
  ASSERT_TRUE(sitting.choose("Last 5 seconds"));
  expect_good_layout();
}

TEST_P(Layout, LevelClearedAndVictory) {
  sitting.replace_arcade_levels(easy_win);
  own_words.insert(own_words.end(), {"orbit", "ORBIT", "moon", "MOON", "seeker", "SEEKER"});
  sitting.start(Opening::arcade);
  for (const char* way_on : {"Next level", "Next level"}) {
    ASSERT_TRUE(sitting.reach_results("level cleared") && sitting.choose(way_on));
  }
  ASSERT_TRUE(sitting.reach_results("level cleared"));
  expect_good_layout();
  ASSERT_TRUE(sitting.choose("Continue"));
  sitting.wait(1);
  expect_good_layout();
}

}  // namespace
}  // namespace pd::test
