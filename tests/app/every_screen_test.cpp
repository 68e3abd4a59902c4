#include <gtest/gtest.h>

#include <csignal>
#include <set>

#include "app/rig.hpp"
#include "support/profiles.hpp"
#include "ui/key_names.hpp"

namespace pd::test {
namespace {

struct TourStop {
  std::string_view choice;  // made on the screen before, if any
  std::string_view screen;
};

constexpr std::string_view pause_choice = "(pause)";
constexpr std::string_view any_choice = "(any button)";

// Passes through every screen, choosing only what is on show.
constexpr TourStop tour[] = {
    {"", "title"},
    {"HOW TO PLAY", "how to play"},
    {"Back", "title"},
    {"OPTIONS", "options"},
    {"Controls", "controls"},
    {"Back", "options"},
    {"Set up a stick", "stick set-up"},
    {"", "options"},
    {"Back", "title"},
    {"LEVEL SELECT", "level select"},
    {"Practice", "practice"},
    {"Back", "level select"},
    {"More levels", "more levels"},
    {"Doomed", "game over"},
    {"Leave", "more levels"},
    {"Three worlds", "level select"},
    {"orbit", "level cleared"},
    {"Enter initials", "initials"},
    {"Done", "high scores"},
    {"Done", "level cleared"},
    {"Watch replay", "replay"},
    {"Back", "level cleared"},
    {"Leave", "level select"},
    {"More levels", "more levels"},
    {"Quiet", "play"},
    {pause_choice, "pause"},
    {"Main menu", "title"},
    {"REPLAYS", "replays"},
    {"Back", "title"},
    {"ARCADE", "level cleared"},
    {"Next level", "level cleared"},
    {"Next level", "level cleared"},
    {"Continue", "victory"},
    {"Main menu", "title"},
    {"CONTINUE", "continue"},
    {"Back", "title"},
    {"", "attract"},
    {any_choice, "title"},
};

void go_to(Rig& rig, const TourStop& stop) {
  if (stop.choice == pause_choice) {
    rig.pause();
  } else if (stop.choice == any_choice) {
    rig.confirm();
  } else if (!stop.choice.empty()) {
    rig.choose(stop.choice);
  }
  ASSERT_TRUE(rig.wait_for(stop.screen)) << stop.choice << " led to " << rig.screen();
  // Results count up before they listen.
  const bool counts = stop.screen == "level cleared" || stop.screen == "game over";
  rig.wait(counts || stop.screen == "victory" ? 8 : 0.3);
}

class OneDevice : public testing::TestWithParam<Hands> {};

TEST_P(OneDevice, ReachesAndLeavesEveryScreenAndQuits) {
  Rig rig;
  rig.hands = GetParam();
  rig.start();
  for (const TourStop& stop : tour) ASSERT_NO_FATAL_FAILURE(go_to(rig, stop));
  ASSERT_TRUE(rig.focus("QUIT"));
  rig.confirm();
  EXPECT_TRUE(rig.has_ended());
}

std::string name_of_hands(const testing::TestParamInfo<Hands>& hands) {
  return std::array{"Keyboard", "Mouse", "Gamepad", "OneSwitch"}[static_cast<int>(hands.param)];
}

INSTANTIATE_TEST_SUITE_P(Alone, OneDevice,
                         testing::Values(Hands::keyboard, Hands::mouse, Hands::gamepad,
                                         Hands::one_switch),
                         name_of_hands);

std::size_t runs_kept(const Rig& rig) {
  return open_profile(rig.data_dir).replay_names().size();
}

TEST(EveryScreen, SavesAndEndsOnSigterm) {
  std::set<std::string_view> ended_on;
  for (const TourStop* last = std::begin(tour); last != std::end(tour); ++last) {
    if (!ended_on.insert(last->screen).second) continue;
    SCOPED_TRACE(last->screen);
    Rig rig;
    rig.start();
    std::size_t runs_begun = 0;
    for (const TourStop* stop = std::begin(tour); stop <= last; ++stop) {
      ASSERT_NO_FATAL_FAILURE(go_to(rig, *stop));
      for (const char* start : {"Quiet", "Doomed", "orbit", "ARCADE"}) {
        runs_begun += stop->choice == start ? 1 : 0;
      }
    }
    rig.settings().shake_percent = 30;
    std::raise(SIGTERM);
    EXPECT_FALSE(rig.frame());
    EXPECT_EQ(rig.saved_settings().shake_percent, 30);
    EXPECT_EQ(runs_kept(rig), runs_begun);
  }
}

TEST(Gamepad, AimsFiresAndWorksTheThrottle) {
  Rig rig;
  rig.start({"--mute", "--level", "Quiet"});
  VirtualPad pad;
  rig.frame();
  pad.axis(SDL_CONTROLLER_AXIS_RIGHTY, -1);
  pad.trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
  pad.trigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
  rig.frame();
  EXPECT_NEAR(rig.world().satellites[0].aim.y, 1, 1e-6);
  EXPECT_EQ(rig.world().score.shots_fired, 1);
  EXPECT_EQ(rig.world().satellites[0].throttle, Throttle::boost);
  EXPECT_EQ(key_for(rig.context().input, Action::fire).view(), "RT");

  pad.trigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
  pad.button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
  rig.frame();
  EXPECT_EQ(rig.world().satellites[0].throttle, Throttle::brake);
}

TEST(Gamepad, RumblesWhenThePlanetIsHitUnlessThatIsTurnedOff) {
  for (const int percent : {100, 0}) {
    Rig rig;
    rig.hands = Hands::gamepad;
    rig.start({"--mute", "--level", "Doomed"});
    rig.settings().rumble_percent = percent;
    rig.tap(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    ASSERT_TRUE(rig.wait_for("game over"));
    EXPECT_EQ(rig.pad->last_rumble > 0, percent > 0);
  }
}

}  // namespace
}  // namespace pd::test
