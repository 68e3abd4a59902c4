// The clock, and the turning of Controls into Input.

#include <gtest/gtest.h>

#include "pilot/assist.hpp"
#include "play/fixed_step.hpp"
#include "play/player_input.hpp"
#include "sitting.hpp"

namespace pd::test {
namespace {

TEST(FixedStep, RunsAtTheSameSpeedAtEveryFrameRate) {
  for (const int rate : {30, 60, 144, 240}) {
    FixedStep clock;
    int ticks = 0;
    for (int frame = 0; frame < 60 * rate; ++frame) ticks += clock.advance(1.0 / rate);
    EXPECT_EQ(ticks, 7200) << rate;
  }
}

TEST(FixedStep, DropsTimeAfterAStallAndDoesNotRace) {
  FixedStep clock;
  EXPECT_EQ(clock.advance(5), 12);
  EXPECT_EQ(clock.advance(1.0 / 60), 2);
  EXPECT_EQ(clock.advance(-1), 0);
}

TEST(FixedStep, TicksAndAlphaTogetherFollowRealTime) {
  FixedStep clock;
  Random random{7};
  double seconds = 0;
  int ticks = 0;
  for (int frame = 0; frame < 5000; ++frame) {
    const double length = random.between(0, 0.05);
    seconds += length;
    ticks += clock.advance(length);
    ASSERT_LT(clock.alpha(), 1);
    ASSERT_NEAR(ticks + clock.alpha(), seconds * 120, 1e-6);
  }
}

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

class PlayerInputTest : public testing::Test {
 protected:
  void read(const Controls& controls, double seconds = 0.01) {
    player_input.read(controls, settings, {controls.pointer.x, controls.pointer.y}, seconds);
  }
  Input tick() { return player_input.next_input(world, settings); }
  double aim_degrees() { return to_degrees(angle_of(aim_direction(tick().aim))); }

  PlayerInput player_input;
  Settings settings;
  World world = start_world(std::make_shared<Level>(Level{.waves = {Wave{}}}));  // gun at (0, 215)
};

TEST_F(PlayerInputTest, APressWaitsForATickAndIsTakenOnce) {
  read(pressing(Action::fire));
  read(pressing(Action::brake));
  read({});
  const Input first = tick();
  EXPECT_TRUE(first.fire);
  EXPECT_EQ(first.throttle, Throttle::brake);
  EXPECT_EQ(tick(), Input{.aim = first.aim});
}

TEST_F(PlayerInputTest, TheButtonThatClosedAMenuDoesNotFire) {
  player_input.take_hold(Device::keyboard);
  read(holding(Action::fire));
  EXPECT_FALSE(tick().fire);
  read(pressing(Action::fire));
  EXPECT_TRUE(tick().fire);
}

TEST_F(PlayerInputTest, TheGunAimsFromTheSatelliteAtThePointer) {
  read({.pointer = {.x = 300, .y = -85, .moved = true}});
  EXPECT_NEAR(aim_degrees(), -45, 0.01);
}

TEST_F(PlayerInputTest, TheReticleFollowsThePointerBeforeAnyTick) {
  read({.pointer = {.x = -400, .y = 10, .moved = true}});
  EXPECT_EQ(player_input.reticle_from({0, 10}), Vec2(-400, 10));
  EXPECT_EQ(player_input.aim_from({0, 10}), Vec2(-1, 0));
}

TEST_F(PlayerInputTest, AReleasedStickKeepsItsAim) {
  read({.stick = {-0.5, 0.5}});
  read({.stick = {0.05, -0.05}});
  read({});
  EXPECT_NEAR(aim_degrees(), 135, 0.01);
}

TEST_F(PlayerInputTest, ArrowsTurnTheGunFinelyAtFirstThenFast) {
  read(holding(Action::aim_left), 0.02);
  EXPECT_NEAR(aim_degrees(), 92, 0.5);
  for (int frame = 0; frame < 50; ++frame) read(holding(Action::aim_right));
  EXPECT_LT(aim_degrees(), -20);
}

TEST_F(PlayerInputTest, AimAssistHelpsAStickButNeverThePointer) {
  world.bombs.push_back({.id = 1, .motion = {{500, 240}, {500, 240}}, .radius = 21});
  const double exact = to_degrees(std::atan2(25, 500));
  read({.stick = {1, 0}});
  EXPECT_NEAR(aim_degrees(), exact, 0.05);
  settings.aim_assist = false;
  EXPECT_NEAR(aim_degrees(), 0, 0.01);
  settings.aim_assist = true;
  read({.pointer = {.x = 500, .y = 215, .moved = true}});
  EXPECT_NEAR(aim_degrees(), 0, 0.01);
}

TEST_F(PlayerInputTest, OneSwitchBoostsWhenHeldAndBrakesAfterATap) {
  settings.one_button = true;
  const Controls press{.any_pressed = true, .any_held = true};
  read(press);
  EXPECT_EQ(tick().throttle, Throttle::boost);
  read({}, 0.1);
  EXPECT_EQ(tick().throttle, Throttle::cruise);
  read(press);
  read({.any_held = true}, 1);
  EXPECT_EQ(tick().throttle, Throttle::brake);
  read({}, 0.1);
  read(press);
  EXPECT_EQ(tick().throttle, Throttle::boost);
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
      strongest = std::max(strongest, sitting.frame().rumble);
    EXPECT_DOUBLE_EQ(strongest, percent / 100.0);
  }
}

}  // namespace
}  // namespace pd::test
