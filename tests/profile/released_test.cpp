// Files as a release stored them. They are never made again: a failure here is a broken promise.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "levels/campaign_file.hpp"
#include "levels/level_file.hpp"
#include "levels/module_file.hpp"
#include "profile/run_words.hpp"
#include "profile/score_boards.hpp"
#include "profile/settings_file.hpp"
#include "replay/rival.hpp"
#include "replay/verify.hpp"
#include "support/paths.hpp"
#include "support/profiles.hpp"
#include "text/tr.hpp"
#include "text/translation.hpp"

namespace pd::test {
namespace {

std::filesystem::path released_file(const char* name) {
  return source_dir() / "tests/released/format-1" / name;
}

TEST(ReleasedFiles, EveryReplayStillVerifies) {
  int replays = 0;
  for (const auto& file : std::filesystem::directory_iterator(source_dir() / "tests/replays")) {
    const auto replay = load_replay(file);
    ASSERT_TRUE(replay.value) << describe(replay.problems);
    const auto difference = verify_replay(*replay.value).difference;
    EXPECT_FALSE(difference) << file << ": " << describe(*difference);
    ++replays;
  }
  EXPECT_GE(replays, 13);
}

TEST(ReleasedFiles, AKeyLeftOutOfALevelMeansWhatItAlwaysDid) {
  const auto brief = load_level(released_file("short-level.toml"));
  const auto resolved = load_level(released_file("resolved-level.toml"));
  ASSERT_TRUE(brief.value && resolved.value);
  EXPECT_EQ(write_level(*brief.value), write_level(*resolved.value));
}

class ReleasedData : public testing::Test {
 protected:
  ReleasedData() { disk->files["scores.toml"] = bytes_at(released_file("scores.toml")); }

  std::shared_ptr<MemoryStorage> disk = std::make_shared<MemoryStorage>();
  std::string arcade_bytes = bytes_at(source_dir() / "tests/replays/arcade.pdreplay");
  Replay arcade = decode_replay(arcade_bytes, "").value.value();
  ScoreTableId table = score_table_for(arcade.plan, arcade.mode);
};

TEST_F(ReleasedData, AScoreStaysInTheTableOfItsRunAndGainsItsDistanceAndMedals) {
  disk->files["replays/arcade.pdreplay"] = arcade_bytes;
  EXPECT_TRUE(open_profile(disk).update(0).mended.empty());
  const Profile profile = open_profile(disk);
  ASSERT_EQ(profile.scores().top(table).size(), 1U);
  ScoreEntry entry = profile.scores().top(table)[0];
  EXPECT_GT(std::exchange(entry.reached, {}).wave, 0);
  EXPECT_EQ(entry,
            (ScoreEntry{"EXP", arcade.score, "2026-12-25", true, "arcade.pdreplay", "Arcade"}));
  EXPECT_NE(best_medal(profile.achievements(), *arcade.plan.levels[0], Difficulty::normal),
            Medal::none);
}

TEST_F(ReleasedData, AScoreWithNoReplayFindsItsTableByTheInstalledLevels) {
  const Profile profile({}, {disk, false, [this] { return std::vector{arcade.plan}; }});
  EXPECT_EQ(profile.scores().top(table).size(), 1U);
}

TEST_F(ReleasedData, AScoreIsLabelledOnceItsLevelsHaveChanged) {
  PlayableRun retuned{arcade.plan, RunMode::arcade};
  retuned.plan.levels.pop_back();
  const Profile profile = open_profile(disk);
  const std::vector<ScoreBoard> boards = score_boards(profile.scores(), {&retuned, 1});
  ASSERT_EQ(boards.size(), 1U);
  ASSERT_EQ(boards[0].editions.size(), 2U);
  EXPECT_EQ(boards[0].editions[1].label, "Earlier, to 2026-12-25");
  EXPECT_EQ(profile.scores().top(boards[0].editions[1].tables[1]).size(), 1U);
}

TEST_F(ReleasedData, TheContinueFileStaysUntilItsRunIsInTheLog) {
  disk->files = {{"continue.pdreplay", arcade_bytes}};
  disk->refused = "runs";
  Profile profile = open_profile(disk);
  EXPECT_EQ(profile.unfinished_runs().size(), 1U);
  EXPECT_TRUE(disk->files.contains("continue.pdreplay"));
  disk->refused.reset();
  EXPECT_FALSE(profile.finish_saving());
  EXPECT_FALSE(disk->files.contains("continue.pdreplay"));
  const Profile later = open_profile(disk);
  EXPECT_EQ(later.load_replay(later.unfinished_runs().at(0).name()).value.value().inputs,
            arcade.inputs);
}

// A campaign left in its first sector, and an Arcade run beside a pilot.
class SecondRelease : public testing::Test {
 protected:
  SecondRelease() {
    std::filesystem::copy(stored, scratch.path(), std::filesystem::copy_options::recursive);
  }

  std::filesystem::path stored = source_dir() / "tests/released/format-2";
  ScratchDir scratch;
};

TEST_F(SecondRelease, AScoreOfTwoIsInTheTableOfItsRun) {
  Profile profile = open_profile(scratch.path());
  EXPECT_TRUE(profile.update(0).mended.empty());
  const std::string name = "run-2026-12-25-201334-648002c8.pdreplay";
  const Replay replay = profile.load_replay(name).value.value();
  EXPECT_FALSE(verify_replay(replay).difference);
  const auto& entries = profile.scores().top(score_table_for(replay.plan, replay.mode));
  ASSERT_EQ(entries.size(), 1U);
  EXPECT_EQ(entries[0].initials, "PDX+bot");
  EXPECT_EQ(entries[0].points, 35925);
  EXPECT_EQ(entries[0].replay, name);
}

TEST_F(SecondRelease, ACampaignWaitsUnderContinueWithWhatItReached) {
  const Profile profile = open_profile(scratch.path());
  ASSERT_EQ(profile.unfinished_runs().size(), 1U);
  const LoggedRun run = profile.unfinished_runs()[0];
  const Replay replay = profile.load_replay(run.name()).value.value();
  EXPECT_EQ(replay.ticks(), 2620);
  EXPECT_FALSE(verify_replay(replay).difference);
  EXPECT_EQ(score_table_for(replay.plan, replay.mode), run.table);
  EXPECT_EQ(profile.achievements().best(achieved::stage, "dawn"), 1);
  EXPECT_EQ(profile.achievements().best(achieved::enemy, "turret"), 1);
}

TEST_F(SecondRelease, TheEnglishThatItStoredStillShowsOnceTheFilesAreRewritten) {
  EXPECT_FALSE(open_profile(scratch.path()).finish_saving());
  EXPECT_THAT(bytes_at(scratch.path() / "scores.toml"), testing::StartsWith("format = 3"));
  const Profile profile = open_profile(scratch.path());
  EXPECT_EQ(reached_text(profile.scores().tables.begin()->second[0].reached).view(),
            "Orbit · wave 2");
  EXPECT_EQ(reached_text(profile.unfinished_runs()[0].score.reached).view(),
            "Act 1 · Dawn Side · wave 1");
}

TEST_F(SecondRelease, AModuleChangesALevelFromTheEditor) {
  Level level = load_level(stored / "levels/my-level.toml").value.value();
  apply_module(level, load_module(stored / "module.toml").value.value());
  EXPECT_EQ(level.decoy.meter, 4);
  EXPECT_EQ(level.gun.fuse_distance, 48);
  EXPECT_EQ(level.gun.shot_speed, 900);
}

TEST_F(SecondRelease, AScoreIsOnTheBoardOfTodaysArcadeHoweverThatIsRetuned) {
  PlayableRun today{{.arcade = true, .players = 2}, RunMode::arcade};
  for (const LevelEntry& entry : shipped_levels(source_dir())) {
    today.plan.levels.push_back(entry.level);
  }
  const Profile profile = open_profile(scratch.path());
  const std::vector<ScoreBoard> boards = score_boards(profile.scores(), {&today, 1});
  ASSERT_EQ(boards.size(), 1U);
  EXPECT_EQ(profile.scores().top(boards[0].editions.back().tables[1]).size(), 1U);
}

// A run of two that was killed 20 seconds in, with all but its first five in its journal.
TEST(ThirdRelease, AKilledRunAScoreMedalsAndRanksAreAllThere) {
  const ScratchDir scratch;
  std::filesystem::copy(source_dir() / "tests/released/format-3", scratch.path(),
                        std::filesystem::copy_options::recursive);
  Profile profile = open_profile(scratch.path());
  EXPECT_TRUE(profile.update(0).mended.empty());
  const Replay replay = profile.load_replay(profile.unfinished_runs().at(0).name()).value.value();
  EXPECT_FALSE(verify_replay(replay).difference);
  EXPECT_EQ(replay.ticks(), 2400);
  EXPECT_EQ(replay.score, 14775);
  EXPECT_EQ(profile.scores().tables.at(score_table_for(replay.plan, replay.mode)).at(0).points,
            100);

  const Achievements& earned = profile.achievements();
  const LevelEntry own = open_level(source_dir() / "tests/released/format-2/levels/my-level.toml");
  EXPECT_EQ(best_medal(earned, medal_owner(own), Difficulty::normal), Medal::silver);
  EXPECT_EQ(best_medal(earned, MedalOwner{true, "Orbit"}, Difficulty::normal), Medal::gold);
  EXPECT_TRUE(has_won_rank(earned, 5));
  EXPECT_FALSE(has_won_rank(earned, 4));
}

// A campaign ended at its second boss, and another left in its first sector.
class ThirdReleaseCampaign : public testing::Test {
 protected:
  ThirdReleaseCampaign() {
    std::filesystem::copy(stored / "data", scratch.path(),
                          std::filesystem::copy_options::recursive);
  }

  std::filesystem::path stored = source_dir() / "tests/released/format-3-campaign";
  ScratchDir scratch;
};

TEST_F(ThirdReleaseCampaign, ARunWaitsWithItsSatellite) {
  Profile profile = open_profile(scratch.path());
  EXPECT_TRUE(profile.update(0).mended.empty());
  ASSERT_EQ(profile.unfinished_runs().size(), 1U);
  const LoggedRun run = profile.unfinished_runs()[0];
  const Replay replay = profile.load_replay(run.name()).value.value();
  EXPECT_FALSE(verify_replay(replay).difference);
  EXPECT_EQ(replay.ticks(), 1768);
  EXPECT_EQ(replay.plan.satellites[0], "pendulum");
  EXPECT_EQ(score_table_for(replay.plan, replay.mode), run.table);
  EXPECT_EQ(reached_text(run.score.reached).view(), "Act 1 · Picket · wave 1");
  EXPECT_EQ(profile.achievements().best(achieved::satellite, "cricket"), 1);
  EXPECT_EQ(profile.achievements().best(achieved::feat, "grazes"), 16);
}

TEST_F(ThirdReleaseCampaign, AScoreKeepsItsReportItsSplitsAndItsReplay) {
  const Profile profile = open_profile(scratch.path());
  const Replay replay =
      profile.load_replay("run-2026-12-31-064530-796630f4.pdreplay").value.value();
  EXPECT_FALSE(verify_replay(replay).difference);
  const ScoreEntry entry =
      profile.scores().tables.at(score_table_for(replay.plan, replay.mode)).at(0);
  EXPECT_EQ(entry.points, 4922126);
  EXPECT_EQ(entry.report, (RunReport{.seed = "3",
                                     .satellites = {"sentinel"},
                                     .route = {"picket", "retrograde", "escort", "duellists",
                                               "thorns", "siege", "convoy", "carrier"},
                                     .modules = {"tempest", "arclight", "prism", "thorns"},
                                     .kills = {{"arclight", 9},
                                               {"capacitor", 7},
                                               {"dynamo", 39},
                                               {"enemy_fire", 585},
                                               {"gun", 589},
                                               {"prism", 84},
                                               {"tempest", 333},
                                               {"thorns", 5},
                                               {"thunder", 17}},
                                     .best_burst = 29}));
  const std::vector<Split> splits = read_splits(entry.splits).value();
  ASSERT_EQ(splits.size(), 19U);
  EXPECT_EQ(splits[0], (Split{19500, false}));
  EXPECT_EQ(splits.back(), (Split{4911176, true}));
}

TEST_F(ThirdReleaseCampaign, TheSettingsKeepTheirLanguageAndSatellite) {
  const BindingRules any{
      {}, [](const std::string&, const std::vector<std::string>&) { return std::string(); }};
  const Settings settings = load_settings(stored / "data/settings.toml", any).settings;
  EXPECT_EQ(settings.language, "de");
  EXPECT_EQ(settings.satellite, "pendulum");
  EXPECT_EQ(settings.rumble_percent, 90);
}

TEST_F(ThirdReleaseCampaign, ALevelKeepsItsArenaItsEnemiesAndItsReaction) {
  const Level level = load_level(stored / "data/levels/rock-garden.toml").value.value();
  EXPECT_EQ(level.arena.track, TrackShape::ellipse);
  EXPECT_EQ(level.arena.eccentricity, 0.3);
  EXPECT_EQ(level.belt.rocks, 12);
  EXPECT_EQ(level.belt.rock_radius, 26);  // left out
  ASSERT_EQ(level.waves.size(), 2U);
  EXPECT_EQ(level.waves[0].hulks, 2);
  EXPECT_EQ(level.waves[0].flocks, 1);
  EXPECT_EQ(level.waves[0].ammo, WaveAmmo::shell);
  EXPECT_EQ(level.reactions,
            (std::vector<ReactionRules>{
                {.when = Trigger::burst, .does = Response::bolts, .count = 4, .size = 360}}));
}

TEST_F(ThirdReleaseCampaign, AModuleAFusionAndASatelliteChangeALevel) {
  Level level;
  const Module lance = load_module(stored / "rules/modules/lance.toml").value.value();
  ASSERT_EQ(lance.top_level(), 3);
  apply_module(level, lance, 3);
  EXPECT_EQ(level.gun.pierce, 4);
  EXPECT_EQ(level.reactions.at(0).does, Response::beam);

  const Module siren = load_module(stored / "rules/fusions/siren.toml").value.value();
  EXPECT_THAT(siren.parts, testing::ElementsAre("trojan", "vortex"));
  apply_module(level, siren);
  ASSERT_EQ(level.reactions.size(), 4U);
  EXPECT_EQ(level.reactions[1].size, 560);

  const Module javelin = load_module(stored / "rules/satellites/javelin.toml").value.value();
  EXPECT_EQ(javelin.feat, Feat::bosses);
  EXPECT_EQ(javelin.feat_count, 2);
  apply_module(level, javelin);
  EXPECT_EQ(level.satellite.shape, SatelliteShape::javelin);
  EXPECT_EQ(level.gun.pierce, 10);
}

TEST_F(ThirdReleaseCampaign, TheCampaignFileReadsBesideTheFilesThatAReplayCarries) {
  const Replay replay =
      load_replay(stored / "data/replays/run-2026-12-31-070306-2528e4c3.pdreplay").value.value();
  RuleFiles files = *replay.plan.rule_files;
  const auto file = std::ranges::find(files, "campaign.toml", &RuleFile::name);
  ASSERT_NE(file, files.end());
  file->text = bytes_at(stored / "rules/campaign.toml");
  const Loaded<Campaign> campaign = parse_campaign(files, "");
  ASSERT_TRUE(campaign.value) << describe(campaign.problems);
  EXPECT_EQ(campaign.value->slots, 6);
  EXPECT_EQ(campaign.value->picks_every, 2);
  EXPECT_TRUE(campaign.value->fly_on);
  EXPECT_EQ(campaign.value->practice_modules.size(), 19U);
  EXPECT_EQ(campaign.value->acts.at(2).bosses.size(), 2U);
}

TEST_F(ThirdReleaseCampaign, ACatalogueKeepsItsContextsAndPlurals) {
  const Translation russian = Translation::load(stored / "ru.po").value.value();
  const LanguageScope scope(russian);
  EXPECT_EQ(tr("Drag the moon to move it.").view(), "Тяните луну, чтобы сдвинуть её.");
  EXPECT_EQ(tr(in_context("after a number: seconds", "s")).view(), "с");
  EXPECT_EQ(tr(plural("Each that lands costs health", "Every {n} that land cost health", 5)).view(),
            "Каждые 5 упавших отнимают здоровье");
}

}  // namespace
}  // namespace pd::test
