// The clock, and the turning of Controls into Input.

#include <gtest/gtest.h>

#include "play/player_input.hpp"
#include "screens/sitting.hpp"

namespace pd::test {
namespace {

TEST(Play, AdvancesAlikeAtEveryFrameRate) {
  std::optional<std::uint64_t> first;
  for (const int rate : {30, 60, 144, 240}) {
    Sitting sitting;
    sitting.launch.seed = 5;
    sitting.settings.auto_fire = true;
    sitting.start(Opening::level, "1");
    for (int frame = 0; frame < 10 * rate; ++frame) sitting.frame({}, 1.0 / rate);
    EXPECT_EQ(sitting.world().tick, 1200);
    if (!first) first = hash_of(sitting.world());
    EXPECT_EQ(hash_of(sitting.world()), *first) << rate;
  }
}

TEST(Play, HalfGameSpeedTakesHalfTheTicks) {
  Sitting sitting;
  sitting.settings.game_speed_percent = 50;
  sitting.start_level(long_calm);
  sitting.wait(4);
  EXPECT_EQ(sitting.world().tick, 240);
}

TEST(Play, OneButtonModeShootsByItselfAndALongHoldPauses) {
  Sitting sitting;
  sitting.settings.one_button = true;
  sitting.start(Opening::level, "1");
  sitting.wait(10);
  EXPECT_GT(sitting.world().score.kills, 0);
  sitting.frame({.any_pressed = true, .any_held = true});
  sitting.wait(3.8, {.any_held = true});
  EXPECT_EQ(sitting.screen(), "play");
  sitting.wait(0.4, {.any_held = true});
  EXPECT_EQ(sitting.screen(), "pause");
}

TEST(Play, HarmRumblesAsStronglyAsThePlayerChose) {
  for (const int percent : {0, 50, 100}) {
    Sitting sitting;
    sitting.settings.rumble_percent = percent;
    sitting.start_level(quick_loss);
    double strongest = 0;
    for (int frame = 0; frame < 600; ++frame)
      strongest = std::max(strongest, sitting.frame().rumble[0].strength);
    EXPECT_DOUBLE_EQ(strongest, percent / 100.0);
  }
}

}  // namespace
}  // namespace pd::test
