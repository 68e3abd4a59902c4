#include "platform/devices.hpp"

#include <gtest/gtest.h>

#include "platform/fake_devices.hpp"
#include "platform/typing.hpp"

namespace pd::test {
namespace {

class DevicesTest : public testing::Test {
 protected:
  DevicesTest() {
    devices.gamepads().start();
    frame();
  }

  const Controls& frame(double seconds = 0.02) { return devices.poll(seconds, density); }

  int downs_in(int frames) {
    int count = 0;
    for (int i = 0; i < frames; ++i) count += frame().menu.down ? 1 : 0;
    return count;
  }

  ScopedVariable driver{"SDL_VIDEODRIVER", "dummy"};
  Subsystem video{SDL_INIT_VIDEO};
  Devices devices;
  PixelDensity density;
};

TEST_F(DevicesTest, ATapShorterThanAFrameIsHeldForThatFrameOnly) {
  push_tap(SDL_SCANCODE_SPACE);
  const Controls tapped = frame();
  EXPECT_TRUE(tapped.pressed[Action::fire]);
  EXPECT_TRUE(tapped.held[Action::fire]);
  EXPECT_FALSE(frame().held[Action::fire]);
}

TEST_F(DevicesTest, AKeyRepeatIsNotAPress) {
  push_key(SDL_SCANCODE_ESCAPE, true);
  frame();
  push_key(SDL_SCANCODE_ESCAPE, true, 0, true);
  const Controls repeated = frame();
  EXPECT_TRUE(repeated.held[Action::pause]);
  EXPECT_FALSE(repeated.pressed[Action::pause]);
  EXPECT_FALSE(repeated.menu.back);
}

TEST_F(DevicesTest, AnActionIsHeldUntilItsLastKeyIsReleased) {
  push_key(SDL_SCANCODE_W, true);
  push_mouse_button(SDL_BUTTON_RIGHT, true);
  frame();
  push_key(SDL_SCANCODE_W, false);
  EXPECT_TRUE(frame().held[Action::boost]);
  push_mouse_button(SDL_BUTTON_RIGHT, false);
  EXPECT_FALSE(frame().held[Action::boost]);
}

TEST_F(DevicesTest, LosingFocusReleasesEverything) {
  VirtualPad pad;
  frame();
  pad.button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
  pad.axis(SDL_CONTROLLER_AXIS_LEFTX, 1);
  push_key(SDL_SCANCODE_W, true);
  push_mouse_button(SDL_BUTTON_LEFT, true);
  ASSERT_TRUE(frame().held[Action::brake]);

  push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
  const Controls lost = frame();
  EXPECT_TRUE(lost.focus_lost);
  EXPECT_FALSE(lost.held.any());
  EXPECT_FALSE(lost.any_held);
  EXPECT_FALSE(lost.pointer.held);
  EXPECT_EQ(lost.stick.x, 0);
}

TEST_F(DevicesTest, AHeldDirectionRepeatsAfterADelay) {
  push_key(SDL_SCANCODE_DOWN, true);
  EXPECT_EQ(downs_in(18), 1);
  EXPECT_EQ(downs_in(50), 10);
  push_key(SDL_SCANCODE_DOWN, false);
  EXPECT_EQ(downs_in(50), 0);
}

TEST_F(DevicesTest, AStallDoesNotRepeatADirection) {
  push_key(SDL_SCANCODE_DOWN, true);
  frame();
  EXPECT_FALSE(frame(3).menu.down);
}

TEST_F(DevicesTest, AltEnterIsFullscreenAndNotConfirm) {
  push_tap(SDL_SCANCODE_RETURN, KMOD_LALT);
  const Controls controls = frame();
  EXPECT_TRUE(controls.pressed[Action::fullscreen]);
  EXPECT_FALSE(controls.menu.confirm);
  EXPECT_FALSE(controls.any_pressed);
}

TEST_F(DevicesTest, OverlayAndDesktopKeysAreNotAnyButton) {
  for (const SDL_Scancode code :
       {SDL_SCANCODE_TAB, SDL_SCANCODE_F3, SDL_SCANCODE_F11, SDL_SCANCODE_LALT}) {
    push_tap(code);
    EXPECT_FALSE(frame().any_pressed) << SDL_GetScancodeName(code);
  }
  push_tap(SDL_SCANCODE_J);
  EXPECT_TRUE(frame().any_pressed);
}

TEST_F(DevicesTest, AStillPointerFollowsAChangeOfPixelDensity) {
  push_motion(100, 40);
  EXPECT_EQ(frame().pointer.x, 100);
  density = {2, 2};
  const Pointer pointer = frame().pointer;
  EXPECT_EQ(pointer.x, 200);
  EXPECT_EQ(pointer.y, 80);
  EXPECT_FALSE(pointer.moved);
}

TEST_F(DevicesTest, ARebindingMovesTheActionAndLeavesTheMenuKeys) {
  devices.set_bindings(from_names({{"fire", {"key J"}}}));
  push_tap(SDL_SCANCODE_SPACE);
  const Controls space = frame();
  EXPECT_FALSE(space.held[Action::fire]);
  EXPECT_TRUE(space.menu.confirm);
  push_tap(SDL_SCANCODE_J);
  const Controls letter = frame();
  EXPECT_TRUE(letter.held[Action::fire]);
  EXPECT_EQ(letter.typed, "j");
}

TEST_F(DevicesTest, ADroppedFileIsReportedOnce) {
  SDL_Event drop{};  // sdl2-compat cannot carry this kind through its queue
  drop.type = SDL_DROPFILE;
  drop.drop.file = SDL_strdup("/levels/é clair.toml");
  devices.begin_frame();
  devices.handle(drop);
  EXPECT_EQ(devices.end_frame(0, {}).dropped_file, "/levels/é clair.toml");
  EXPECT_EQ(frame().dropped_file, "");
}

TEST_F(DevicesTest, APadPluggedInLateWorksAndUnpluggingReleasesIt) {
  {
    VirtualPad pad;
    EXPECT_FALSE(frame().held.any());
    pad.trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    const Controls pulled = frame();
    EXPECT_TRUE(pulled.pressed[Action::fire]);
    EXPECT_EQ(pulled.last_device, Device::gamepad);
  }
  const Controls gone = frame();
  EXPECT_TRUE(gone.pad_unplugged);
  EXPECT_FALSE(gone.held[Action::fire]);
  EXPECT_EQ(gone.last_device, Device::keyboard);
}

TEST_F(DevicesTest, TheSecondPadStillWorksWhenTheFirstHasGone) {
  std::optional<VirtualPad> first(std::in_place);
  VirtualPad second;
  frame();
  first.reset();
  frame();
  second.button(SDL_CONTROLLER_BUTTON_A, true);
  EXPECT_TRUE(frame().menu.confirm);
}

TEST_F(DevicesTest, ATriggerAtItsThresholdDoesNotChatter) {
  VirtualPad pad;
  frame();
  int presses = 0;
  for (int i = 0; i < 10; ++i) {
    pad.trigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT, i % 2 == 0 ? 0.39 : 0.33);
    presses += frame().pressed[Action::boost] ? 1 : 0;
  }
  EXPECT_EQ(presses, 1);
}

TEST_F(DevicesTest, EitherStickAimsWithYUpAndMovesMenus) {
  VirtualPad pad;
  frame();
  for (const auto axis : {SDL_CONTROLLER_AXIS_LEFTY, SDL_CONTROLLER_AXIS_RIGHTY}) {
    pad.axis(axis, -1);
    const Controls pushed = frame();
    EXPECT_NEAR(pushed.stick.y, 1, 1e-3);
    EXPECT_TRUE(pushed.menu.up);
    EXPECT_FALSE(frame().menu.up);
    pad.axis(axis, 0);
    frame();
  }
}

TEST_F(DevicesTest, ADriftingStickDoesNotTakeThePromptsFromTheKeyboard) {
  VirtualPad pad;
  frame();
  pad.axis(SDL_CONTROLLER_AXIS_LEFTX, 0.28);
  EXPECT_EQ(frame().last_device, Device::keyboard);
}

TEST_F(DevicesTest, OnlyThePadLastUsedRumbles) {
  VirtualPad idle;
  VirtualPad playing;
  frame();
  playing.button(SDL_CONTROLLER_BUTTON_A, true);
  frame();
  devices.rumble(0, 0.5, 0.2);
  EXPECT_EQ(playing.last_rumble, 32767);
  EXPECT_EQ(idle.last_rumble, 0);
}

TEST_F(DevicesTest, APressSaysWhichPadItCameFrom) {
  VirtualPad first;
  VirtualPad second;
  frame();
  second.button(SDL_CONTROLLER_BUTTON_A, true);
  EXPECT_EQ(frame().last_pad, 1);
  first.button(SDL_CONTROLLER_BUTTON_A, true);
  EXPECT_EQ(frame().last_pad, 0);
}

TEST_F(DevicesTest, PadsOfTwoModelsGetTheirNumbersBackInAnyOrder) {
  std::optional<VirtualPad> first{"One make"};
  std::optional<VirtualPad> second{"Another"};
  frame();
  first.reset();
  second.reset();
  frame();
  const VirtualPad stranger{"A third"};
  EXPECT_EQ(frame().pad_plugged, 2);
  first.emplace("One make");
  EXPECT_EQ(frame().pad_plugged, 0);
  second.emplace("Another");
  EXPECT_EQ(frame().pad_plugged, 1);
}

TEST_F(DevicesTest, OfTwinPadsTheOneThatLeftLastIsTakenToBeBack) {
  std::array<std::optional<VirtualPad>, 3> pads;
  for (auto& pad : pads) pad.emplace();
  frame();
  for (const int leaving : {0, 2, 1}) {
    pads[leaving].reset();
    frame();
  }
  pads[1].emplace();
  EXPECT_EQ(frame().pad_plugged, 1);
}

TEST_F(DevicesTest, KeyboardAndMouseGoTogetherUnlessEachHasAPlayer) {
  const auto seats_hearing = [this](Source first, Source second) {
    devices.set_seating({first, second});
    push_tap(SDL_SCANCODE_S);
    for (const bool down : {true, false}) push_mouse_button(SDL_BUTTON_RIGHT, down);
    frame();
    std::string heard;
    for (const Controls& seat : devices.seats()) {
      heard += seat.pressed[Action::brake] && seat.menu.down ? "k" : "-";
      heard += seat.pressed[Action::boost] ? "m" : "-";
    }
    return heard;
  };
  const Source pad{Device::gamepad, 0};
  EXPECT_EQ(seats_hearing({Device::keyboard}, {Device::mouse}), "k--m");
  EXPECT_EQ(seats_hearing({Device::mouse}, {Device::keyboard}), "-mk-");
  EXPECT_EQ(seats_hearing({Device::mouse}, pad), "km--");
  EXPECT_EQ(seats_hearing(pad, {Device::keyboard}), "--km");
}

TEST_F(DevicesTest, AWornTriggerLetsGo) {
  VirtualPad pad;
  frame();
  pad.trigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
  EXPECT_TRUE(frame().held[Action::boost]);
  pad.trigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0.28);
  EXPECT_FALSE(frame().held[Action::boost]);
}

TEST_F(DevicesTest, TheWheelIsATapEitherWayButNotAnyButton) {
  for (const int notches : {1, -2}) {
    SDL_Event turn{};
    turn.type = SDL_MOUSEWHEEL;
    turn.wheel.y = notches;
    devices.begin_frame();
    devices.handle(turn);
    const Controls turned = devices.end_frame(0, {});
    EXPECT_TRUE(turned.pressed[Action::decoy]);
    EXPECT_EQ(turned.pointer.wheel, notches);
    EXPECT_FALSE(turned.any_pressed);
    EXPECT_FALSE(frame().held[Action::decoy]);
  }
}

TEST_F(DevicesTest, TheNumberPadNavigatesAndWithNumLockTypesToo) {
  push_key(SDL_SCANCODE_KP_2, true);
  const Controls arrow = frame();
  EXPECT_TRUE(arrow.menu.down);
  EXPECT_FALSE(arrow.menu.lettered);
  EXPECT_EQ(arrow.typed, "");
  EXPECT_GT(downs_in(50), 3);
  push_key(SDL_SCANCODE_KP_2, false);

  push_tap(SDL_SCANCODE_KP_4, KMOD_NUM);
  push_tap(SDL_SCANCODE_KP_0, KMOD_NUM);
  push_tap(SDL_SCANCODE_KP_PLUS, KMOD_NUM);
  const Controls digits = frame();
  EXPECT_TRUE(digits.menu.left);
  EXPECT_EQ(digits.typed, "40+");
}

TEST_F(DevicesTest, LatinLettersFollowTheLayoutAndOtherScriptsTypeByPlace) {
  EXPECT_EQ(typed_by({SDL_SCANCODE_W, 'z'}), "z");
  EXPECT_EQ(typed_by({SDL_SCANCODE_W, ','}), ",");
  EXPECT_EQ(typed_by({SDL_SCANCODE_W, U'ц'}), "w");
  EXPECT_EQ(typed_by({SDL_SCANCODE_2, U'é'}), "2");
  EXPECT_EQ(typed_by({SDL_SCANCODE_SEMICOLON, U'ж'}), "");
}

}  // namespace
}  // namespace pd::test
