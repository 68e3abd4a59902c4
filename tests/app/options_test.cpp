#include <gmock/gmock.h>

#include "app/rig.hpp"

namespace pd::test {
namespace {

class OptionsTest : public testing::Test, public Rig {
 protected:
  void open_controls() {
    start();
    choose("OPTIONS");
    choose("Controls");
    ASSERT_EQ(screen(), "controls");
  }

  Words buttons_of(const char* action) { return settings().bindings.at(action); }
};

TEST_F(OptionsTest, EveryOptionChangesItsOwnSettingWithAnyHands) {
  const std::pair<const char*, Words> pages[] = {
      {"Play", {"Difficulty", "Dodge hints", "Aim assist", "Rumble", "Dead zone"}},
      {"Picture", {"Fullscreen", "Vsync", "Frame cap", "Effects"}},
      {"Sound", {"Master volume", "Music", "Sound effects"}},
      {"Accessibility",
       {"Colour-blind palette", "High contrast", "Screen shake", "Flashes", "Game speed",
        "Auto-fire", "Lead marker", "One-button mode"}}};
  for (const Hands each : {Hands::keyboard, Hands::mouse, Hands::gamepad, Hands::one_switch}) {
    SCOPED_TRACE(static_cast<int>(each));
    hands = each;
    std::filesystem::remove(settings_file);
    start();
    choose("OPTIONS");
    for (const auto& [page, options] : pages) {
      choose(page);
      for (const std::string& option : options) {
        ASSERT_TRUE(focus(option)) << option;
        const Settings before = settings();
        if (hands == Hands::mouse) {
          click(context().input.pointer - Vec2{option == "Dead zone" ? 180 : 280, 0});
        } else {
          confirm();
        }
        EXPECT_NE(settings(), before) << option;
      }
    }
    const Settings chosen = settings();
    quit();
    EXPECT_EQ(saved_settings().one_button, hands != Hands::one_switch);
    EXPECT_EQ(saved_settings(), chosen);
  }
}

TEST_F(OptionsTest, AChangeAppliesAtOnceAndIsSavedWithoutQuitting) {
  start();
  choose("OPTIONS");
  choose("Picture");
  choose("Fullscreen");
  EXPECT_TRUE(app->window().fullscreen());
  choose("Frame cap");
  EXPECT_EQ(app->pacing().frame_cap, 30);
  wait(1);
  EXPECT_TRUE(saved_settings().fullscreen);
  EXPECT_EQ(saved_settings().frame_cap, 30);
}

TEST_F(OptionsTest, FlagsHoldForOneRunAndAreNeverSaved) {
  put_bytes(settings_file, "game.difficulty = 'easy'\n");
  start({"--mute", "--difficulty", "hard", "--size", "640x400", "--fullscreen", "--level", "1"});
  EXPECT_TRUE(app->window().fullscreen());
  EXPECT_EQ(world().setup.difficulty, Difficulty::hard);
  settings().shake_percent = 30;
  quit();
  EXPECT_EQ(saved_settings(), (Settings{.difficulty = Difficulty::easy,
                                        .shake_percent = 30,
                                        .bindings = to_names(default_bindings())}));
}

TEST_F(OptionsTest, F11AndAltEnterSwitchFullscreenButNotInAKiosk) {
  start();
  tap(SDL_SCANCODE_F11);
  EXPECT_TRUE(app->window().fullscreen());
  push_tap(SDL_SCANCODE_RETURN, KMOD_LALT);
  frame();
  EXPECT_FALSE(app->window().fullscreen());
  EXPECT_EQ(screen(), "title");

  start({"--mute", "--kiosk"});
  tap(SDL_SCANCODE_F11);
  EXPECT_TRUE(app->window().fullscreen());
  EXPECT_FALSE(focus("OPTIONS") || focus("QUIT"));
}

TEST_F(OptionsTest, AResizedWindowOpensAtThatSizeNextTime) {
  start();
  SDL_SetWindowSize(app->window().handle(), 700, 500);
  quit();
  start();
  EXPECT_EQ(app->window().placement(), (Placement{700, 500, 1}));
}

TEST_F(OptionsTest, TheRumbleOptionIsFeltAtItsNewStrength) {
  hands = Hands::gamepad;
  start();
  choose("OPTIONS");
  ASSERT_TRUE(focus("Rumble"));
  tap(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
  EXPECT_NEAR(pad->last_rumble, 0.9 * 65535, 1);
}

TEST_F(OptionsTest, AReboundKeyFiresInTheNextRunAndTheOldOneDoesNot) {
  open_controls();
  choose("Space");
  tap(SDL_SCANCODE_J);
  quit();
  start({"--mute", "--level", "Quiet"});
  tap(SDL_SCANCODE_SPACE);
  EXPECT_EQ(world().score.shots_fired, 0);
  tap(SDL_SCANCODE_J);
  EXPECT_EQ(world().score.shots_fired, 1);
}

TEST_F(OptionsTest, TheMouseAloneRebindsAndClears) {
  hands = Hands::mouse;
  open_controls();
  choose("Left click");
  push_mouse_button(SDL_BUTTON_X1, true);
  frame();
  choose("Space");
  click({850, 646});  // Clear
  EXPECT_EQ(buttons_of("fire"), (Words{"mouse 4", "pad right trigger", "pad a"}));
}

TEST_F(OptionsTest, ThePadAloneRebindsEvenItsBackButton) {
  hands = Hands::gamepad;
  open_controls();
  choose("LT");
  tap(SDL_CONTROLLER_BUTTON_B);
  EXPECT_EQ(screen(), "controls");
  EXPECT_THAT(buttons_of("boost"), testing::Contains("pad b"));
  tap(SDL_CONTROLLER_BUTTON_X);
  EXPECT_EQ(buttons_of("boost"), (Words{"key W", "key Up", "mouse right"}));
}

TEST_F(OptionsTest, EscapeOrWaitingCancelsARebinding) {
  open_controls();
  choose("Space");
  tap(SDL_SCANCODE_ESCAPE);
  tap(SDL_SCANCODE_J);
  choose("Space");
  wait(6);
  tap(SDL_SCANCODE_J);
  EXPECT_EQ(screen(), "controls");
  EXPECT_EQ(context().input.bindings, default_bindings());
}

TEST_F(OptionsTest, AnActionsOtherKeySwapsPlacesRatherThanDoubling) {
  open_controls();
  choose("W");
  tap(SDL_SCANCODE_UP);
  EXPECT_EQ(buttons_of("boost"), (Words{"key Up", "key W", "mouse right", "pad left trigger"}));
}

TEST_F(OptionsTest, ResetAsksAndRestoresEveryBinding) {
  put_bytes(settings_file, "bindings = { fire = 'key W', retry = [] }\n");
  open_controls();
  choose("Reset all");
  EXPECT_EQ(buttons_of("fire"), Words{"key W"});
  choose("Reset them");
  EXPECT_EQ(settings().bindings, to_names(default_bindings()));
}

}  // namespace
}  // namespace pd::test
