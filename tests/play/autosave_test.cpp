// The save every five seconds, which adds to a journal.

#include "play/run_keeper.hpp"
#include "profile/replay_files.hpp"
#include "support/profiles.hpp"
#include "support/stored_files.hpp"

namespace pd::test {
namespace {

using testing::ElementsAre;
using testing::Field;

class Autosave : public testing::Test {
 protected:
  void play_and_save(std::int64_t ticks = to_ticks(RunKeeper::autosave_seconds)) {
    play_wildly(recorder, ticks, static_cast<std::uint64_t>(recorder.run().tick));
    keeper.follow(recorder, RunKeeper::autosave_seconds, 0);
  }

  std::string stored_run() const {
    return encode_replay(read_replay(*disk, keeper.name()).value.value());
  }

  std::shared_ptr<MemoryStorage> disk = std::make_shared<MemoryStorage>();
  Profile profile = open_profile(disk);
  Recorder recorder{lasting_plan(), RunMode::level};
  RunKeeper keeper{profile, recorder};
  std::string journal = journal_file(keeper.name());
};

TEST_F(Autosave, WritesNoMoreLateInARunThanEarly) {
  std::vector<std::size_t> costs;
  for (int save = 0; save < 24; ++save) {
    play_and_save();
    costs.push_back(std::exchange(disk->bytes_written, 0));
  }
  // Three bytes a tick at worst, and the run's entry in the log.
  EXPECT_THAT(std::vector(costs.begin() + 1, costs.end()), testing::Each(testing::Lt(2400U)));
  EXPECT_EQ(stored_run(), encode_replay(recorder.replay()));
}

TEST_F(Autosave, AKillOrDamageAtAnyByteCostsOnlyTheSaveThatItIsIn) {
  struct Save {
    std::size_t journal_bytes;
    std::string run;
  };
  std::vector<Save> saves;
  for (int save = 0; save < 4; ++save) {
    if (save == 2) {
      recorder.step({{}, {}});  // a second player joins
      recorder.mark_assisted();
    }
    play_and_save(35);
    saves.push_back({disk->size(journal).value_or(0), encode_replay(recorder.replay())});
  }
  const std::string whole = disk->files.at(journal);
  auto last_whole = saves.begin();
  for (std::size_t size = 0; size < whole.size(); ++size) {
    if (size == last_whole[1].journal_bytes) ++last_whole;
    disk->files[journal] = whole.substr(0, size);
    ASSERT_EQ(stored_run(), last_whole->run) << "cut at " << size;
    disk->files[journal] = whole;
    disk->files[journal][size] ^= 0x10;
    ASSERT_EQ(stored_run(), last_whole->run) << "damaged at " << size;
  }
  disk->files[journal] = whole;
  EXPECT_EQ(stored_run(), saves.back().run);
}

TEST_F(Autosave, AfterAKillTheReplayIsMadeWholeAndTheRunGoesOn) {
  for (int save = 0; save < 3; ++save) play_and_save();
  Profile next = open_profile(disk);
  EXPECT_THAT(disk->list("replays"), ElementsAre(keeper.name()));
  EXPECT_EQ(disk->files.at(replay_file(keeper.name())), encode_replay(recorder.replay()));
  const ResumedRun run = resume_unfinished(next, next.unfinished_runs().at(0)).value.value();
  EXPECT_EQ(hash_of(run.recorder.run()), hash_of(recorder.run()));
}

TEST_F(Autosave, GoesOnAfterAnotherCopyOrAFullDiskHasBeenAtItsFiles) {
  const std::array<std::function<void()>, 3> mishaps{
      [&] { open_profile(disk); }, [&] { disk->remove(replay_file(keeper.name())); },
      [&] {
        disk->refused = "replays/";
        play_and_save(50);
        disk->refused.reset();
      }};
  for (const auto& mishap : mishaps) {
    for (int save = 0; save < 3; ++save) play_and_save(50);
    mishap();
    play_and_save(50);
    EXPECT_EQ(stored_run(), encode_replay(recorder.replay()));
  }
}

TEST_F(Autosave, LeavingWritesTheReplayWholeAndAJournalThatOutlivesThatIsIgnored) {
  for (int save = 0; save < 3; ++save) play_and_save(50);
  const std::string old = disk->files.at(journal);
  play_wildly(recorder, 50);
  keeper.leave(recorder);
  EXPECT_THAT(disk->list("replays"), ElementsAre(keeper.name()));
  disk->files[journal] = old;
  EXPECT_EQ(stored_run(), encode_replay(recorder.replay()));
}

TEST_F(Autosave, WhatAPageTakesBackIsSavedAgainOnTopOfTheOtherTabsFiles) {
  play_and_save();
  const auto other_tab = std::make_shared<MemoryStorage>(*disk);
  Profile other = open_profile(other_tab);
  keep_replay(other, wild_replay(7));

  disk->page.state = WriteBack::State::pending;
  play_and_save();
  profile.update(0);
  disk->files = other_tab->files;
  disk->page = {.rollbacks = 1};
  profile.update(0);
  EXPECT_EQ(stored_run(), encode_replay(recorder.replay()));
  RunLog log;
  run_log_format.read(disk->files.at("runs.toml"), "", log);
  EXPECT_THAT(log.runs, ElementsAre(Field(&LoggedRun::ticks, 7), Field(&LoggedRun::ticks, 1200)));
}

TEST_F(Autosave, APageWhoseStorageFailsSaysSoOnceAndPromisesNothing) {
  play_and_save();
  disk->page.state = WriteBack::State::full;
  EXPECT_THAT(profile.update(0).failure.value().cause, testing::HasSubstr("full"));
  EXPECT_FALSE(profile.update(0).failure);
  EXPECT_EQ(keeper.fate_if_left(recorder.run()), RunKeeper::Fate::cannot_save);
  disk->page = {};
  profile.update(0);
  EXPECT_EQ(keeper.fate_if_left(recorder.run()), RunKeeper::Fate::waits);
}

}  // namespace
}  // namespace pd::test
