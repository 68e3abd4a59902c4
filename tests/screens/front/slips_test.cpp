// No slip in the menus before a run costs a waiting run, a level or a signature.

#include <gmock/gmock.h>

#include "profile/list_files.hpp"
#include "screens/sitting.hpp"

namespace pd::test {
namespace {

class FrontSlips : public testing::Test, protected Sitting {
 protected:
  FrontSlips() { replace_arcade_levels(long_calm); }

  // Leaves a run waiting, and the game closed.
  void leave_run(Opening opening, std::uint8_t players = 1) {
    launch.players = players;
    start(opening, "1");
    wait(11);
    quit();
    launch.players = 1;
  }

  std::vector<LoggedRun> waiting() const { return context().profile.unfinished_runs(); }
  void confirm() {
    wait_for_calm();
    frame(pressing(&MenuPresses::confirm));
  }
};

TEST_F(FrontSlips, ANewRunAsksBeforeItEndsTheOneThatWaits) {
  leave_run(Opening::arcade);
  start();
  const std::vector<LoggedRun> before = waiting();
  ASSERT_TRUE(choose("ARCADE"));
  EXPECT_EQ(screen(), "question");
  confirm();
  EXPECT_EQ(screen(), "title");
  EXPECT_EQ(waiting(), before);

  ASSERT_TRUE(choose("ARCADE") && choose("Continue it"));
  EXPECT_GT(world().tick, 10 * ticks_per_second);
  quit();

  start(Opening::arcade);  // as a link or the command line starts one
  ASSERT_TRUE(choose("End it and start"));
  EXPECT_EQ(screen(), "play");
  EXPECT_THAT(waiting(), testing::IsEmpty());
}

TEST_F(FrontSlips, JoinAsksBeforeItEndsTheRunOfTwoThatWaits) {
  leave_run(Opening::arcade, 2);
  start(Opening::arcade);
  wait(1);
  frame(pressing(Action::pause));
  ASSERT_TRUE(choose("Join") && choose("Fly with a pilot") && choose("Done"));
  EXPECT_EQ(screen(), "question");
  confirm();
  EXPECT_EQ(screen(), "pause");
  EXPECT_EQ(world().satellites.size(), 1U);
  EXPECT_EQ(waiting().size(), 2U);

  ASSERT_TRUE(choose("Join") && choose("Fly with a pilot") && choose("Done"));
  ASSERT_TRUE(choose("End it and join"));
  EXPECT_EQ(world().satellites.size(), 2U);
  EXPECT_EQ(waiting().size(), 1U);
}

TEST_F(FrontSlips, ClickingEndRunOverAndOverEndsNothing) {
  leave_run(Opening::arcade);
  leave_run(Opening::level);
  start();
  ASSERT_TRUE(choose("CONTINUE") && find("End run"));
  wait(1);
  const Vec2 button = context().feedback.focused_rect.centre();
  for (int click = 0; click < 4; ++click) {
    frame(clicking(button));
    wait(0.15);
  }
  EXPECT_EQ(waiting().size(), 2U);
  ASSERT_TRUE(choose("End it"));
  EXPECT_EQ(waiting().size(), 1U);
}

TEST_F(FrontSlips, ALevelOfOnesOwnCanBeDeletedAndBroughtBack) {
  const std::filesystem::path file = data_dir() / "levels/mine.toml";
  const std::string text = "name = \"Mine\"  # and a comment\n" + std::string(easy_win);
  put_bytes(file, text);
  start(Opening::level_select);
  ASSERT_TRUE(choose("More levels") && choose("Delete"));
  confirm();
  EXPECT_TRUE(std::filesystem::exists(file));
  ASSERT_TRUE(choose("Delete") && choose("Delete it"));
  EXPECT_FALSE(std::filesystem::exists(file));
  EXPECT_FALSE(find("Mine"));
  ASSERT_TRUE(choose("Undo delete"));
  EXPECT_EQ(bytes_at(file), text);
  EXPECT_TRUE(find("Mine"));
}

TEST_F(FrontSlips, InitialsAreKeptAsTheyAreTypedAndCanBeChangedAfterARestart) {
  replace_arcade_levels(easy_win);
  start(Opening::level, "1");
  wait(6);
  ASSERT_TRUE(choose("Enter initials"));
  wait(1);
  frame({.typed = "zq"});
  wait(0.1);
  Scores stored;  // as a page that is closed now leaves them
  scores_format.read(bytes_at(data_dir() / "scores.toml"), "scores.toml", stored);
  EXPECT_EQ(stored.tables.begin()->second.at(0).initials, "ZQA");
  quit();

  start(Opening::level_select);
  ASSERT_TRUE(choose("Scores") && choose("Change initials"));
  wait(1);
  frame({.typed = "abc"});
  EXPECT_EQ(context().profile.scores().tables.begin()->second.at(0).initials, "ABC");
}

TEST(LevelSelect, OffersTheEditorOnATabletButNotOnAPhone) {
  Sitting sitting;
  sitting.start(Opening::level_select);
  sitting.game().fit_to(Viewport{1024, 768}.scale());
  EXPECT_TRUE(sitting.find("New level") && sitting.find("Remix"));
  sitting.game().fit_to(Viewport{844, 390}.scale());
  sitting.frame();
  EXPECT_FALSE(sitting.find("New level") || sitting.find("Remix"));
}

TEST(Practising, ASectorComesWithModules) {
  Sitting sitting;
  Achievements reached;
  reached.raise(achieved::stage, "snare", 1);
  put_bytes(sitting.data_dir() / "achievements.toml", achievements_format.write(reached));
  sitting.start(Opening::level_select);
  ASSERT_TRUE(sitting.choose("More levels") && sitting.find("Snare") && sitting.choose("Practice"));
  ASSERT_TRUE(sitting.choose("Wave 1"));
  sitting.wait(1);
  sitting.quit();
  sitting.start();
  const Profile& profile = sitting.context().profile;
  EXPECT_GT(profile.load_replay(profile.replay_names().at(0)).value.value().plan.modules.size(),
            1U);
}

}  // namespace
}  // namespace pd::test
