// Files as a release stored them. They are never made again: a failure here is a broken promise.

#include <gtest/gtest.h>

#include "levels/level_file.hpp"
#include "profile/scores.hpp"
#include "replay/verify.hpp"
#include "support/paths.hpp"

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
  EXPECT_GE(replays, 9);
}

TEST(ReleasedFiles, AKeyLeftOutOfALevelMeansWhatItAlwaysDid) {
  const auto brief = load_level(released_file("short-level.toml"));
  const auto resolved = load_level(released_file("resolved-level.toml"));
  ASSERT_TRUE(brief.value && resolved.value);
  EXPECT_EQ(write_level(*brief.value), write_level(*resolved.value));
}

TEST(ReleasedFiles, AScoreStaysInTheTableOfItsRun) {
  const ScratchDir data;
  std::filesystem::copy(released_file("scores.toml"), data.path());
  ScoreBook book(data.path());
  EXPECT_TRUE(book.reload().empty());
  const Replay replay = load_replay(source_dir() / "tests/replays/arcade.pdreplay").value.value();
  const auto top = book.top(score_table_for(replay.plan, replay.mode));
  ASSERT_EQ(top.size(), 1U);
  EXPECT_EQ(top[0],
            (ScoreEntry{"EXP", replay.score, "2026-12-25", true, "arcade.pdreplay", "Arcade"}));
}

}  // namespace
}  // namespace pd::test
