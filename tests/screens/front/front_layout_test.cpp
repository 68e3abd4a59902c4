#include "screens/layout_check.hpp"

#include "levels/campaign_file.hpp"
#include "profile/list_files.hpp"

namespace pd::test {
namespace {

// A full table with the longest of everything, and an earlier version beside it.
void put_scores(const Sitting& sitting, std::uint8_t players) {
  RunPlan arcade{.arcade = true, .players = players};
  for (const LevelEntry& entry : shipped_levels(source_dir())) arcade.levels.push_back(entry.level);
  Scores scores;
  const ScoreEntry entry{.initials = players > 1 ? "WWW+WWW" : "WWW",
                         .points = 88'888'888,
                         .date = "2026-12-25",
                         .assisted = true,
                         .title = "Arcade",
                         .reached = {.lap = 12, .level = "Seeker", .wave = 10}};
  for (std::size_t i = 0; i < scores_per_table; ++i) {
    scores.enter(score_table_for(arcade, RunMode::arcade), entry);
    scores.enter(score_table_for({.levels = {arcade.levels[0]}}, RunMode::level), entry);
  }
  scores.enter(id_of({.mode = RunMode::arcade, .for_two = players > 1, .rules = "aa"}), entry);
  put_bytes(sitting.data_dir() / "scores.toml", scores_format.write(scores));
}

void put_waiting_runs(const Sitting& sitting, int count) {
  RunLog log;
  for (int i = 0; i < count; ++i) {
    log.runs.push_back({.score = {.initials = "AAA",
                                  .points = 8'888'888,
                                  .date = "2026-12-25",
                                  .replay = std::to_string(i) + ".pdreplay",
                                  .reached = {.act = 3, .level = "Retrograde", .wave = 10}},
                        .table = id_of({.mode = i == 1 ? RunMode::arcade : RunMode::campaign,
                                        .for_two = i == 0,
                                        .rank = 5,
                                        .rules = "aa"}),
                        .ticks = 500'000,
                        .unfinished = true});
  }
  put_bytes(sitting.data_dir() / "runs.toml", run_log_format.write(log));
}

void reach_the_wordiest_stage(const Sitting& sitting) {
  Achievements reached;
  const RunPlan plan = load_campaign(campaign_folder(source_dir())).value.value();
  const auto wordiness = [](const Stage& stage) { return stage.level->description.size(); };
  reached.raise(achieved::stage, std::ranges::max(plan.campaign->stages, {}, wordiness).id, 1);
  put_bytes(sitting.data_dir() / "achievements.toml", achievements_format.write(reached));
}

TEST_P(Layout, Title) {
  put_scores(sitting, 1);
  put_waiting_runs(sitting, 1);
  sitting.start();
  expect_good_layout();
}

TEST_P(Layout, ContinueAndItsQuestions) {
  put_waiting_runs(sitting, 3);
  sitting.start();
  expect_good_layout();
  ASSERT_TRUE(sitting.choose("ARCADE"));
  expect_good_layout();
  ASSERT_TRUE(sitting.choose("Cancel"));
  ASSERT_TRUE(sitting.choose("CONTINUE"));
  expect_good_layout();
  ASSERT_TRUE(sitting.choose("End run"));
  expect_good_layout();
}

TEST_P(Layout, LevelSelect) {
  put_scores(sitting, 1);
  reach_the_wordiest_stage(sitting);
  put_bytes(sitting.data_dir() / "levels/mine.toml",
            "name = \"" + long_own_text() + "\"\ndescription = \"" + long_own_text(200) + "\"\n" +
                std::string(easy_win));
  // The folder's path may break after any slash or hyphen.
  std::string path = (sitting.data_dir() / "levels").string();
  std::ranges::replace(path, '-', '/');
  for (const auto& part : std::filesystem::path(path)) own_words.push_back(part.string());
  sitting.start(Opening::level_select);
  expect_good_layout();
}

TEST_P(Layout, Practice) {
  const RunPlan plan = load_campaign(campaign_folder(source_dir())).value.value();
  const auto longest_banner = [](const Stage& stage) {
    return std::ranges::max(stage.level->waves, {},
                            [](const Wave& wave) { return wave.banner.size(); })
        .banner.size();
  };
  Achievements reached;
  const Stage stage = std::ranges::max(plan.campaign->stages, {}, longest_banner);
  reached.raise(achieved::stage, stage.id, 1);
  put_bytes(sitting.data_dir() / "achievements.toml", achievements_format.write(reached));
  sitting.start(Opening::level_select);
  ASSERT_TRUE(sitting.choose("Practice"));
  expect_good_layout();
  ASSERT_TRUE(sitting.choose("Back"));
  ASSERT_TRUE(sitting.choose("More levels"));
  ASSERT_TRUE(sitting.find(stage.level->name));
  ASSERT_TRUE(sitting.choose("Practice"));
  expect_good_layout();
}

TEST_P(Layout, HighScores) {
  put_scores(sitting, 2);
  sitting.launch.players = 2;
  sitting.start();
  ASSERT_TRUE(sitting.choose("HIGH SCORES"));
  sitting.wait(10);  // for the notice of who has which device
  expect_good_layout();
}

TEST_P(Layout, Initials) {
  sitting.launch.players = 2;
  sitting.start_level(easy_win);
  ASSERT_TRUE(sitting.reach_results("level cleared") && sitting.choose("Enter initials"));
  sitting.wait(10);
  expect_good_layout();
}

TEST_P(Layout, HowToPlay) {
  sitting.start();
  ASSERT_TRUE(sitting.choose("HOW TO PLAY"));
  expect_good_layout();
}

TEST_P(Layout, PlayersAndControls) {
  sitting.start();
  ASSERT_TRUE(sitting.choose("Join"));
  expect_good_layout();
  ASSERT_TRUE(sitting.choose("Player 2's controls"));
  expect_good_layout();
}

TEST_P(Layout, StickSetUp) {
  sitting.start();
  ASSERT_TRUE(sitting.choose("OPTIONS"));
  ASSERT_TRUE(sitting.choose("Set up a stick"));
  expect_good_layout();
  for (int button = 0; button < 9; ++button) {
    sitting.frame({.raw_press = RawPress{.control = {.index = 10 + button}}});
  }
  expect_good_layout();
}

TEST_P(Layout, Attract) {
  put_scores(sitting, 1);
  sitting.replace_arcade_levels(easy_win);
  sitting.start(Opening::attract);
  for (int i = 0; i < 600 && sitting.context().screens.world() != nullptr; ++i)
    sitting.frame({}, 0.25);
  expect_good_layout();
  sitting.wait(8);
  expect_good_layout();
}

TEST_P(Layout, Languages) {
  sitting.start();
  for (const ListedLanguage& each : sitting.context().language.listed()) {
    own_words.push_back(each.name);
  }
  ASSERT_TRUE(sitting.choose("OPTIONS") && sitting.choose("Language"));
  expect_good_layout();
}

TEST_P(Layout, Options) {
  sitting.start();
  ASSERT_TRUE(sitting.choose("OPTIONS"));
  expect_good_layout();
}

}  // namespace
}  // namespace pd::test
