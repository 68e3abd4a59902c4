#include "screens/sharing.hpp"

#include <gmock/gmock.h>

#include "campaign/practice.hpp"
#include "gfx/screenshot.hpp"
#include "io/disk.hpp"
#include "levels/level_file.hpp"
#include "screens/layout_check.hpp"
#include "text/format.hpp"

namespace pd::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

// Nothing happens, and it pays the same bonus every time.
constexpr std::string_view three_short_waves =
    "[[wave]]\nseconds = 2\nrest_seconds = 0\nbombs = 0\n[[wave]]\nseconds = 2\nrest_seconds = "
    "0\nbombs = 0\n"
    "[[wave]]\nseconds = 2\nrest_seconds = 0\nbombs = 0\n";

class Sharing : public testing::Test, protected Sitting {
 protected:
  Link link_for(RunPlan plan, RunMode mode = RunMode::level) const {
    plan.seed = 7;
    pd::Run run = start_run(std::move(plan));
    run.banked = 1250;
    return link_to(context(), run, mode);
  }

  std::string shown() {
    Sketch sketch;
    Canvas& canvas = offscreen().begin_frame();
    canvas.watch(&sketch);
    game().draw(canvas);
    canvas.watch(nullptr);
    offscreen().end_frame();
    std::string words;
    for (const Sketch::Mark& mark : sketch.marks) words += mark.text + "|";
    return words;
  }

  Replay last_replay() const {
    return context().profile.load_replay(context().profile.replay_names().at(0)).value.value();
  }
};

TEST_F(Sharing, ALinkNamesWhatEveryoneHasAndCarriesWhatTheyDoNot) {
  start();
  const RunStarter& starter = context().starter;
  EXPECT_EQ(link_for(starter.arcade_plan(Difficulty::easy)).query,
            "arcade&seed=7&difficulty=easy&beat=1250");
  RunPlan moon = level_plan(starter.arcade_levels[1].level, Difficulty::hard);
  EXPECT_EQ(link_for(moon).query, "level=2&seed=7&difficulty=hard&beat=1250");
  moon.players = 2;
  EXPECT_EQ(link_for(moon).query, "level=2&seed=7&difficulty=hard&players=2&beat=1250");
  EXPECT_EQ(link_for(starter.under({.modules = {"lance"}}, moon), RunMode::practice).query,
            "level=2&seed=7&difficulty=hard&players=2&modules=lance");

  for (const std::string name : {"endless", "sectors/siege", "bosses/hive"}) {
    const LevelEntry entry = find_level(name, source_dir(), std::nullopt);
    ASSERT_TRUE(entry.level) << name;
    EXPECT_THAT(link_for(level_plan(entry.level, Difficulty::normal)).query,
                StartsWith("level=" + name + "&"));
  }
  const auto campaign = starter.campaign_plan(Difficulty::normal).value.value().campaign;
  EXPECT_EQ(link_for(practice_plan(*campaign, *stages_in_order(*campaign).back())).level_text, "");

  // A changed copy with the same name is not the shipped level.
  Level changed = *starter.arcade_levels[1].level;
  changed.planet.health += 1;
  const Link own = link_for(level_plan(std::make_shared<Level>(changed), Difficulty::normal));
  EXPECT_EQ(own.query, "seed=7&difficulty=normal&beat=1250");
  EXPECT_EQ(fingerprint_of(parse_level(own.level_text, "link").value.value_or(Level{})),
            fingerprint_of(changed));
}

TEST_F(Sharing, ALinkToTheLongestCampaignHasEverySplitAndAnyRunsLinkIsShort) {
  start();
  RunPlan plan = context().starter.campaign_plan(Difficulty::normal).value.value();
  const Campaign& campaign = *plan.campaign;
  plan.seed = UINT32_MAX;
  plan.players = 2;
  plan.satellites = {campaign.satellites.front().id, campaign.satellites.back().id};
  pd::Run run = start_run(plan);
  std::size_t most_waves = 0;
  for (const Stage& stage : campaign.stages)
    most_waves = std::max(most_waves, stage.level->waves.size());
  for (const Act& act : campaign.acts) {
    for (std::size_t wave = 0; wave <= static_cast<std::size_t>(act.sectors) * most_waves; ++wave) {
      run.splits.push_back({run.banked += 1'000'000, wave % most_waves == 0});
    }
  }
  const std::string query = link_to(context(), run, RunMode::campaign).query;
  EXPECT_EQ(read_splits(query.substr(query.find("&splits=") + 8)), run.splits);

  while (run.splits.size() < max_splits) run.splits.push_back({run.banked += 1'000'000});
  const std::string longest = link_to(context(), run, RunMode::campaign).query;
  EXPECT_THAT(longest, HasSubstr("&splits="));
  EXPECT_LT(longest.size(), 400U);
}

TEST_F(Sharing, ALinkGovernsItsRunAndItsRetriesAndNoOther) {
  launch.once = true;
  launch.seed = 7;
  launch.difficulty = Difficulty::hard;
  launch.players = 2;
  launch.modules = {"lance"};
  launch.score_to_beat = 500;
  start(Opening::level, "1");
  for (int tries = 0; tries < 2; ++tries) {
    wait(0.5);
    EXPECT_THAT(shown(), HasSubstr("RIVAL 500"));
    frame(pressing(Action::retry));
    const RunPlan plan = last_replay().plan;
    EXPECT_TRUE(plan.seed == 7 && plan.difficulty == Difficulty::hard && plan.players == 2 &&
                plan.modules.size() == 1);
  }
  frame(pressing(Action::pause));
  ASSERT_TRUE(choose("Main menu") && choose("ARCADE"));
  wait(0.5);
  EXPECT_THAT(shown(), testing::Not(HasSubstr("RIVAL")));
  frame(pressing(Action::pause));
  const RunPlan plan = last_replay().plan;
  EXPECT_TRUE(plan.arcade && plan.seed != 7 && plan.difficulty == Difficulty::normal &&
              plan.players == 1 && plan.modules.empty());
}

TEST_F(Sharing, TheHudRacesALinksSplitsOrElseTheBestRun) {
  launch.score_to_beat = 900'000;
  launch.splits = {{40}, {100}, {900'000, true}};
  start_level(three_short_waves);
  for (const char* words : {"|40 TO MATCH|", "|40 BEHIND|", "|100 BEHIND|"}) {
    wait(1);
    EXPECT_THAT(shown(), HasSubstr(words));
    wait(1);
  }
  ASSERT_TRUE(reach_results("level cleared"));
  const std::int64_t points = world().score.points;
  EXPECT_EQ(read_splits(context().profile.scores().tables.begin()->second.at(0).splits),
            (std::vector<Split>{{0}, {0}, {points, true}}));
  quit();

  launch.score_to_beat.reset();
  start_level(three_short_waves);
  wait(3);
  EXPECT_THAT(shown(), HasSubstr("|TIED|"));
}

TEST_F(Sharing, AReplayIsRacedOnItsSeedOnlyIfItVerifies) {
  const LevelEntry entry = open_level(save_level(three_short_waves));
  Recorder friends({.levels = {entry.level}, .seed = 99, .difficulty = Difficulty::easy},
                   RunMode::level);
  while (!is_over(friends.run())) friends.step({});
  Replay replay = friends.replay();
  const auto file = data_dir() / "friend.pdreplay";
  put_bytes(file, encode_replay(replay));
  start(Opening::replay, to_utf8(file));
  ASSERT_TRUE(choose("Race it"));
  wait(1);
  EXPECT_THAT(shown(), HasSubstr("RIVAL " + std::string(number_text(replay.score))));
  EXPECT_EQ(world().setup.seed, friends.run().world.setup.seed);
  EXPECT_EQ(world().setup.difficulty, Difficulty::easy);

  ++replay.score;
  put_bytes(file, encode_replay(replay));
  start(Opening::replay, to_utf8(file));
  ASSERT_TRUE(choose("Race it"));
  EXPECT_EQ(screen(), "replay");
  EXPECT_THAT(notice(), HasSubstr("cannot be raced"));
}

TEST_F(Sharing, ASharedLevelIsKeptOnceWithItsCommentsAndCanBeEditedOrRemixed) {
  const auto shared = save_level("# By a friend\n" + std::string(long_calm));
  for (const std::string answer : {"Edit it", "Remix a copy"}) {
    std::filesystem::remove(data_dir() / "levels/test.toml");
    start(Opening::level, to_utf8(shared));
    frame(pressing(Action::pause));
    ASSERT_TRUE(choose("Keep level") && choose("Done") && choose("Keep level") && choose(answer));
    EXPECT_EQ(screen(), "editor");
    EXPECT_EQ(shown().find("Test remix") != std::string::npos, answer != "Edit it");
    EXPECT_EQ(list_folder(data_dir() / "levels").size(), 1U);
    EXPECT_EQ(bytes_at(data_dir() / "levels/test.toml"), bytes_at(shared));
  }
  start(Opening::level, to_utf8(source_dir() / "levels/campaign/bosses/hive.toml"));
  frame(pressing(Action::pause));
  EXPECT_FALSE(find("Keep level"));
}

TEST_F(Sharing, AProfileGoesFromOptionsToAnotherGameByADrop) {
  std::filesystem::copy(source_dir() / "tests/released/format-2", data_dir(),
                        std::filesystem::copy_options::recursive);
  start();
  ASSERT_TRUE(choose("OPTIONS") && choose("Profile") && choose("Export"));
  Sitting other;
  other.start();
  other.frame(dropping(list_folder(data_dir() / "exports").at(0)));
  ASSERT_TRUE(other.choose("Import it"));
  EXPECT_FALSE(other.context().profile.scores().tables.empty());
  EXPECT_EQ(other.context().profile.scores(), context().profile.scores());
  EXPECT_EQ(other.context().profile.unfinished_runs(), context().profile.unfinished_runs());
}

TEST_F(Sharing, AProfileCanBeDroppedOnTheQuestionThatAsksForIt) {
  std::filesystem::copy(source_dir() / "tests/released/format-2", data_dir(),
                        std::filesystem::copy_options::recursive);
  start();
  ASSERT_TRUE(choose("OPTIONS") && choose("Profile") && choose("Export") && choose("Done") &&
              choose("Import"));
  ASSERT_EQ(screen(), "question");
  frame(dropping(list_folder(data_dir() / "exports").at(0)));
  wait(1);
  EXPECT_THAT(shown(), HasSubstr("IMPORT THIS PROFILE?"));
  ASSERT_TRUE(choose("Import it") && choose("Done") && choose("Cancel"));
  EXPECT_EQ(screen(), "profile");
}

TEST_P(Layout, TheProfileAndItsQuestions) {
  std::filesystem::copy(source_dir() / "tests/released/format-2", sitting.data_dir(),
                        std::filesystem::copy_options::recursive);
  const auto zip = sitting.data_dir().parent_path() / "Test";
  ASSERT_FALSE(export_profile(*disk_storage(sitting.data_dir()), zip));
  std::filesystem::remove_all(sitting.data_dir());
  sitting.launch.in_page = true;
  own_words.emplace_back("Act 1 · Dawn Side · wave 1");  // as version 2 stored it
  sitting.launch.saves_may_not_last = [] { return true; };
  sitting.start();
  EXPECT_FALSE(sitting.find("Export saves"));
  sitting.frame(dropping(zip));
  expect_good_layout();
  ASSERT_TRUE(sitting.choose("Import it"));
  expect_good_layout();
  ASSERT_TRUE(sitting.choose("Done") && sitting.find("Export saves"));
  expect_good_layout();
  ASSERT_TRUE(sitting.choose("OPTIONS") && sitting.choose("Profile"));
  expect_good_layout();
}

TEST_P(Layout, ASharedLevelInAPage) {
  sitting.launch.in_page = true;
  sitting.launch.score_to_beat = 1'234'567;
  sitting.start_level(three_short_waves);
  sitting.wait(0.5);
  expect_good_layout();
  sitting.frame(pressing(Action::pause));
  expect_good_layout();
  ASSERT_TRUE(sitting.choose("Resume") && sitting.reach_results("level cleared"));
  expect_good_layout();
  ASSERT_TRUE(sitting.choose("Keep level"));
  expect_good_layout();
}

}  // namespace
}  // namespace pd::test
