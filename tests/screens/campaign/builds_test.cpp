#include <gmock/gmock.h>

#include <algorithm>
#include <string>
#include <vector>

#include "profile/run_words.hpp"
#include "replay/playback.hpp"
#include "screens/screens.hpp"
#include "screens/sitting.hpp"
#include "support/example_campaign.hpp"

namespace pd::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

// The example campaign with builds, in which every module has a name of its own.
class BuildScreens : public testing::Test, protected Sitting {
 protected:
  BuildScreens() {
    replace_arcade_levels(easy_win);
    add_builds_to_campaign();
    for (int i = 0; i < 8; ++i) {
      put_file(fmt::format("modules/m{}.toml", i),
               fmt::format("name = 'Mod{}'\nneeds = '{}'\ndescription = 'First.'\nnumbers = "
                           "'Through {{gun.pierce}}'\nadd.gun.pierce = 1\n"
                           "[level2]\ndescription = 'Second.'\nnumbers = 'Through "
                           "{{gun.pierce}}'\nadd.gun.pierce = 4\n[level3]\nadd.gun.pierce = 1",
                           i, i == 3 ? "gun" : "nothing"));
    }
    put_file("satellites/bare.toml",
             "name = 'Bare'\nlacks = 'gun'\nfeat = 'bosses'\none_button = "
             "false\nadd.satellite.hull = 10");
  }

  void put_file(const std::string& name, std::string_view text) const {
    put_bytes(campaign_folder(launch.resource_dir) / name, text);
  }
  Context& live() { return const_cast<Context&>(context()); }

  bool take_defaults_until(std::string_view name) {
    for (int presses = 0; presses < 300 && screen() != name; ++presses) {
      wait(0.7);
      if (screen() != name && screen() != "play") frame(pressing(&MenuPresses::confirm));
    }
    return screen() == name;
  }

  // After the first sector, holding `held`, with the offer that the test gives.
  void open_offer(const std::vector<std::string>& held, std::vector<Choice> offer,
                  const std::string& satellite = "") {
    start();
    RunPlan plan = live().starter.campaign_plan(Difficulty::normal).value.value();
    plan.satellites = {satellite, satellite};
    const Recorder begun = live().starter.begin(plan, RunMode::campaign);
    pd::Run run = begun.run();
    step(run, {});
    Journey& journey = run.journey.value();
    journey.modules = build_named(*plan.campaign, held);
    journey.offer = std::move(offer);
    journey.picks = 1;
    journey.incoming = 7;
    live().screens.open(make_play_screen(live(), Recorder(begun.replay(), run)));
    wait(1);
  }

  void open_bare() {
    Achievements earned;
    earned.raise(achieved::feat, "bosses", 1);
    live().profile.change(earned);
  }

  LoggedRun waiting() const { return context().profile.unfinished_runs().at(0); }
  std::vector<ScoreEntry> entries() const {
    std::vector<ScoreEntry> all;
    for (const auto& [table, top] : context().profile.scores().tables)
      all.insert(all.end(), top.begin(), top.end());
    return all;
  }
};

TEST_F(BuildScreens, ACardGivesTheLevelItsNumbersAndHowNearItsFusionIs) {
  open_offer({"m0", "m1:2", "m2"},
             {{ChoiceKind::module, 0}, {ChoiceKind::module, 3}, {ChoiceKind::reroll}});
  // Three modules at level 1 give 3, and each second level 4 more.
  EXPECT_THAT(words_shown(), testing::IsSupersetOf(
                                 {"LEVEL 2", "Second.", "Through 11", "1 left", "REPLACES ONE"}));
  EXPECT_THAT(words_shown(), Contains(HasSubstr("Completes a fusion")));
  EXPECT_THAT(words_shown(), Contains(HasSubstr("Fuses with your Mod2")));

  open_offer({}, {{ChoiceKind::module, 0}, {ChoiceKind::module, 2}}, "bare");
  EXPECT_THAT(words_shown(), Contains("Fuses with Mod1"));
  EXPECT_THAT(words_shown(), Not(Contains(HasSubstr("Mod3"))));  // which needs a gun
}

TEST_F(BuildScreens, NothingIsSentUntilASlotIsChosenAndThereIsAWayBack) {
  open_offer({"m0", "m2", "m4"}, {{ChoiceKind::module, 5}, {ChoiceKind::module, 6}});
  ASSERT_TRUE(choose("Mod5"));
  ASSERT_EQ(screen(), "slot choice");
  ASSERT_TRUE(choose("Back"));
  ASSERT_TRUE(choose("Mod6"));
  EXPECT_TRUE(context().profile.unfinished_runs().empty());
  ASSERT_TRUE(choose("Mod2"));
  EXPECT_EQ(screen(), "sector choice");
  EXPECT_THAT(waiting().score.report.modules, ElementsAre("m0", "m6", "m4"));
}

TEST_F(BuildScreens, ARunThatStandsAtADropAsksForIt) {
  open_offer({"m0", "m2", "m4"},
             {{ChoiceKind::drop, 0}, {ChoiceKind::drop, 2}, {ChoiceKind::drop, 4}});
  ASSERT_EQ(screen(), "slot choice");
  EXPECT_THAT(words_shown(), Contains(HasSubstr("Mod7")));
  EXPECT_FALSE(find("Back"));
  ASSERT_TRUE(choose("Mod4"));
  EXPECT_THAT(waiting().score.report.modules, ElementsAre("m0", "m2", "m7"));
}

TEST_F(BuildScreens, FusionsArePutOneAtATimeAndEnterTheRecord) {
  open_offer({"m0:2", "m1:2", "m2:2", "m3:2"},
             {{ChoiceKind::fusion, 8}, {ChoiceKind::fusion, 9}, {ChoiceKind::keep}});
  ASSERT_TRUE(choose("Not now") && choose("Fuse"));
  EXPECT_THAT(waiting().score.report.modules, ElementsAre("m0:2", "m1:2", "f23"));
  EXPECT_EQ(context().profile.achievements().best(achieved::module, "f23"), 2);
  ASSERT_EQ(screen(), "fusion choice");
  ASSERT_TRUE(choose("Not now"));
  EXPECT_EQ(screen(), "module choice");
}

TEST_F(BuildScreens, AFeatOpensASatelliteWhichIsThenRemembered) {
  start();
  ASSERT_TRUE(choose("CAMPAIGN") && choose("Satellite") && choose("Bare"));
  wait(1);
  EXPECT_THAT(words_shown(), Contains(HasSubstr("Beat 1 boss in one run.")));
  ASSERT_TRUE(choose("Done") && choose("Rank 1") && take_defaults_until("play"));
  const std::int32_t plain_hull = world().satellites[0].full_hull;
  while (!context().profile.achievements().best(achieved::satellite, "bare")) {
    EXPECT_EQ(notice(), "");
    ASSERT_TRUE(take_defaults_until("play") && wait_for("level cleared"));
  }
  EXPECT_THAT(std::string(notice()), HasSubstr("New satellite: Bare"));
  quit();

  start();
  ASSERT_TRUE(choose("CAMPAIGN") && choose("Satellite") && choose("Bare"));
  quit();
  start();
  ASSERT_TRUE(choose_daily_run());
  EXPECT_EQ(world().satellites[0].full_hull, plain_hull + 10);
  EXPECT_THAT(waiting().score.report.satellites, ElementsAre("bare"));
}

TEST_F(BuildScreens, EachOfTwoFliesTheirOwn) {
  start();
  live().starter.party = {.has_pilot = true};
  open_bare();
  ASSERT_TRUE(choose("CAMPAIGN") && choose("Player 2") && choose("Bare") && choose("Done") &&
              choose("Rank 1"));
  ASSERT_TRUE(take_defaults_until("play"));
  EXPECT_EQ(world().satellites[1].full_hull, world().satellites[0].full_hull + 10);
}

TEST_F(BuildScreens, OneSwitchIsOfferedOnlyWhatItCanFly) {
  settings = {.satellite = "bare", .one_button = true};
  start();
  open_bare();
  live().screens.open(
      make_ranks_screen(live(), live().starter.campaign_plan(Difficulty::normal).value.value()));
  frame();
  ASSERT_TRUE(choose("Satellite"));
  wait(1);
  EXPECT_THAT(words_shown(), Contains("P"));
  EXPECT_THAT(words_shown(), Not(Contains("Bare")));
}

TEST_F(BuildScreens, ASatelliteNamedAtLaunchIsRankedOnlyInTheCampaignAndOnceOpen) {
  launch.satellites = {"bare", "bare"};
  start(Opening::campaign);
  EXPECT_THAT(std::string(notice()), HasSubstr("not opened Bare"));
  ASSERT_TRUE(take_defaults_until("ending"));
  EXPECT_THAT(entries(), testing::IsEmpty());
  EXPECT_EQ(context().profile.achievements().best(achieved::feat, "bosses"), 0);
  open_bare();
  quit();

  start(Opening::level, "1");
  ASSERT_TRUE(reach_results("level cleared") && choose("Retry"));
  EXPECT_EQ(world().satellites[0].full_hull, Level().satellite.hull + 10);
  EXPECT_THAT(entries(), testing::IsEmpty());
  start(Opening::campaign);
  ASSERT_TRUE(take_defaults_until("ending"));
  EXPECT_THAT(entries().at(0).report.satellites, ElementsAre("bare"));
}

TEST_F(BuildScreens, FlyingOnRaisesTheOneEntryAndOutlastsAKill) {
  start(Opening::campaign);
  ASSERT_TRUE(take_defaults_until("ending"));
  const ScoreEntry won = entries().at(0);
  ASSERT_TRUE(choose("Fly on") && take_defaults_until("play"));
  wait(0.5);
  EXPECT_THAT(words_shown(), Contains(HasSubstr("LAP 1")));

  start();  // with no farewell from the last
  EXPECT_EQ(reached_text(waiting().score.reached).view(), "Won · Lap 1");
  ASSERT_TRUE(choose("CONTINUE") && take_defaults_until("sector choice") &&
              take_defaults_until("play"));
  frame(pressing(Action::pause));
  ASSERT_TRUE(choose("End run") && choose("Yes, end it"));
  wait(1);
  EXPECT_THAT(words_shown(), Contains("Flew on to lap 2"));

  ASSERT_EQ(entries().size(), 1U);
  const ScoreEntry last = entries().front();
  EXPECT_EQ(last.run, won.run);
  EXPECT_GT(last.points, won.points);
  EXPECT_EQ(reached_text(last.reached).view(), "Won · Lap 2");
  EXPECT_TRUE(has_won_rank(context().profile.achievements(), 1));

  // Its replay is whole, and can be taken over at the win or after it.
  Playback playback(context().profile.load_replay(last.replay).value.value());
  playback.load();
  EXPECT_FALSE(playback.difference());
  playback.seek(playback.reach());
  EXPECT_EQ(score_of(playback.run()), last.points);
  playback.seek(0);
  while (!is_over(playback.run())) ASSERT_TRUE(playback.step());
  live().screens.close_all();
  live().screens.open(make_play_screen(live(), playback.take_over(0)));
  ASSERT_TRUE(take_defaults_until("ending") && choose("Fly on") && take_defaults_until("play"));
  EXPECT_EQ(world().setup.lap, 1);
}

TEST_F(BuildScreens, TheOfferToFlyOnWaitsUntilItIsTurnedDown) {
  start(Opening::campaign);
  ASSERT_TRUE(take_defaults_until("ending"));
  const std::int64_t points = entries().at(0).points;

  start();  // with no farewell from the last
  ASSERT_TRUE(choose("CONTINUE") && take_defaults_until("ending"));
  quit();
  start();
  ASSERT_TRUE(choose("CONTINUE") && take_defaults_until("ending"));
  wait(2);
  EXPECT_THAT(words_shown(), Contains("Fly on"));
  ASSERT_TRUE(choose("Report") && choose("Main menu"));
  quit();

  start();
  EXPECT_TRUE(live().profile.unfinished_runs().empty());
  ASSERT_EQ(entries().size(), 1U);
  EXPECT_EQ(entries().front().points, points);
}

TEST_F(BuildScreens, ALostRunEndsOnItsReportWhichItsScoreKeeps) {
  put_file("bosses/x.toml", "name = 'Doom'\n" + std::string(quick_loss));
  launch.seed = 4242;
  start(Opening::campaign);
  ASSERT_TRUE(take_defaults_until("report"));
  wait(1);
  EXPECT_THAT(words_shown(), testing::IsSupersetOf({"Doom", "4242", "P"}));
  quit();
  start();
  ASSERT_TRUE(choose("HIGH SCORES") && choose("Table") && choose("AAA"));
  wait(1);
  EXPECT_THAT(words_shown(), testing::IsSupersetOf({"Doom", "4242", "P"}));
  ASSERT_TRUE(choose("Watch replay"));
  EXPECT_EQ(screen(), "replay");
}

TEST_F(BuildScreens, PracticeFliesTheBuildAndTheSatelliteThatWereChosen) {
  start(Opening::campaign);
  ASSERT_TRUE(take_defaults_until("play"));
  quit();
  start();
  open_bare();
  ASSERT_TRUE(choose("LEVEL SELECT") && choose("More levels") && choose("Practice") &&
              choose("Change build"));
  EXPECT_FALSE(find("F"));  // a fusion that has not been found
  for (const char* module : {"Mod0", "Mod0", "Mod3", "Mod4", "Mod5"}) ASSERT_TRUE(choose(module));
  EXPECT_THAT(std::string(notice()), HasSubstr("full"));
  ASSERT_TRUE(choose("Done") && choose("Satellite") && choose("Bare") && choose("Done") &&
              choose("Wave 1"));
  EXPECT_EQ(world().level->gun.pierce, 1 + 4 + 1);  // Mod3 needs a gun
  EXPECT_GT(world().satellites[0].full_hull, 10);
  EXPECT_EQ(game().settings().satellite, "");
}

TEST_F(BuildScreens, TheButtonsAndTheHelpAreThoseOfTheSatellite) {
  put_file("satellites/thrower.toml", "name = 'T'\nset.decoy = {meter = 1, throw_radius = 80}");
  put_file("satellites/skipper.toml", "name = 'S'\nset.decoy = {meter = 1, hop = 50}");
  for (const bool throws : {true, false}) {
    launch.satellites = SatelliteIds{throws ? "thrower" : "skipper"};
    start_level(long_calm);
    wait(1, {.last_device = Device::touch});
    const std::vector<std::string> buttons = words_shown();
    EXPECT_THAT(buttons, Not(Contains("DECOY")));
    EXPECT_EQ(std::ranges::count(buttons, "HOP"), throws ? 0 : 1);
    EXPECT_THAT(buttons, Contains(HasSubstr(throws ? "THROW" : "FIRE")));
    frame(pressing(Action::decoy));
    EXPECT_EQ(world().satellites[0].deeds.decoys, 1);
    frame(pressing(Action::pause));
    ASSERT_TRUE(choose("How to play") && choose("The duel"));
    wait(1);
    EXPECT_THAT(words_shown(), Contains(throws ? "DRAW THEIR FIRE" : "HOP"));
  }
}

}  // namespace
}  // namespace pd::test
