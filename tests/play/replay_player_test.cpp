#include "play/replay_player.hpp"

#include <gtest/gtest.h>

#include "support/stored_files.hpp"

namespace pd::test {
namespace {

std::int64_t tick_once_loaded(ReplayPlayer& player) {
  while (!player.playback().loaded()) player.load_some();
  return player.playback().run().tick;
}

TEST(ReplayPlayer, ASeekPastWhatHasLoadedArrivesLaterUnlessAnotherFollows) {
  const Replay replay = wild_replay(to_ticks(30));
  ReplayPlayer patient(replay, nullptr);
  patient.seek(to_ticks(15));
  patient.skip(5);
  EXPECT_EQ(tick_once_loaded(patient), to_ticks(20));

  ReplayPlayer fickle(replay, nullptr);
  fickle.seek(to_ticks(15));
  fickle.seek(0);
  EXPECT_EQ(tick_once_loaded(fickle), 0);
}

}  // namespace
}  // namespace pd::test
