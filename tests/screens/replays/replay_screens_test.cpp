// The replay viewer and the list that leads to it.

#include <gmock/gmock.h>

#include "screens/replays/replay_controls.hpp"
#include "screens/sitting.hpp"
#include "support/heap.hpp"
#include "support/profiles.hpp"
#include "support/stored_files.hpp"

namespace pd::test {
namespace {

class Viewing : public testing::Test, protected Sitting {
 protected:
  static constexpr int minute_ticks = 60 * ticks_per_second;

  void watch(const Replay& replay) {
    put_bytes(data_dir() / "watched", encode_replay(replay));
    start(Opening::replay, (data_dir() / "watched").string());
    wait(1);  // a frame loads at least a second
    frame(pressing(Action::retry), 0);
  }

  void press(bool MenuPresses::*key) { frame(pressing(key), 0); }

  std::int64_t ticks_in(double seconds) {
    const std::int64_t before = world().tick;
    wait(seconds);
    return world().tick - before;
  }

  // While it has the focus.
  Vec2 on_timeline(double share) const {
    const Rect timeline = inset(context().feedback.focused_rect, 16, 0);
    return {timeline.x + share * timeline.width, timeline.centre().y};
  }
};

TEST_F(Viewing, SpeedRunsFromAQuarterToEightTimes) {
  watch(wild_replay(minute_ticks));
  frame({.pointer = {.wheel = -9}}, 0);
  for (const int ticks : {30, 60, 120, 240, 480, 960, 960}) {
    EXPECT_NEAR(ticks_in(1), ticks, 1);
    frame({.typed = "="}, 0);
  }
}

TEST_F(Viewing, ATapWhereAFadedButtonWasOnlyBringsThePanelBack) {
  for (const char* label : {"Take over", "Back"}) {
    watch(wild_replay(minute_ticks));
    ASSERT_TRUE(find(label));
    const Vec2 button = context().feedback.focused_rect.centre();
    frame(pressing(Action::retry));
    if (ticks_in(0.1) == 0) frame(pressing(Action::freeze));
    wait(4);
    const auto tap = [&] {
      frame(landing(button));
      wait(0.2, {.pointer = {.held = true}, .last_device = Device::touch});
      frame(lifting(button));
    };
    tap();
    EXPECT_EQ(screen(), "replay") << label;
    wait(1);
    tap();
    EXPECT_NE(screen(), "replay") << label;
    quit();
  }
}

TEST_F(Viewing, MenuKeysAlonePauseSeekAndStepEitherWay) {
  watch(wild_replay(minute_ticks));
  press(&MenuPresses::confirm);
  EXPECT_EQ(ticks_in(0.5), 0);
  press(&MenuPresses::right);
  press(&MenuPresses::right);
  press(&MenuPresses::left);
  EXPECT_EQ(world().tick, 600);
  press(&MenuPresses::down);
  press(&MenuPresses::confirm);
  EXPECT_EQ(world().tick, 599);
  press(&MenuPresses::right);
  press(&MenuPresses::right);
  press(&MenuPresses::confirm);
  frame(pressing(Action::single_step));
  EXPECT_EQ(world().tick, 601);
  press(&MenuPresses::back);
  EXPECT_EQ(screen(), "title");
}

TEST_F(Viewing, TheTimelineSeeksByClickAndByDrag) {
  watch(wild_replay(minute_ticks));
  frame(clicking(on_timeline(0.75)));
  EXPECT_EQ(world().tick, 5400);
  frame({.pointer = {.x = on_timeline(0.25).x, .y = 10, .moved = true, .held = true}});
  EXPECT_EQ(world().tick, 1800);
  EXPECT_NEAR(ticks_in(1), 120, 1);
  draw();
}

TEST_F(Viewing, ItStopsAtTheEndAndPlaysTheSameRunAgain) {
  watch(wild_replay(300));
  wait(3);
  EXPECT_EQ(world().tick, 300);
  const std::uint64_t first_viewing = hash_of(world());
  press(&MenuPresses::confirm);
  EXPECT_EQ(world().tick, 0);
  wait(3);
  EXPECT_EQ(hash_of(world()), first_viewing);
}

TEST_F(Viewing, AReplayThatDriftsStopsThere) {
  Replay replay = wild_replay(minute_ticks);
  replay.hashes[1] ^= 1U;
  watch(replay);
  wait(4);
  EXPECT_EQ(world().tick, 239);
}

TEST_F(Viewing, TakingOverStartsFromTheStateOnScreen) {
  watch(wild_replay(minute_ticks));
  frame(clicking(on_timeline(0.5)));
  const std::uint64_t shown = hash_of(world());
  frame(pressing(Action::take_over));
  EXPECT_EQ(screen(), "play");
  EXPECT_EQ(hash_of(world()), shown);
}

TEST_F(Viewing, SteadyWatchingAllocatesNothing) {
  watch(wild_replay(minute_ticks));
  wait(1);
  const std::int64_t before = allocations_by_this_thread();
  wait(10);
  EXPECT_EQ(allocations_by_this_thread(), before);
}

TEST_F(Viewing, TheListIsNewestFirstKeepsItsPlaceAndSurvivesABrokenFile) {
  Profile another_copy = open_profile(data_dir());
  for (const int seed : {1, 2}) keep_replay(another_copy, wild_replay(0, seed));
  put_bytes(data_dir() / "replays" / "cut.pdreplay", "PDREPLAY");
  start();
  ASSERT_TRUE(choose("REPLAYS"));
  for (const int seed : {2, 1}) {
    press(&MenuPresses::confirm);
    ASSERT_EQ(screen(), "replay");
    EXPECT_EQ(hash_of(world()), hash_of(start_run(lasting_plan(seed)).world));
    keep_replay(another_copy, wild_replay(0, 3));
    press(&MenuPresses::back);
    press(&MenuPresses::down);
  }
  press(&MenuPresses::confirm);
  draw();
  EXPECT_EQ(screen(), "replays");
  EXPECT_THAT(std::string(notice()), testing::HasSubstr("truncated"));
}

}  // namespace
}  // namespace pd::test
