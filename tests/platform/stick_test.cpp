#include "platform/stick.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cmath>

#include "platform/devices.hpp"
#include "platform/fake_devices.hpp"

namespace pd::test {
namespace {

TEST(DeadZone, IsRoundAndKeepsTheDirection) {
  for (int degrees = 0; degrees < 360; degrees += 5) {
    const double x = std::cos(degrees * M_PI / 180);
    const double y = std::sin(degrees * M_PI / 180);
    EXPECT_EQ(length(past_dead_zone({0.24 * x, 0.24 * y}, 0.25)), 0);
    const Stick halfway = past_dead_zone({0.625 * x, 0.625 * y}, 0.25);
    EXPECT_NEAR(halfway.x, 0.5 * x, 1e-12);
    EXPECT_NEAR(halfway.y, 0.5 * y, 1e-12);
  }
  EXPECT_NEAR(length(past_dead_zone({1, 1}, 0.25)), 1, 1e-12);
}

// Whether it is input at any time in two seconds of trembling about `rest`.
bool stirs(StickFilter& stick, double rest) {
  bool stirred = false;
  for (int frame = 0; frame < 100; ++frame) {
    stick.raw = {rest + 0.04 * std::sin(frame), 0.03 * std::cos(3 * frame)};
    const bool pushed = stick.advance(0.02, 0.25);
    stirred = stirred || pushed || length(stick.value()) > 0;
  }
  return stirred;
}

TEST(StickFilter, ALittleWearIsNeverInput) {
  StickFilter stick;
  EXPECT_FALSE(stirs(stick, 0.28));
}

TEST(StickFilter, AStickThatIsLetGoFallsSilentWhereverItRestsUpToHalfWay) {
  for (const double rest : {0.28, 0.4, 0.5}) {
    StickFilter stick;
    EXPECT_TRUE(stirs(stick, -0.9));
    stirs(stick, rest);
    EXPECT_FALSE(stirs(stick, rest)) << rest;
  }
}

TEST(StickFilter, AGentlePushCountsAndAFirmOneLasts) {
  StickFilter stick;
  stick.raw = {0.45, 0};
  EXPECT_TRUE(stick.advance(0.02, 0.25));
  EXPECT_GT(stick.value().x, 0.2);
  stick.raw = {1, 0};
  for (int second = 0; second < 60; ++second) stick.advance(1, 0.25);
  EXPECT_EQ(stick.value().x, 1);
}

class UnknownStick : public testing::Test {
 protected:
  UnknownStick() { devices.gamepads().start(); }

  const Controls& frame() { return devices.poll(0.02, {}); }

  // Moves an axis out and back in so many steps each way, and gives the one press that it made.
  RawPress push(int axis, double from, double to, int steps) {
    std::vector<RawPress> presses;
    for (int step = 1; step <= 2 * steps; ++step) {
      stick.axis(axis, std::lerp(to, from, std::abs(step - steps) / static_cast<double>(steps)));
      if (const auto press = frame().raw_press) presses.push_back(*press);
    }
    EXPECT_EQ(presses.size(), 1U);
    return presses.at(0);
  }

  // Its second axis is upside down, and it fires with a trigger that rests at one end.
  void set_up(int steps) {
    EXPECT_TRUE(frame().unmapped_stick_plugged);
    const RawPress up = push(1, 0, 1, steps);
    const StickAnswers answers{up, push(1, 0, -1, steps), push(0, 0, -1, steps),
                               push(0, 0, 1, steps), push(2, -1, 1, steps)};
    EXPECT_EQ(mapping_problem(up.model.data(), mapping_from(answers)), "");
    devices.gamepads().set_mappings({{up.model.data(), mapping_from(answers)}});
    EXPECT_FALSE(frame().any_held);
  }

  SdlSession session;  // SDL forgets a mapping only when it shuts down
  ScopedVariable driver{"SDL_VIDEODRIVER", "dummy"};
  Subsystem video{SDL_INIT_VIDEO};
  Devices devices;
  VirtualStick stick;
};

TEST_F(UnknownStick, AnAnalogueLeverAimsDirectly) {
  set_up(10);
  stick.axis(1, 1);
  stick.axis(2, 1);
  const Controls controls = frame();
  EXPECT_NEAR(controls.stick.y, 1, 0.01);
  EXPECT_TRUE(controls.pressed[Action::fire]);
}

TEST_F(UnknownStick, ALeverOfSwitchesTurnsTheGun) {
  set_up(1);
  stick.axis(0, -1);
  const Controls controls = frame();
  EXPECT_TRUE(controls.held[Action::aim_left]);
  EXPECT_EQ(controls.stick.x, 0);
}

TEST(StickMapping, EveryLineOfSdlsOwnListIsTakenWholeOrWithoutItsName) {
  const Subsystem pads(SDL_INIT_GAMECONTROLLER);
  for (int i = 0; i < SDL_GameControllerNumMappings(); ++i) {
    const SdlText text(SDL_GameControllerMappingForIndex(i));
    const std::string line = text ? text.get() : "";
    if (line.find(':') == std::string::npos) continue;
    const std::string fields = line.substr(line.find(',', line.find(',') + 1) + 1);
    ASSERT_EQ(mapping_problem("my pad", line), "") << line;
    ASSERT_EQ(mapping_problem(std::string(32, 'A'), fields), "") << fields;
  }
}

TEST(StickMapping, FieldsThatSdlDoesNotKnowYetReachItAllTheSame) {
  const std::string model = "03000000aa5500000600000010010000";
  const std::string fields = "a:b7,misc2:b9,platform:Linux,";
  for (const std::string& mapping : {fields, fmt::format("{},Lever,{}", model, fields)}) {
    EXPECT_EQ(mapping_problem(model, mapping), "");
    Gamepads pads;
    pads.set_mappings({{model, mapping}});
    pads.start();
    const SdlText known(
        SDL_GameControllerMappingForGUID(SDL_JoystickGetGUIDFromString(model.c_str())));
    EXPECT_NE(std::string(known ? known.get() : "").find("a:b7,misc2:b9"), std::string::npos);
  }
}

TEST(StickMapping, BadEntriesAreRefused) {
  const std::string model(32, '0');
  EXPECT_EQ(mapping_problem(model, "-lefty:-a1,dpup:h0.1,a:b12,lefttrigger:a2~,"), "");
  EXPECT_NE(mapping_problem("my stick", "a:b0"), "");
  for (const char* mapping : {"", "a", "a:x1", "b:b1,a:b-1"}) {
    EXPECT_NE(mapping_problem(model, mapping), "") << mapping;
  }
}

}  // namespace
}  // namespace pd::test
