// What goes wrong on real desktops. The rest is in window_test.cpp, which needs a real one, and in
// every_screen_test.cpp and files/settings_test.cpp.

#include <gmock/gmock.h>

#include <cmath>

#include "app/rig.hpp"
#include "gfx/screenshot.hpp"

namespace pd::test {
namespace {

using testing::HasSubstr;

class BadDay : public testing::Test, public Rig {
 protected:
  void play_quiet_level() { start({"--mute", "--level", "Quiet", "--size", "640x360"}); }

  // Each notice that shows in the next half minute.
  Words notices() {
    Words seen;
    for (int tenths = 0; tenths < 300; ++tenths, frame(0.1)) {
      const std::string_view text = context().feedback.notices.showing();
      if (!text.empty() && (seen.empty() || seen.back() != text)) seen.emplace_back(text);
    }
    return seen;
  }

  Screenshot picture() { return read_screen(app->window().renderer()); }
};

TEST_F(BadDay, LosingFocusPausesAndLeavesNoKeyDown) {
  play_quiet_level();
  push_key(SDL_SCANCODE_W, true);
  push_key(SDL_SCANCODE_SPACE, true);
  wait(1);
  ASSERT_EQ(world().satellites[0].throttle, Throttle::boost);

  push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
  frame();
  EXPECT_EQ(screen(), "pause");
  const int shots = world().score.shots_fired;
  choose("Resume");
  wait(5);
  EXPECT_EQ(world().satellites[0].throttle, Throttle::cruise);
  EXPECT_EQ(world().score.shots_fired, shots);
}

TEST_F(BadDay, AttractModeKeepsGoingWithoutFocus) {
  start({"--mute", "--attract"});
  const std::int64_t first_tick = world().tick;
  push_key(SDL_SCANCODE_LALT, true);
  push_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
  wait(2);
  ASSERT_EQ(screen(), "attract");
  EXPECT_EQ(world().tick - first_tick, 240);
}

TEST_F(BadDay, UnpluggingAPadPauses) {
  hands = Hands::gamepad;
  play_quiet_level();
  tap(SDL_CONTROLLER_BUTTON_A);
  pad.reset();
  frame();
  EXPECT_EQ(screen(), "pause");
}

TEST_F(BadDay, FireStillHeldAtGameOverDoesNotSkipTheResults) {
  start({"--mute", "--level", "Doomed"});
  push_key(SDL_SCANCODE_SPACE, true);
  push_mouse_button(SDL_BUTTON_LEFT, true, 640, 580);
  ASSERT_TRUE(wait_for("game over"));
  for (int repeat = 0; repeat < 100; ++repeat) {
    push_key(SDL_SCANCODE_SPACE, true, 0, true);
    frame(0.1);
    ASSERT_EQ(screen(), "game over");
  }
  push_key(SDL_SCANCODE_SPACE, false);
  push_mouse_button(SDL_BUTTON_LEFT, false);
  frame();
  EXPECT_EQ(screen(), "game over");
}

TEST_F(BadDay, ATapShorterThanAFrameFiresEvenIfThatFrameHasNoTick) {
  play_quiet_level();
  push_tap(SDL_SCANCODE_SPACE);
  frame(0.001);
  ASSERT_EQ(world().tick, 0);
  wait(1);
  EXPECT_EQ(world().score.shots_fired, 1);
}

TEST_F(BadDay, AHiddenWindowIsNotDrawnAndRunsTenFramesASecond) {
  start({"--mute", "--size", "320x180"});
  EXPECT_EQ(frame_seconds(app->pacing()), 0.1);
  const Screenshot before = picture();
  wait(1);
  EXPECT_TRUE(picture().rgb == before.rgb);
  show();
  frame();
  EXPECT_LT(frame_seconds(app->pacing()), 0.02);
  EXPECT_FALSE(picture().rgb == before.rgb);
}

TEST_F(BadDay, TheAimStaysUnderThePointerInAWindowOfAnyShape) {
  play_quiet_level();
  for (const SDL_Point size : {SDL_Point{1000, 300}, {400, 700}, {960, 540}}) {
    SDL_SetWindowSize(app->window().handle(), size.x, size.y);
    push_motion(90, 50);
    frame(1.0 / 120);
    const double units = std::max(1920.0 / size.x, 1080.0 / size.y);
    const Vec2 target{(90 - size.x / 2.0) * units, (size.y / 2.0 - 50) * units};
    const Satellite& satellite = world().satellites[0];
    EXPECT_LT(glm::length(satellite.aim - direction_of(target - satellite.motion.to)), 0.005);
  }
}

TEST_F(BadDay, ASavedMonitorAndSizeThatAreGoneGiveAWindowThatFits) {
  put_bytes(settings_file, "[display]\nmonitor = 3\nwidth = 7680\nheight = 4320\n");
  start();
  SDL_Rect monitor{};
  SDL_Rect window{};
  SDL_GetDisplayBounds(0, &monitor);
  SDL_GetWindowPosition(app->window().handle(), &window.x, &window.y);
  SDL_GetWindowSize(app->window().handle(), &window.w, &window.h);
  SDL_Rect shared{};
  SDL_IntersectRect(&monitor, &window, &shared);
  EXPECT_TRUE(SDL_RectEquals(&shared, &window));
  quit();
  EXPECT_EQ(saved_settings().monitor, 3) << "it may be plugged in again";
}

TEST_F(BadDay, PlayGoesOnWithNoAudioDevice) {
  const ScopedVariable driver("SDL_AUDIODRIVER", "none-such");
  start({"--level", "Quiet"});
  tap(SDL_SCANCODE_SPACE);
  wait(1);
  EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0U);
  EXPECT_EQ(world().score.shots_fired, 1);
  quit();
}

TEST_F(BadDay, PlayGoesOnWhenTheAudioDeviceGoesAway) {
  start({"--level", "Quiet"});
  ASSERT_NE(SDL_WasInit(SDL_INIT_AUDIO), 0U);
  SDL_Event removal{};
  removal.type = SDL_AUDIODEVICEREMOVED;
  removal.adevice.which = 2;  // SDL numbers the devices it opens from 2
  SDL_PushEvent(&removal);
  wait(1);
  tap(SDL_SCANCODE_SPACE);
  wait(1);
  EXPECT_EQ(world().score.shots_fired, 1);
  quit();
}

TEST_F(BadDay, WithNowhereToSaveTheGamePlaysAndSaysSoOnce) {
  // A folder inside a file cannot be made even by root.
  const std::filesystem::path blocked = data_dir / "levels" / "quiet.toml" / "data";
  for (const auto& place : {std::optional(blocked), std::optional<std::filesystem::path>()}) {
    testing::internal::CaptureStderr();
    start({"--mute", "--level", "1"}, [&](Launch& launch) { launch.data_dir = place; });
    settings().music_volume_percent = 5;
    const Words said = notices();
    EXPECT_EQ(screen(), "level cleared");
    quit();
    const std::string errors = testing::internal::GetCapturedStderr();
    EXPECT_THAT(said, testing::ElementsAre(HasSubstr("cannot save")));
    EXPECT_THAT(errors, HasSubstr("cannot save"));
    // The settings, and then the run if there was a place to try.
    EXPECT_EQ(std::count(errors.begin(), errors.end(), '\n'), place ? 2 : 1);
    EXPECT_EQ(app->unsaved().has_value(), place.has_value());
  }
}

TEST_F(BadDay, DamagedSettingsAreUsedNamedAndKept) {
  const std::string damaged = "[access]\nauto_fire = true\n[bindings]\nboost = ['key Foot']\n";
  put_bytes(settings_file, damaged);
  testing::internal::CaptureStderr();
  play_quiet_level();
  EXPECT_THAT(notices(), testing::ElementsAre(HasSubstr("settings.toml:4:1: binding \"boost\"")));
  EXPECT_GT(world().score.shots_fired, 0);
  EXPECT_EQ(bytes_at(settings_file), damaged);

  settings().shake_percent = 0;
  quit();
  EXPECT_THAT(testing::internal::GetCapturedStderr(), HasSubstr("key Foot"));
  EXPECT_EQ(bytes_at(settings_file),
            "[access]\nauto_fire = true\nshake = 0\n[bindings]\nboost = ['key Foot']\n");
}

}  // namespace
}  // namespace pd::test
