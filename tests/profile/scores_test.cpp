#include "profile/scores.hpp"

#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

#include <array>
#include <set>

#include "io/disk.hpp"
#include "profile/replay_files.hpp"
#include "support/profiles.hpp"
#include "support/stored_files.hpp"

namespace pd::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

ScoreEntry scored(std::int64_t points, const std::string& initials = "ABC") {
  return {.initials = initials, .points = points, .date = "2027-01-15"};
}

std::vector<std::int64_t> points_in(const Scores& scores, const ScoreTableId& table = "t") {
  std::vector<std::int64_t> points;
  for (const ScoreEntry& entry : scores.top(table)) points.push_back(entry.points);
  return points;
}

// False if it could not be saved.
bool add_score(Profile& profile, const ScoreTableId& table, const ScoreEntry& entry) {
  static const Replay replay = wild_replay(0);
  LoggedRun run{.score = entry, .table = table, .unscored = true};
  run.score.replay = start_logging(replay, profile.new_run_tag()).name();
  profile.change(std::make_shared<const SaveRun>(SaveRun{run, replay}));
  return !profile.is_failing();
}

class SavedScores : public testing::Test {
 protected:
  Scores opened() const {
    Profile profile = open_profile(dir_);
    EXPECT_EQ(describe(profile.update(0).mended), "");
    return profile.scores();
  }

  bool save(const ScoreEntry& entry, const ScoreTableId& table = "t") const {
    Profile profile = open_profile(dir_);
    return add_score(profile, table, entry);
  }

  std::string news_on_opening() const { return describe(open_profile(dir_).update(0).mended); }

  ScratchDir scratch_;
  std::filesystem::path dir_ = scratch_.path() / "data";
  std::filesystem::path file_ = dir_ / "scores.toml";
};

TEST(ScoreTables, HoldTheBestTenWithTheOlderFirstAmongEquals) {
  Scores scores;
  scores.enter("t", scored(0));
  EXPECT_THAT(scores.tables, IsEmpty());
  for (const int points : {5, 11, 2, 8, 1, 9, 3, 10, 4, 7, 6}) scores.enter("t", scored(points));
  EXPECT_THAT(points_in(scores), ElementsAre(11, 10, 9, 8, 7, 6, 5, 4, 3, 2));
  scores.enter("t", scored(11, "NEW"));
  EXPECT_EQ(scores.top("t")[1].initials, "NEW");
}

TEST(ScoreTables, OutlastCosmeticEdits) {
  const RunPlan plan = lasting_plan();
  Level edit = *plan.levels[0];
  edit.name = "Another";
  edit.description = "Reworded.";
  edit.rating = 5;
  edit.waves[0].banner = "Look out";
  EXPECT_EQ(score_table_for({.levels = {std::make_shared<const Level>(edit)}}, RunMode::level),
            score_table_for(plan, RunMode::level));
}

TEST(ScoreTables, AreApartForEachRankAndForTwoPlayers) {
  RunPlan plan = lasting_plan();
  std::set<ScoreTableId> tables;
  std::set<ContinueSlot> slots;
  for (plan.rank = 1; plan.rank <= 5; ++plan.rank) {
    for (plan.players = 1; plan.players <= 2; ++plan.players) {
      tables.insert(score_table_for(plan, RunMode::campaign));
      slots.insert(continue_slot(score_table_for(plan, RunMode::campaign)));
    }
  }
  EXPECT_EQ(tables.size(), 10U);
  EXPECT_THAT(slots, ElementsAre(ContinueSlot{RunMode::campaign, false},
                                 ContinueSlot{RunMode::campaign, true}));
}

TEST(ScoreTables, AreApartForEachModeDifficultyDayAndEditOfALevel) {
  const RunPlan plan = lasting_plan(1);
  RunPlan hard = plan;
  hard.difficulty = Difficulty::hard;
  Level edit = *plan.levels[0];
  ++edit.waves[0].bombs;
  const RunPlan edited{.levels = {std::make_shared<const Level>(edit)}, .seed = 1};
  std::set<ScoreTableId> tables{score_table_for(lasting_plan(2), RunMode::daily)};
  for (const RunMode mode : {RunMode::level, RunMode::arcade, RunMode::daily}) {
    for (const RunPlan& each : {plan, hard, edited}) tables.insert(score_table_for(each, mode));
  }
  EXPECT_EQ(tables.size(), 10U);
  EXPECT_EQ(score_table_for(lasting_plan(2), RunMode::level),
            score_table_for(plan, RunMode::level));
}

TEST(ScoreTables, TakeNoPracticeTakenOverOrSimulatedRun) {
  for (const RunMode mode : {RunMode::practice, RunMode::taken_over, RunMode::simulated}) {
    EXPECT_EQ(score_table_for(lasting_plan(), mode), "");
  }
}

TEST_F(SavedScores, StartEmptyAndReadBackWhateverTheTextHolds) {
  EXPECT_THAT(opened().top("t"), IsEmpty());
  ScoreEntry entry{"\"\\\n",
                   9'007'199'254'740'993,
                   "2027-01-15",
                   true,
                   "",
                   "]]\n[[score]] \u6708 '''",
                   {2, 3, "Moon", 4, true, true, "Lap 2"}};
  save(entry);
  const ScoreEntry read = opened().tables.at("t").at(0);
  entry.replay = read.replay;
  entry.run = read.run;
  EXPECT_EQ(read, entry);
}

TEST_F(SavedScores, AnyFaultyFileIsKeptAsideWholeAndNamed) {
  save(scored(100));
  const std::string good = bytes_at(file_);
  int number = 0;
  for (const std::string& faulty :
       {std::string(), std::string("\x01\0\0\x02", 4), good + "???", good + "colour = 3",
        good + std::string(99, '\0'), with_replaced(good, "= 100", "= -1"), good.substr(0, 60)}) {
    put_bytes(file_, faulty);
    const std::string aside = "scores.damaged-" + std::to_string(++number) + ".toml";
    EXPECT_THAT(news_on_opening(), HasSubstr("kept as " + aside));
    save(scored(50));
    EXPECT_EQ(bytes_at(dir_ / aside), faulty);
    EXPECT_EQ(points_in(opened()).back(), 50);
  }
}

TEST_F(SavedScores, AFileCutAnywhereGivesBackItsWholeScoresAndNoOthers) {
  save(scored(98765));
  const std::size_t first_ends = bytes_at(file_).size();
  save(scored(12345));
  const std::string good = bytes_at(file_);
  for (std::size_t size = first_ends; size < good.size() - 1; size += 3) {
    const auto disk = std::make_shared<MemoryStorage>();
    disk->files["scores.toml"] = good.substr(0, size);
    ASSERT_THAT(points_in(open_profile(disk).scores()), ElementsAre(98765)) << size;
  }
}

TEST_F(SavedScores, CuttingALargeFileCostsOneEntry) {
  Scores many;
  for (int i = 0; i < 3500; ++i) many.enter(std::to_string(i / 10), scored(i + 1));
  const std::string text = scores_format.write(many);
  Scores read;
  scores_format.read(text.substr(0, text.size() - 3), "scores.toml", read);
  many.tables.rbegin()->second.pop_back();
  EXPECT_TRUE(read == many);
}

TEST_F(SavedScores, OnAFullDiskAFaultyFileStaysWhereItIsAndItsScoresShow) {
  save(scored(100));
  const auto disk = std::make_shared<MemoryStorage>();
  disk->files["scores.toml"] = bytes_at(file_) + "colour = 3\n";
  const auto before = disk->files;
  disk->refused = "";
  Profile profile = open_profile(disk);
  EXPECT_TRUE(profile.update(0).failure);
  EXPECT_THAT(points_in(profile.scores()), ElementsAre(100));
  EXPECT_EQ(disk->files, before);
}

TEST_F(SavedScores, ANewerFileIsKeptAsideAndItsScoresStillShow) {
  save(scored(100));
  const std::string newer =
      with_replaced(bytes_at(file_), "format = 3", "format = 4") + "medal = 1";
  put_bytes(file_, newer);
  EXPECT_THAT(news_on_opening(), HasSubstr("newer than this version"));
  EXPECT_EQ(bytes_at(dir_ / "scores.newer-1.toml"), newer);
  EXPECT_THAT(points_in(opened()), ElementsAre(100));
}

TEST_F(SavedScores, AScoreThatCannotBeSavedShowsAndIsTriedAgain) {
  put_bytes(dir_, "a file where the folder should be");
  Profile profile = open_profile(dir_);
  EXPECT_FALSE(add_score(profile, "t", scored(1)));
  EXPECT_THAT(describe(profile.update(0).failure.value()), HasSubstr("cannot be saved"));
  EXPECT_THAT(points_in(profile.scores()), ElementsAre(1));
  EXPECT_TRUE(profile.finish_saving());
  std::filesystem::remove(dir_);
  profile.update(11);
  EXPECT_THAT(points_in(opened()), ElementsAre(1));
}

// The lock is let go only after the calls, so any that waited for it would have given up and
// failed.
TEST_F(SavedScores, AHeldLockHoldsUpNoFrame) {
  Profile profile({}, {.storage = disk_storage(dir_)});
  {
    const FileLock another_copy(file_);
    for (int points = 1; points <= 3; ++points) {
      EXPECT_TRUE(add_score(profile, "t", scored(points)));
      EXPECT_FALSE(profile.update(1).failure);
    }
    EXPECT_THAT(points_in(profile.scores()), ElementsAre(3, 2, 1));
    EXPECT_TRUE(is_missing(file_));
  }
  EXPECT_FALSE(profile.finish_saving());
  EXPECT_THAT(points_in(opened()), ElementsAre(3, 2, 1));
}

#ifndef _WIN32
template <class Work>
pid_t start_process(Work work) {
  const pid_t child = fork();
  if (child < 0) std::abort();
  if (child == 0) _exit(work() ? 0 : 1);
  return child;
}

int status_of(pid_t child) {
  int status = -1;
  waitpid(child, &status, 0);
  return status;
}

TEST_F(SavedScores, CopiesOfTheGameSavingAtOnceLoseNothing) {
  constexpr int each = 10;
  std::array<pid_t, 4> copies{};
  for (std::size_t copy = 0; copy < copies.size(); ++copy) {
    copies[copy] = start_process([&] {
      Profile profile = open_profile(dir_);
      bool saved = true;
      for (int i = 1; i <= each; ++i) saved &= add_score(profile, std::to_string(copy), scored(i));
      return saved;
    });
  }
  for (const pid_t copy : copies) EXPECT_EQ(status_of(copy), 0);
  for (const char* table : {"0", "1", "2", "3"}) EXPECT_EQ(points_in(opened(), table).size(), each);
}

// The saver adds ever higher scores and reports each once it is saved.
TEST_F(SavedScores, KillingTheSaverAtRandomLosesNothing) {
  ASSERT_TRUE(save(scored(77), "old"));
  Random random{11};
  std::int64_t best = 0;
  for (int round = 0; round < 30; ++round) {
    std::array<int, 2> reports{};
    ASSERT_EQ(pipe(reports.data()), 0);
    const pid_t saver = start_process([&] {
      Profile profile = open_profile(dir_);
      for (std::int64_t points = best; write(reports[1], &points, sizeof points) > 0;) {
        if (!add_score(profile, "t", scored(++points))) break;
      }
      return false;
    });
    close(reports[1]);
    std::int64_t reported = 0;
    const auto hear = [&] { return read(reports[0], &reported, sizeof reported) > 0; };
    for (int i = 0; i <= round % 2; ++i) EXPECT_TRUE(hear());
    usleep(random.below(3000));
    kill(saver, SIGKILL);
    ASSERT_TRUE(WIFSIGNALED(status_of(saver)));
    while (hear()) continue;
    close(reports[0]);

    const Scores book = opened();
    const std::vector<std::int64_t> points = points_in(book);
    best = points.empty() ? 0 : points[0];
    ASSERT_GE(best, reported);
    ASSERT_EQ(std::ssize(points), std::min<std::int64_t>(best, 10));
    ASSERT_THAT(points_in(book, "old"), ElementsAre(77));
  }
  EXPECT_GE(best, 15);
}

TEST_F(SavedScores, AFullDiskLeavesTheOldFileWhole) {
  save(scored(100));
  const std::string before = bytes_at(file_);
  const pid_t saver = start_process([&] {
    const rlimit room{before.size() / 2, before.size() / 2};
    std::signal(SIGXFSZ, SIG_IGN);
    return setrlimit(RLIMIT_FSIZE, &room) == 0 && !save(scored(200));
  });
  EXPECT_EQ(status_of(saver), 0);
  EXPECT_EQ(bytes_at(file_), before);
}
#endif

using StoredRuns = SavedScores;

// The log is told that the run is long, to spare the playing.
std::string keep_real_run(Profile& profile, std::int64_t unix_time, std::int64_t points = 0) {
  static const Replay stand_in = wild_replay(0);
  Replay replay = stand_in;
  replay.unix_time = unix_time;
  LoggedRun run = start_logging(replay, 0);
  run.unfinished = false;
  run.unscored = true;
  run.score.points = points;
  run.ticks = trivial_run_ticks;
  profile.change(std::make_shared<const SaveRun>(SaveRun{run, replay}));
  return run.name();
}

TEST_F(StoredRuns, TheLast50AreKeptWithThoseBehindScoresAndAllThatWereCopiedIn) {
  const auto disk = std::make_shared<MemoryStorage>();
  Profile profile = open_profile(disk);
  std::int64_t time = 1'800'000'000;  // a clock that runs backwards changes nothing
  std::vector<std::string> expected{keep_real_run(profile, --time, 5),
                                    keep_real_run(profile, --time)};
  disk->files["scores.damaged-1.toml"] = "??? " + expected[1];
  for (int i = 0; i < 50; ++i) {
    expected.push_back("run-2099-01-01-000000-000000" + std::to_string(10 + i) + ".pdreplay");
    disk->files["replays/" + expected.back()] = "";
  }
  for (int i = 0; i < 3; ++i) keep_real_run(profile, --time);
  for (int i = 0; i < 50; ++i) expected.push_back(keep_real_run(profile, --time));
  const Replay false_start = wild_replay(5);
  for (int i = 0; i < 52; ++i) keep_replay(profile, false_start);

  EXPECT_THAT(disk->list("replays"), testing::UnorderedElementsAreArray(expected));
  EXPECT_EQ(profile.replay_names().front(), expected.back());
}

TEST_F(StoredRuns, NothingIsPrunedWhileTheScoresCannotBeRead) {
  const auto disk = std::make_shared<MemoryStorage>();
  Profile profile = open_profile(disk);
  const std::string scored_run = keep_real_run(profile, 1, 5);
  for (int i = 0; i < 50; ++i) keep_real_run(profile, 2 + i);
  put_bytes(file_, "");
  std::filesystem::resize_file(file_, max_list_bytes + 1);
  put_bytes(dir_ / "runs.toml", disk->files["runs.toml"]);
  put_bytes(dir_ / "replays" / scored_run, "");
  Profile on_disk = open_profile(dir_);
  keep_real_run(on_disk, 99);
  EXPECT_THAT(describe(on_disk.update(0).failure.value()), HasSubstr("too large"));
  EXPECT_FALSE(is_missing(dir_ / "replays" / scored_run));
}

TEST_F(StoredRuns, AScoreCannotPointOutsideTheReplayFolder) {
  EXPECT_EQ(replay_file("../../x"), "replays/x");
}

TEST_F(StoredRuns, AFirstReleaseContinueFileThatIsDamagedIsKeptAsideAndNamed) {
  put_bytes(dir_ / "continue.pdreplay", "PDREPLAY");
  EXPECT_THAT(news_on_opening(), HasSubstr("kept as continue.unreadable-1.pdreplay"));
  EXPECT_EQ(bytes_at(dir_ / "continue.unreadable-1.pdreplay"), "PDREPLAY");
  EXPECT_EQ(news_on_opening(), "");
}

TEST(Initials, TwoSetsComeApartAsTheyWereJoined) {
  for (const std::string first : {"ABC", "A", "", "A+B", "ÅÄÖ"}) {
    EXPECT_EQ(split_initials(joined_initials(first, "XYZ")),
              (std::array<std::string, 2>{first, "XYZ"}));
  }
  EXPECT_EQ(split_initials("ABC"), (std::array<std::string, 2>{"ABC", ""}));
}

}  // namespace
}  // namespace pd::test
