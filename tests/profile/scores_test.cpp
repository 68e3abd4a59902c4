// High scores and the replays kept with them.

#include "profile/scores.hpp"

#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#endif

#include <array>
#include <set>

#include "profile/replay_store.hpp"
#include "support/stored_files.hpp"

namespace pd::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

ScoreEntry scored(std::int64_t points, const std::string& initials = "ABC") {
  return {.initials = initials, .points = points, .date = "2027-01-15"};
}

std::vector<std::int64_t> points_in(const ScoreBook& book, const ScoreTableId& table = "t") {
  std::vector<std::int64_t> points;
  for (const ScoreEntry& entry : book.top(table)) points.push_back(entry.points);
  return points;
}

class SavedScores : public testing::Test {
 protected:
  ScoreBook opened() const {
    ScoreBook book(dir_);
    EXPECT_EQ(describe(book.reload()), "");
    return book;
  }

  void save(const ScoreEntry& entry) const { EXPECT_EQ(describe(opened().add("t", entry)), ""); }

  ScratchDir scratch_;
  std::filesystem::path dir_ = scratch_.path() / "data";
  std::filesystem::path file_ = dir_ / "scores.toml";
};

TEST(ScoreTables, HoldTheBestTenWithTheOlderFirstAmongEquals) {
  ScoreBook book;
  EXPECT_FALSE(book.rank_for("t", 0));
  for (const int points : {5, 11, 2, 8, 1, 9, 3, 10, 4, 7, 6}) book.add("t", scored(points));
  EXPECT_THAT(points_in(book), ElementsAre(11, 10, 9, 8, 7, 6, 5, 4, 3, 2));
  EXPECT_FALSE(book.rank_for("t", 2));
  EXPECT_EQ(book.rank_for("t", 11), 1U);
  book.add("t", scored(11, "NEW"));
  EXPECT_EQ(book.top("t")[1].initials, "NEW");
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
    EXPECT_FALSE(ScoreBook().rank_for(score_table_for(lasting_plan(), mode), 100));
  }
}

TEST_F(SavedScores, StartEmptyAndReadBackWhateverTheTextHolds) {
  EXPECT_THAT(opened().top("t"), IsEmpty());
  const ScoreEntry entry{"\"\\\n", 9'007'199'254'740'993, "2027-01-15",
                         true,     "run.pdreplay",        "]]\n[[score]] \u6708 '''"};
  save(entry);
  const ScoreBook book = opened();
  EXPECT_THAT(book.top("t"), ElementsAre(entry));
}

TEST_F(SavedScores, AnyFaultyFileIsKeptAsideWholeAndNamed) {
  save(scored(100));
  const std::string good = bytes_at(file_);
  int number = 0;
  for (const std::string& faulty :
       {std::string(), std::string("\x01\0\0\x02", 4), good + "???", good + "colour = 3",
        good + std::string(99, '\0'), with_replaced(good, "100", "-1"), good.substr(0, 60)}) {
    put_bytes(file_, faulty);
    const std::string aside = "scores.damaged-" + std::to_string(++number) + ".toml";
    EXPECT_THAT(describe(ScoreBook(dir_).add("t", scored(50))), HasSubstr("kept as " + aside));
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
    put_bytes(file_, good.substr(0, size));
    ScoreBook book(dir_);
    book.reload();
    ASSERT_THAT(points_in(book), ElementsAre(98765)) << size;
  }
}

TEST_F(SavedScores, ANewerFileIsKeptAsideAndItsScoresStillShow) {
  save(scored(100));
  const std::string newer =
      with_replaced(bytes_at(file_), "format = 1", "format = 2") + "medal = 1";
  put_bytes(file_, newer);
  ScoreBook book(dir_);
  EXPECT_THAT(describe(book.reload()), HasSubstr("newer than this version"));
  EXPECT_EQ(bytes_at(dir_ / "scores.newer-1.toml"), newer);
  EXPECT_THAT(points_in(book), ElementsAre(100));
}

TEST_F(SavedScores, AScoreThatCannotBeSavedShowsAndIsSavedWithTheNext) {
  put_bytes(dir_, "a file where the folder should be");
  ScoreBook book(dir_);
  EXPECT_THAT(describe(book.add("t", scored(1))), HasSubstr("cannot be saved"));
  EXPECT_THAT(points_in(book), ElementsAre(1));
  std::filesystem::remove(dir_);
  EXPECT_THAT(book.add("t", scored(2)), IsEmpty());
  EXPECT_THAT(points_in(opened()), ElementsAre(2, 1));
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
      ScoreBook book(dir_);
      bool saved = true;
      for (int i = 1; i <= each; ++i) saved &= book.add(std::to_string(copy), scored(i)).empty();
      return saved;
    });
  }
  for (const pid_t copy : copies) EXPECT_EQ(status_of(copy), 0);
  for (const char* table : {"0", "1", "2", "3"}) EXPECT_EQ(points_in(opened(), table).size(), each);
}

// The saver adds ever higher scores and reports each once it is saved.
TEST_F(SavedScores, KillingTheSaverAtRandom200TimesLosesNothing) {
  ASSERT_THAT(opened().add("old", scored(77)), IsEmpty());
  Random random{11};
  std::int64_t best = 0;
  for (int round = 0; round < 200; ++round) {
    std::array<int, 2> reports{};
    ASSERT_EQ(pipe(reports.data()), 0);
    const pid_t saver = start_process([&] {
      ScoreBook book(dir_);
      for (std::int64_t points = best; write(reports[1], &points, sizeof points) > 0;) {
        if (!book.add("t", scored(++points)).empty()) break;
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

    const ScoreBook book = opened();
    const std::vector<std::int64_t> points = points_in(book);
    best = points.empty() ? 0 : points[0];
    ASSERT_GE(best, reported);
    ASSERT_EQ(std::ssize(points), std::min<std::int64_t>(best, 10));
    ASSERT_THAT(points_in(book, "old"), ElementsAre(77));
  }
  EXPECT_GE(best, 100);
}

TEST_F(SavedScores, AFullDiskLeavesTheOldFileWhole) {
  save(scored(100));
  const std::string before = bytes_at(file_);
  const pid_t saver = start_process([&] {
    const rlimit room{before.size() / 2, before.size() / 2};
    std::signal(SIGXFSZ, SIG_IGN);
    return setrlimit(RLIMIT_FSIZE, &room) == 0 && !ScoreBook(dir_).add("t", scored(200)).empty();
  });
  EXPECT_EQ(status_of(saver), 0);
  EXPECT_EQ(bytes_at(file_), before);
}
#endif

using StoredRuns = SavedScores;

TEST_F(StoredRuns, TheNewest50AreKeptWithThoseBehindScoresAndThePlayersOwn) {
  Replay replay = wild_replay(0);
  std::vector<std::string> names;
  const auto store = [&] {
    replay.unix_time -= 1000;  // a clock that runs backwards changes nothing
    names.push_back(store_replay(dir_, replay).value.value());
  };
  for (int i = 0; i < 3; ++i) store();
  save({.initials = "ABC", .points = 5, .replay = names[0]});
  put_bytes(dir_ / "scores.damaged-1.toml", "??? " + names[1]);
  const std::string copy = with_replaced(names[2], ".pdreplay", " (copy).pdreplay");
  put_bytes(dir_ / "replays" / copy, "");
  for (int i = 0; i < 52; ++i) store();

  std::vector<std::string> expected(names.rbegin(), names.rbegin() + 50);
  expected.insert(expected.end(), {names[1], names[0], copy});
  std::vector<std::string> kept;
  for (const auto& path : stored_replays(dir_)) kept.push_back(path.filename().string());
  EXPECT_EQ(kept, expected);
}

TEST_F(StoredRuns, AScoreCannotPointOutsideTheReplayFolder) {
  EXPECT_EQ(stored_replay_path(dir_, "../../x"), dir_ / "replays" / "x");
}

TEST_F(StoredRuns, AnUnfinishedRunIsKeptUntilItIsFinished) {
  EXPECT_FALSE(has_unfinished_run(dir_));
  EXPECT_FALSE(save_unfinished_run(dir_, wild_replay(10)));
  EXPECT_FALSE(save_unfinished_run(dir_, wild_replay(20)));
  EXPECT_THAT(stored_replays(dir_), IsEmpty());
  forget_unfinished_run(dir_, wild_replay(30, 99));
  EXPECT_EQ(load_unfinished_run(dir_).value.value().ticks(), 20);
  forget_unfinished_run(dir_, wild_replay(30));
  EXPECT_FALSE(has_unfinished_run(dir_));
}

TEST_F(StoredRuns, AnUnfinishedRunThatAnotherDisplacesBecomesAReplay) {
  EXPECT_FALSE(save_unfinished_run(dir_, wild_replay(10, 1)));
  EXPECT_FALSE(save_unfinished_run(dir_, wild_replay(20, 2)));
  EXPECT_EQ(load_replay(stored_replays(dir_).at(0)).value.value().ticks(), 10);
}

TEST_F(StoredRuns, ADamagedUnfinishedRunIsKeptAsideAndNamed) {
  put_bytes(dir_ / "continue.pdreplay", "PDREPLAY");
  EXPECT_THAT(describe(load_unfinished_run(dir_).problems),
              HasSubstr("kept as continue.unreadable-1.pdreplay"));
  EXPECT_FALSE(has_unfinished_run(dir_));
}

}  // namespace
}  // namespace pd::test
