// Files as a release stored them. They are never made again: a failure here is a broken promise.

#include <gtest/gtest.h>

#include "levels/level_file.hpp"
#include "profile/score_boards.hpp"
#include "replay/verify.hpp"
#include "support/paths.hpp"
#include "support/profiles.hpp"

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
  EXPECT_GE(replays, 10);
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
  EXPECT_NE(std::exchange(entry.reached, ""), "");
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

}  // namespace
}  // namespace pd::test
