#include <gtest/gtest.h>

#include "app/rig.hpp"
#include "gfx/screenshot.hpp"
#include "gfx/texture_cache.hpp"
#include "support/heap.hpp"

namespace pd::test {
namespace {

class Loop : public testing::Test, public Rig {
 protected:
  void play_unseen() { start({"--mute", "--level", "Quiet", "--size", "320x180", "--seed", "1"}); }

  void play_in_view() {
    play_unseen();
    app->canvas().textures().always_wait();
    wait(1);
    show();
  }
};

TEST_F(Loop, TheGameRunsAtOneSpeedAtAnyFrameRate) {
  for (const int rate : {30, 60, 144, 240}) {
    play_unseen();
    for (int frames = 0; frames < 3 * rate; ++frames) frame(1.0 / rate);
    EXPECT_EQ(world().tick, 360) << rate;
  }
}

TEST_F(Loop, AStallIsDroppedAndNotRacedThrough) {
  play_unseen();
  frame(30);
  frame(1.0 / 60);
  EXPECT_EQ(world().tick, 12 + 2);
}

TEST_F(Loop, InputShowsInTheVeryNextFrameEvenOneWithNoTick) {
  play_in_view();
  const auto picture_after_pointing_at = [&](int x) {
    push_motion(x, 40);
    frame(0);
    return read_screen(app->window().renderer()).rgb;
  };
  const std::vector<std::uint8_t> left = picture_after_pointing_at(80);
  EXPECT_FALSE(picture_after_pointing_at(240) == left);
  EXPECT_TRUE(picture_after_pointing_at(80) == left);
}

TEST_F(Loop, AFrameOfSteadyPlayAllocatesNothing) {
  saves_in_background = true;
  hands = Hands::gamepad;
  play_in_view();
  settings().quality = QualitySetting::high;
  tap(SDL_SCANCODE_F3);
  push_key(SDL_SCANCODE_SPACE, true);
  const auto play_two_seconds = [&] {
    for (int i = 0; i < 40; ++i) {
      push_motion(4 * i, 30);
      push_tap(SDL_SCANCODE_W);
      pad->axis(SDL_CONTROLLER_AXIS_LEFTX, i / 40.0);
      frame(0.05);
    }
  };
  play_two_seconds();
  const std::int64_t before = test::allocations_by_this_thread();
  play_two_seconds();
  EXPECT_EQ(test::allocations_by_this_thread() - before, 0);
  EXPECT_GT(world().score.shots_fired, 3);
}

TEST_F(Loop, ALevelDroppedOnTheWindowIsPlayed) {
  start();
  app->game().update({.dropped_file = (data_dir / "levels" / "quiet.toml").string()}, {640, 360},
                     0);
  frame();
  EXPECT_STREQ(SDL_GetWindowTitle(app->window().handle()), "Planetary Defense - play - Quiet");
}

}  // namespace
}  // namespace pd::test
