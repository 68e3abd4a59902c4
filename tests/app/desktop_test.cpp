// The whole game among a desktop's other programs, and with whatever devices a player has.

#include <gmock/gmock.h>

#include "app/rig.hpp"
#include "platform/sdl_version.hpp"

namespace pd::test {
namespace {

using testing::HasSubstr;

class Desktop : public testing::Test, public Rig {
 protected:
  bool confined() {
    return (SDL_GetWindowFlags(app->window().handle()) & SDL_WINDOW_MOUSE_GRABBED) != 0;
  }
  static bool saver_may_run() { return SDL_IsScreenSaverEnabled() == SDL_TRUE; }

  void tap_hat(VirtualStick& stick, Uint8 way) {
    stick.hat(way);
    frame();
    stick.hat(SDL_HAT_CENTERED);
    frame();
  }

  void tap_button(VirtualStick& stick, int button) {
    stick.button(button, true);
    frame();
    stick.button(button, false);
    frame();
  }

  void answer_directions(VirtualStick& stick) {
    for (const Uint8 way : {SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT})
      tap_hat(stick, way);
  }
};

TEST_F(Desktop, PlayKeepsThePointerInAndTheScreenAwakeAndMenusDoNot) {
  start({"--mute", "--level", "Quiet", "--size", "320x180"});
  show();
  frame();
  EXPECT_TRUE(confined());
  EXPECT_FALSE(saver_may_run());
  pause();
  EXPECT_FALSE(confined());
  EXPECT_TRUE(saver_may_run());
}

TEST_F(Desktop, TheScreensaverMayCoverAttractModeExceptInAKiosk) {
  for (const bool kiosk : {false, true}) {
    start({"--mute", "--attract", kiosk ? "--kiosk" : "--windowed"});
    show();
    frame();
    EXPECT_FALSE(confined());
    EXPECT_EQ(saver_may_run(), !kiosk);
    quit();
  }
}

// SDL's own flag stays as it was when a window manager does this.
TEST_F(Desktop, TheWindowManagersFullscreenCountsAsTheGamesOwn) {
  put_bytes(settings_file, "display = { width = 320, height = 180 }\n");
  start();
  show();
  frame();
  SDL_Rect monitor{};
  SDL_GetDisplayBounds(0, &monitor);
  SDL_SetWindowSize(app->window().handle(), monitor.w, monitor.h);
  frame();
  EXPECT_TRUE(settings().fullscreen);
  EXPECT_EQ(settings().window_width, 320);
  tap(SDL_SCANCODE_F11);
  frame();
  EXPECT_FALSE(settings().fullscreen);
  EXPECT_EQ(app->window().drawable_size().width, 320);
}

TEST_F(Desktop, AttractModeStartsThoughAWornStickTrembles) {
  hands = Hands::gamepad;
  start();
  for (int tenth = 0; tenth < 160; ++tenth) {
    pad->axis(SDL_CONTROLLER_AXIS_LEFTX, tenth % 2 == 0 ? 0.26 : 0.31);
    frame(0.1);
  }
  EXPECT_EQ(screen(), "attract");
}

TEST_F(Desktop, TheDeadZoneSettingReachesTheSticks) {
  put_bytes(settings_file, "game.dead_zone = 60\n");
  hands = Hands::gamepad;
  start();
  pad->axis(SDL_CONTROLLER_AXIS_LEFTX, 0.8);
  frame();
  EXPECT_NEAR(context().input.controls.stick.x, 0.5, 0.001);
}

TEST_F(Desktop, AnUnknownStickIsSetUpWithItselfAloneAndRemembered) {
  start();
  std::optional<VirtualStick> stick(std::in_place);
  frame();
  EXPECT_THAT(context().feedback.notices.showing(), HasSubstr("stick"));
  tap_button(*stick, 0);
  ASSERT_EQ(screen(), "stick set-up");
  answer_directions(*stick);
  tap_hat(*stick, SDL_HAT_UP);                                          // refused: it is taken
  for (const int button : {3, 7, 1, 3, 2}) tap_button(*stick, button);  // Fire again skips Brake
  wait(1);
  EXPECT_EQ(context().input.controls.last_device, Device::gamepad);  // which the prompts follow
  tap_button(*stick, 3);
  EXPECT_EQ(screen(), "title");
  stick.reset();
  quit();
  ASSERT_EQ(saved_settings().sticks.size(), 1U);
  EXPECT_EQ(
      saved_settings().sticks.begin()->second,
      "dpup:h0.1,dpdown:h0.4,dpleft:h0.8,dpright:h0.2,a:b3,b:b7,lefttrigger:b1,rightshoulder:b2");

  start({"--mute", "--level", "Quiet"});
  stick.emplace();
  frame();
  EXPECT_EQ(context().feedback.notices.showing(), "");
  stick->button(1, true);
  tap_button(*stick, 3);
  EXPECT_EQ(world().score.shots_fired, 1);
  EXPECT_TRUE(context().input.controls.held[Action::boost]);
  tap_button(*stick, 7);
  EXPECT_EQ(screen(), "pause");
}

TEST_F(Desktop, AStickCanBeSetUpAgainThoughItsOldButtonsMeanBack) {
  start();
  VirtualStick stick;
  frame();
  tap_button(stick, 0);
  answer_directions(stick);
  for (const int button : {0, 1, 2, 3, 4}) tap_button(stick, button);
  wait(1);
  choose("Start again");
  answer_directions(stick);
  for (const int button : {1, 0, 2, 3, 4}) tap_button(stick, button);
  wait(1);
  ASSERT_EQ(screen(), "stick set-up");
  stick.button(1, true);
  frame();
  EXPECT_TRUE(context().input.controls.held[Action::fire]);
}

TEST_F(Desktop, ASetUpThatIsLeftAloneEndsAndStoresNothing) {
  start();
  VirtualStick stick;
  frame();
  tap_button(stick, 0);
  answer_directions(stick);
  wait(21);
  EXPECT_EQ(screen(), "title");
  EXPECT_TRUE(settings().sticks.empty());
}

TEST_F(Desktop, AnUnknownStickDoesNotInterruptPlay) {
  start({"--mute", "--level", "Quiet"});
  VirtualStick stick;
  frame();
  tap_button(stick, 0);
  EXPECT_EQ(screen(), "play");
}

TEST_F(Desktop, ABadMappingIsNamedAndLeftOut) {
  put_bytes(settings_file, "[sticks]\n03000000790000000600000010010000 = 'a:button'\n");
  start();
  EXPECT_THAT(context().feedback.notices.showing(), HasSubstr("\"a:button\" names no button"));
  EXPECT_TRUE(settings().sticks.empty());
}

TEST_F(Desktop, EachDeviceAloneDropsTheDecoy) {
  put_bytes(data_dir / "levels/ghost.toml",
            "name = 'Ghost'\ndecoy.meter = 3\nwave = [{ seconds = 600, bombs = 0 }]\n");
  for (const Hands each : {Hands::keyboard, Hands::mouse, Hands::gamepad}) {
    if (each == Hands::mouse && is_sdl2_compat()) continue;  // it drops a pushed event's notches
    hands = each;
    start({"--mute", "--level", "Ghost"});
    wait(0.2);
    EXPECT_FALSE(world().satellites[0].decoy);
    if (each == Hands::keyboard) tap(SDL_SCANCODE_LSHIFT);
    if (each == Hands::mouse) push_wheel(-1);
    if (each == Hands::gamepad) tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    frame();
    EXPECT_TRUE(world().satellites[0].decoy);
    quit();
    std::filesystem::remove(data_dir / "runs.toml");  // or the next start asks about this run
  }
}

TEST_F(Desktop, TheSecondReleasesSettingsOpenWhole) {
  put_bytes(settings_file, bytes_at(source_dir() / "tests/released/format-2/settings.toml"));
  start();
  EXPECT_EQ(context().feedback.notices.showing(), "");
  EXPECT_EQ(settings().initials, "PDX");
  EXPECT_EQ(settings().dead_zone_percent, 30);
  EXPECT_TRUE(settings().left_handed);
}

// The first release wrote that file, after Brake was given Left Shift.
TEST_F(Desktop, TheDecoyTakesOnlyThoseOfItsDefaultsThatStoredBindingsLeaveFree) {
  put_bytes(settings_file, bytes_at(source_dir() / "tests/released/format-1/settings.toml"));
  for (int launch = 0; launch < 2; ++launch) {
    start();
    EXPECT_EQ(context().feedback.notices.showing(), "");
    const BindingNames names = to_names(context().input.bindings);
    EXPECT_EQ(names.at("brake"),
              (Words{"key Left Shift", "key Down", "mouse middle", "pad left shoulder"}));
    EXPECT_EQ(names.at("decoy"), (Words{"mouse wheel", "pad right shoulder"}));
    EXPECT_EQ(names.at("take_over"), (Words{"key T", "pad right shoulder"}));
    settings().shake_percent -= 10;  // so that the file is written
    quit();
  }
}

}  // namespace
}  // namespace pd::test
