#include "ui/menu.hpp"

#include <gtest/gtest.h>

#include <set>

#include "support/paths.hpp"
#include "support/presses.hpp"

namespace pd::test {
namespace {

// Rows are 100 high from y = 0, and five fit.
class InAMenu : public testing::Test {
 protected:
  void SetUp() override {
    input.ruler = Ruler(binary_dir() / "share/planetary-defense/fonts");
    frame({});
  }

  void frame(const Controls& controls, double seconds = 0.02) {
    input.take(controls, {}, seconds);
    menu.begin();
    menu.list({0, 0, 1000, 500}, {100, 0});
    menu.cell(menu.row()).heading("Heading");
    if (menu.button("First")) chosen = "First";
    menu.slider("Volume", volume);
    menu.choice("Pace", pace, std::array{phrase("Slow"), phrase("Steady"), phrase("Fast")});
    if (menu.enabled_if(false).button("Locked")) chosen = "Locked";
    for (int row = first_row; row < 10; ++row) {
      if (menu.button("Row " + std::to_string(row))) chosen = "Row " + std::to_string(row);
    }
    if (menu.back()) chosen = "Back";
    menu.end();
  }

  void press(bool MenuPresses::*key, int times = 1) {
    for (; times > 0; --times) frame(pressing(key));
  }

  void rest(double seconds = 1) {
    for (; seconds > 0; seconds -= 0.1) frame({}, 0.1);
  }

  Audio audio;
  FrameInput input;
  Feedback feedback{.audio = audio};
  Menu menu{input, feedback};
  std::string chosen;
  int volume = 50;
  int pace = 0;
  int first_row = 0;
};

TEST_F(InAMenu, KeysSkipHeadingsAndGoRound) {
  EXPECT_EQ(feedback.focused_label, "First");
  press(&MenuPresses::up);
  EXPECT_EQ(feedback.focused_label, "Back");
  press(&MenuPresses::down);
  press(&MenuPresses::confirm);
  EXPECT_EQ(chosen, "First");
}

TEST_F(InAMenu, TabHomeEndAndThePageKeysMoveAsAnywhereElse) {
  const std::pair<bool MenuPresses::*, const char*> steps[] = {
      {&MenuPresses::previous, "Back"},   {&MenuPresses::next, "First"},
      {&MenuPresses::page_down, "Row 0"}, {&MenuPresses::last, "Row 9"},
      {&MenuPresses::page_down, "Row 9"}, {&MenuPresses::page_up, "Row 5"},
      {&MenuPresses::first, "First"}};
  for (const auto& [key, label] : steps) {
    press(key);
    EXPECT_EQ(feedback.focused_label, label);
  }
  menu.yield_tab_to_xray();
  Controls tab = pressing(Action::xray);
  tab.menu.next = true;
  frame(tab);
  EXPECT_EQ(feedback.focused_label, "First");
}

TEST_F(InAMenu, ASliderStopsAtItsEndsAndAChoiceGoesRound) {
  press(&MenuPresses::down);
  press(&MenuPresses::right, 9);
  EXPECT_EQ(volume, 100);
  press(&MenuPresses::down);
  press(&MenuPresses::left);
  EXPECT_EQ(pace, 2);
}

TEST_F(InAMenu, ADisabledItemRefuses) {
  frame(clicking({500, 450}));
  EXPECT_EQ(feedback.focused_label, "Locked");
  EXPECT_EQ(chosen, "");
}

TEST_F(InAMenu, AClickOnNothingChoosesNothing) {
  frame(clicking({1500, 150}));
  frame(clicking({500, 650}));  // where a row would be if the list did not end
  EXPECT_EQ(chosen, "");
}

TEST_F(InAMenu, ASliderFollowsADragBeyondItsRow) {
  const Rect track = slider_rect({0, 200, 1000, 100});
  frame(clicking({track.x + 0.2 * track.width, 250}));
  EXPECT_EQ(volume, 20);
  frame({.pointer = {.x = 1900, .y = 150, .moved = true, .held = true}});
  EXPECT_EQ(volume, 100);
  frame({.pointer = {.x = track.x, .y = 250, .moved = true}});
  EXPECT_EQ(volume, 100);
}

TEST_F(InAMenu, AMouseWithNoWheelReachesTheLastRowByTheScrollBar) {
  frame(clicking({1020, 495}));
  rest();
  frame(clicking({500, 450}));
  EXPECT_EQ(chosen, "Row 9");
}

TEST_F(InAMenu, TheListScrollsToKeepTheFocusInView) {
  press(&MenuPresses::up, 2);
  rest();
  frame(clicking({500, 450}));
  EXPECT_EQ(chosen, "Row 9");
}

TEST_F(InAMenu, AFingerActsAsItLiftsHoweverLongItStayed) {
  rest();
  frame(landing({500, 150}));
  rest(2);
  EXPECT_EQ(chosen, "");
  frame(lifting({500, 150}));
  EXPECT_EQ(chosen, "First");
}

TEST_F(InAMenu, AFingerThatSlidesMovesASliderAndNothingElse) {
  for (const double y : {150, 250, 350}) {
    rest();
    Controls slide = landing({slider_rect({0, 200, 1000, 100}).x, y});
    frame(slide);
    slide.pointer.landed = false;
    slide.pointer.slid = slide.pointer.held = true;
    frame(slide);
  }
  EXPECT_EQ(chosen, "");
  EXPECT_EQ(volume, 0);
  EXPECT_EQ(pace, 0);
}

TEST_F(InAMenu, AFingerMissesWhatWasInvisibleOrHasJustArrived) {
  const Vec2 at{500, 150};
  frame(landing(at));  // as the menu opens
  rest();
  frame(lifting(at));
  menu.set_opacity(0);
  rest();
  frame(landing(at));
  menu.set_opacity(1);
  rest();
  frame(lifting(at));
  rest();
  frame(landing(at));
  frame({.pointer = {.wheel = -4}});
  rest();
  frame(lifting(at));
  EXPECT_EQ(chosen, "");
}

TEST_F(InAMenu, ADoubleClickMissesTheRowThatTakesThePlaceOfTheFirst) {
  frame({.pointer = {.wheel = -2}});
  rest();
  frame(clicking({500, 250}));
  EXPECT_EQ(chosen, "Row 0");
  first_row = 1;
  rest(0.3);
  frame(clicking({500, 250}));
  EXPECT_EQ(chosen, "Row 0");
  rest();
  frame(clicking({500, 250}));
  EXPECT_EQ(chosen, "Row 1");
}

TEST_F(InAMenu, ADoubleClickStepsAChoiceTwice) {
  rest();
  frame(clicking({950, 350}));
  frame(clicking({950, 350}));
  EXPECT_EQ(pace, 2);
}

TEST_F(InAMenu, OneSwitchReachesEveryItemAndEveryValue) {
  input.one_button = true;
  std::set<std::string> visited;
  for (int i = 0; i < 200; ++i) {
    frame({}, 0.1);
    visited.insert(feedback.focused_label);
  }
  EXPECT_EQ(visited.size(), 15U);

  for (int i = 0; i < 200 && feedback.focused_label != "Volume"; ++i) frame({}, 0.1);
  std::set<int> volumes;
  for (int i = 0; i < 11; ++i) {
    frame({.any_pressed = true}, 1);
    volumes.insert(volume);
  }
  EXPECT_EQ(volumes.size(), 11U);
}

TEST_F(InAMenu, ASwitchWiredAsAMouseButtonIgnoresThePointer) {
  input.one_button = true;
  frame(clicking({200, 1000}));
  EXPECT_EQ(chosen, "First");
}

}  // namespace
}  // namespace pd::test
