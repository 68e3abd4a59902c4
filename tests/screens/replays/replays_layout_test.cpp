#include "screens/layout_check.hpp"
#include "support/stored_files.hpp"
#include "text/format.hpp"

namespace pd::test {
namespace {

TEST_P(Layout, Replays) {
  sitting.start();
  ASSERT_TRUE(sitting.choose("REPLAYS"));
  expect_good_layout();
  sitting.quit();

  std::filesystem::copy(source_dir() / "tests/released/format-2", sitting.data_dir(),
                        std::filesystem::copy_options::recursive);
  own_words.emplace_back("bot");
  sitting.start();
  ASSERT_TRUE(sitting.choose("REPLAYS"));
  expect_good_layout();
}

TEST_P(Layout, ReplayViewer) {
  const Replay replay = wild_replay(5 * ticks_per_second);
  own_words.push_back(replay.plan.levels[0]->name);
  own_words.emplace_back(in_capitals(replay.plan.levels[0]->name));
  put_bytes(sitting.data_dir() / "watched", encode_replay(replay));
  sitting.start(Opening::replay, (sitting.data_dir() / "watched").string());
  sitting.wait(6);
  expect_good_layout();
}

}  // namespace
}  // namespace pd::test
