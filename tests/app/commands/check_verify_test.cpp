// The check and verify commands, and the recorder's promise not to allocate.

#include <gmock/gmock.h>

#include <atomic>

#include "app/commands/check.hpp"
#include "app/commands/check_play.hpp"
#include "app/commands/verify.hpp"
#include "support/heap.hpp"
#include "support/stored_files.hpp"

namespace pd::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::MatchesRegex;
using testing::Not;

struct Printed {
  int status = 0;
  std::string out;
  std::string errors;
};

template <class Options>
Printed printed_by(int (*command)(const Options&), const Options& options) {
  testing::internal::CaptureStdout();
  testing::internal::CaptureStderr();
  const int status = command(options);
  std::string out = testing::internal::GetCapturedStdout();
  return {status, std::move(out), testing::internal::GetCapturedStderr()};
}

class FileCommands : public testing::Test {
 protected:
  std::filesystem::path file(const char* name, std::string_view bytes) const {
    put_bytes(scratch_.path() / name, bytes);
    return scratch_.path() / name;
  }

  Printed played(const std::string& keys) const {
    return printed_by(run_check,
                      {.files = {file("a.toml", "name = 'A'\n" + keys)}, .play = true, .seeds = 3});
  }

  ScratchDir scratch_;
};

constexpr std::string_view deadly_wave =
    "planet = {health = 1, shield_segments = 0}\n"
    "wave = [{seconds = 1, bombs = 200, bomb_speed = 900}]";

TEST_F(FileCommands, CheckGoesOnPastABadFileAndFails) {
  const Printed printed = printed_by(
      run_check, {.files = {file("bad.toml", example_with("hull = 3", "hul = 3\nboost = 9")),
                            file("good.toml", example_level)}});
  EXPECT_EQ(printed.status, 1);
  EXPECT_THAT(printed.errors, AllOf(HasSubstr("bad.toml:21:1: "), HasSubstr("bad.toml:22:9: ")));
  EXPECT_THAT(printed.out, AllOf(HasSubstr("good.toml: ok"), Not(HasSubstr("bad.toml"))));
}

TEST_F(FileCommands, CheckFindsNothingToSayAgainstTheGamesOwnLevels) {
  CheckOptions options;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_dir() / "levels")) {
    if (entry.is_regular_file()) options.files.push_back(entry.path());
  }
  EXPECT_GE(options.files.size(), 7U);
  const Printed printed = printed_by(run_check, options);
  EXPECT_EQ(printed.errors, "");
  EXPECT_EQ(printed.status, 0);
}

TEST_F(FileCommands, PlayingWarnsOfALevelThatWinsItself) {
  const Printed printed = played("wave = [{rest_seconds = 1, seconds = 4, bombs = 0}]");
  EXPECT_EQ(printed.status, 0);
  EXPECT_THAT(printed.errors,
              AllOf(HasSubstr("warning: the level wins itself"), Not(HasSubstr("\r"))));
  EXPECT_THAT(printed.out, AllOf(HasSubstr("idle        100%"), HasSubstr("length: 5 s"),
                                 HasSubstr("rating: 1 of 5")));
}

TEST_F(FileCommands, PlayingWarnsOfALevelThatNobodyWins) {
  const Printed printed = played(std::string(deadly_wave));
  EXPECT_THAT(printed.errors, HasSubstr("warning: nobody wins"));
  EXPECT_THAT(printed.out, AllOf(HasSubstr("expert        0%"), HasSubstr("rating: 5 of 5")));
}

TEST_F(FileCommands, AnEndlessLevelIsRatedBySurvivalAndNeedsNoWinner) {
  const Printed printed = played("endless = true\n" + std::string(deadly_wave));
  EXPECT_EQ(printed.errors, "");
  EXPECT_THAT(printed.out, AllOf(HasSubstr("average survives"), HasSubstr("rating: 5 of 5")));
}

TEST(Assessing, CountsTheSameGamesAsSingleTrialsAndReportsProgress) {
  const auto level = std::make_shared<const Level>(level_from(
      "name = 'A'\nplanet = {health = 1, shield_segments = 0}\nwave = [{seconds = 2, bombs = 3}]"));
  int last_done = 0;
  const Assessment assessment = assess_level(
      level, Difficulty::hard, 4,
      [&](int done, int total) {
        EXPECT_GT(done, std::exchange(last_done, done));
        EXPECT_EQ(total, 4 * pilot_names.size());
      },
      [] { return false; });
  for (const PilotKind kind : {PilotKind::idle, PilotKind::novice, PilotKind::expert}) {
    int cleared = 0;
    for (int seed = 1; seed <= 4; ++seed) {
      cleared += play_trial(level, kind, seed, Difficulty::hard, 600).outcome == Outcome::cleared;
    }
    EXPECT_EQ(assessment.of(kind).cleared, cleared);
  }
  EXPECT_EQ(balance_warning(assessment), std::nullopt);
}

TEST(Assessing, AGameThatIsCutShortCountsForNothing) {
  const auto level =
      std::make_shared<const Level>(level_from("name = 'A'\n" + std::string(deadly_wave)));
  std::atomic<int> done = 0;
  const Assessment assessment = assess_level(
      level, Difficulty::normal, 1000, [&](int games, int) { done = games; },
      [&] { return done >= 20; });
  EXPECT_GE(assessment.games(), 20);
  EXPECT_LT(assessment.games(), 8000);
  for (const PilotRecord& record : assessment.records) EXPECT_EQ(record.unfinished, 0);
}

TEST_F(FileCommands, PastItsBudgetPlayingSaysHowManyGamesWerePlayedAndGuessesNothing) {
  const Printed printed =
      printed_by(run_check, {.files = {file("a.toml", "name = 'A'\n" + std::string(deadly_wave))},
                             .play = true,
                             .seeds = 3,
                             .budget_seconds = 0});
  EXPECT_EQ(printed.status, 0);
  EXPECT_EQ(printed.errors, "");
  EXPECT_THAT(printed.out,
              AllOf(HasSubstr("with 0 of 27 played"), HasSubstr("expert      not played"),
                    HasSubstr("rating: unknown")));
}

TEST_F(FileCommands, VerifyPrintsAJsonLineForEachGoodReplayAndNamesTheSecondOfABadOne) {
  Replay replay = wild_replay(500);
  const auto good = file("\"g\xC3\xA9\xFF\".pdreplay", encode_replay(replay));
  replay.hashes[2] ^= 1U;
  const Printed printed = printed_by(run_verify, {{file("bad", encode_replay(replay)), good}});
  EXPECT_EQ(printed.status, 1);
  EXPECT_THAT(printed.errors, HasSubstr("bad: the replay differs from its recording in second 3"));
  EXPECT_THAT(printed.out, HasSubstr(R"(\"g\u00e9\ufffd\".pdreplay")"));
  EXPECT_THAT(printed.out, MatchesRegex(".*\"score\":" + std::to_string(replay.score) +
                                        ",\"ticks\":500,\"hash\":\"[0-9a-f]{16}\"}\n"));
  EXPECT_EQ(printed_by(run_verify, {{good}}).status, 0);
}

TEST(Recording, AllocatesNothingInSteadyPlayOrRewind) {
  for (const RunMode mode : {RunMode::level, RunMode::practice}) {
    Recorder recorder(lasting_plan(), mode);
    play_wildly(recorder, 1);
    const std::int64_t before = test::allocations_by_this_thread();
    play_wildly(recorder, 100 * ticks_per_second);
    recorder.rewind(1000);
    EXPECT_EQ(test::allocations_by_this_thread(), before);
  }
}

}  // namespace
}  // namespace pd::test
