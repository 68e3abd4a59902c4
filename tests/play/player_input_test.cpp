#include "play/player_input.hpp"

#include <gtest/gtest.h>

#include "pilot/assist.hpp"
#include "sim/arena.hpp"
#include "support/presses.hpp"

namespace pd::test {
namespace {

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

TEST_F(PlayerInputTest, AHeldDecoyButtonAsksForOneDecoy) {
  read(pressing(Action::decoy));
  read(holding(Action::decoy));
  EXPECT_TRUE(tick().decoy);
  read(holding(Action::decoy));
  EXPECT_FALSE(tick().decoy);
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

TEST_F(PlayerInputTest, AStickTakesTheAimFromTheMouseOnlyByMovingWhileTheMouseRests) {
  const Pointer right{.x = 500, .y = 215};
  read({.pointer = {.x = 500, .y = 215, .moved = true}, .stick = {-0.6, 0}});
  EXPECT_NEAR(aim_degrees(), 0, 0.01);
  read({.pointer = right, .stick = {0, 1}});
  EXPECT_NEAR(aim_degrees(), 0, 0.01);
  read({.pointer = right, .stick = {-0.63, 0.03}}, 5);
  EXPECT_NEAR(aim_degrees(), 0, 0.01);
  read({.pointer = right, .stick = {0, 1}});
  EXPECT_NEAR(aim_degrees(), 90, 0.01);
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

// The satellite is all but still, so no throttle escapes a shot straight at it.
Satellite after_shot_in_one_button_mode(std::int32_t meter, Vec2 velocity) {
  Level level = quiet_level();
  level.decoy.meter = meter;
  Arena arena(level);
  arena.send_turret_shot({-750, 215}, velocity);
  PlayerInput hands;
  const Settings settings{.one_button = true};
  for (int tick = 0; tick < to_ticks(3); ++tick)
    arena.tick(hands.next_input(arena.world, settings));
  return arena.world.satellites[0];
}

TEST(OneButtonDecoy, DropsItselfInTimeToSaveTheHullAndOnlyThen) {
  const Satellite without = after_shot_in_one_button_mode(0, {500, 0});
  EXPECT_EQ(without.hull, without.full_hull - 1);
  const Satellite with = after_shot_in_one_button_mode(3, {500, 0});
  EXPECT_EQ(with.deeds.decoys, 1);
  EXPECT_EQ(with.hull, with.full_hull);
  EXPECT_EQ(after_shot_in_one_button_mode(3, {500, 100}).deeds.decoys, 0);
}

}  // namespace
}  // namespace pd::test
