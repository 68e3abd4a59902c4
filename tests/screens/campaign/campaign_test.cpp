#include <gmock/gmock.h>

#include <set>

#include "profile/run_words.hpp"
#include "screens/sitting.hpp"

namespace pd::test {
namespace {

class CampaignScreens : public testing::Test, protected Sitting {
 protected:
  CampaignScreens() { replace_arcade_levels(easy_win); }

  // Makes this press after each pause for thought, which takes whatever has the focus.
  bool press_until(std::string_view name, const Controls& press) {
    for (int presses = 0; presses < 200 && screen() != name; ++presses) {
      wait(0.7);
      seen.emplace(screen());
      if (screen() != name && screen() != "play") frame(press);
    }
    return screen() == name;
  }

  bool confirm_until(std::string_view name) {
    return press_until(name, pressing(&MenuPresses::confirm));
  }

  const Scores& scores() const { return context().profile.scores(); }

  std::set<std::string> seen;
};

TEST_F(CampaignScreens, AWinEndsTheRunEntersItsScoreAndOpensTheNextRank) {
  start();
  ASSERT_TRUE(choose("CAMPAIGN"));
  EXPECT_FALSE(find("Rank 2"));
  ASSERT_TRUE(choose("Rank 1"));
  ASSERT_TRUE(confirm_until("ending"));
  EXPECT_THAT(seen, testing::IsSupersetOf({"sector choice", "module choice", "level cleared"}));
  ASSERT_EQ(scores().tables.size(), 1U);
  EXPECT_THAT(scores().tables.begin()->first, testing::StartsWith("campaign-1-"));
  EXPECT_EQ(reached_text(scores().tables.begin()->second[0].reached).view(), "Won");
  EXPECT_TRUE(context().profile.unfinished_runs().empty());
  draw();
  quit();

  start();
  EXPECT_EQ(context().feedback.focused_label, "CAMPAIGN");
  ASSERT_TRUE(choose("CAMPAIGN"));
  EXPECT_EQ(context().feedback.focused_label, "Rank 2");
  ASSERT_TRUE(choose("Record"));
  for (const char* page : {"Medals", "Enemies", "Modules"}) {
    ASSERT_TRUE(choose(page));
    draw();
  }
  frame(pressing(&MenuPresses::down));
  EXPECT_TRUE(find("M"));
}

TEST_F(CampaignScreens, ANewcomerIsLedToArcade) {
  start();
  EXPECT_EQ(context().feedback.focused_label, "ARCADE");
}

TEST_F(CampaignScreens, ARunLeftAtAChoiceContinuesThereAndItsSectorCanBePractised) {
  start(Opening::campaign);
  ASSERT_TRUE(confirm_until("module choice"));
  const std::string sector = world().level->name;
  draw();
  quit();

  start();
  ASSERT_TRUE(choose("LEVEL SELECT"));
  ASSERT_TRUE(choose("More levels"));
  EXPECT_TRUE(find(sector));
  EXPECT_FALSE(find("x"));
  frame(pressing(&MenuPresses::back));
  ASSERT_TRUE(choose("CONTINUE"));
  ASSERT_TRUE(confirm_until("module choice"));
  EXPECT_EQ(world().level->name, sector);
}

TEST_F(CampaignScreens, RetryWaitsAtTheFirstChoice) {
  start(Opening::campaign);
  ASSERT_TRUE(confirm_until("play"));
  frame(pressing(Action::pause));
  ASSERT_TRUE(choose("Retry") && choose("Yes, start again"));
  wait(2);
  EXPECT_EQ(screen(), "sector choice");
}

TEST_F(CampaignScreens, OneSwitchGetsThroughEveryChoice) {
  settings.one_button = true;
  start(Opening::campaign);
  EXPECT_TRUE(press_until("ending", {.any_pressed = true, .any_held = true}));
}

TEST_F(CampaignScreens, TheXrayMarksOnlyARunWithNoCueAsAssisted) {
  for (const int rank : {1, 2}) {
    launch.rank = static_cast<std::uint8_t>(rank);
    start(Opening::campaign);
    ASSERT_TRUE(confirm_until("play"));
    frame(pressing(Action::xray));
    ASSERT_TRUE(confirm_until("module choice"));
    EXPECT_EQ(context().profile.unfinished_runs().at(0).score.assisted, rank == 2);
    quit();
    std::filesystem::remove_all(data_dir());
  }
}

TEST_F(CampaignScreens, AHeadStartOfModulesStaysOutOfTheTables) {
  launch.modules = {"m1", "m2"};
  start(Opening::level, "1");
  EXPECT_EQ(world().level->gun.shots_in_flight, 5);
  ASSERT_TRUE(reach_results("level cleared"));
  EXPECT_TRUE(scores().tables.empty());
}

TEST_F(CampaignScreens, ABrokenCampaignIsNamedAndTheRestOfTheGamePlays) {
  put_bytes(campaign_folder(launch.resource_dir) / "modules/m1.toml", "name = 3");
  start();
  ASSERT_TRUE(choose("CAMPAIGN"));
  EXPECT_THAT(std::string(notice()), testing::HasSubstr("m1.toml:1:8"));
  ASSERT_TRUE(choose("ARCADE"));
  EXPECT_EQ(screen(), "play");
}

}  // namespace
}  // namespace pd::test
