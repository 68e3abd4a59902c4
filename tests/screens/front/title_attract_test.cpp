#include <gtest/gtest.h>

#include <algorithm>

#include "screens/sitting.hpp"

namespace pd::test {
namespace {

class Front : public testing::Test, protected Sitting {};

TEST_F(Front, AttractStartsAfterFifteenIdleSecondsOnTheTitle) {
  start();
  wait(14);
  frame({.pointer = {.moved = true}});
  wait(14.9);
  EXPECT_EQ(screen(), "title");
  wait(0.2);
  EXPECT_EQ(screen(), "attract");
}

TEST_F(Front, OnlyAButtonOtherThanTheOverlaysEndsAttract) {
  start(Opening::attract);
  for (const Controls& harmless :
       {pressing(Action::xray), Controls{.focus_lost = true}, Controls{.pad_unplugged = true},
        Controls{.pointer = {.moved = true}}}) {
    const std::int64_t tick = world().tick;
    frame(harmless);
    EXPECT_EQ(world().tick, tick + 2);
  }
  frame(pressing(&MenuPresses::confirm));
  EXPECT_EQ(screen(), "title");  // and the press did not also start Arcade
}

TEST_F(Front, AttractTurnsTheXrayOnForPartOfALevel) {
  // The first press of the key reverses what the overlay is doing, and it then stays so.
  const auto picture_at = [this](double seconds, int presses) {
    start(Opening::attract);
    for (; presses > 0; --presses) frame(pressing(Action::xray), 0);
    wait(seconds);
    return picture();
  };
  EXPECT_TRUE(picture_at(10, 0) == picture_at(10, 2));
  EXPECT_TRUE(picture_at(30, 0) == picture_at(30, 1));
  EXPECT_TRUE(picture_at(30, 1) != picture_at(30, 2));
}

TEST_F(Front, AttractWritesOnlyAlongTheBottomEdge) {
  start(Opening::attract);
  wait(3);
  for (const char* xray : {"off", "on"}) {
    const std::vector<std::uint8_t> page = page_picture();
    const auto edge = page.end() - std::ssize(page) / 9;
    EXPECT_EQ(*std::max_element(page.begin(), edge), 0) << xray;
    EXPECT_GT(*std::max_element(edge, page.end()), 100) << xray;
    frame(pressing(Action::xray));
  }
}

TEST_F(Front, AKioskOffersNeitherQuitNorOptions) {
  for (const bool kiosk : {false, true}) {
    launch.kiosk = kiosk;
    start();
    EXPECT_EQ(find("QUIT"), !kiosk);
    EXPECT_EQ(find("OPTIONS"), !kiosk);
    ASSERT_TRUE(choose("ARCADE"));
    frame(pressing(Action::pause));
    EXPECT_EQ(find("Options"), !kiosk);
  }
}

}  // namespace
}  // namespace pd::test
