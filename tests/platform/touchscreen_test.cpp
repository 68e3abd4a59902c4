#include <gtest/gtest.h>

#include "platform/devices.hpp"

namespace pd::test {
namespace {

class TouchscreenTest : public testing::Test {
 protected:
  void finger(SDL_EventType type, SDL_FingerID id, float x = 0, Uint32 window = 1) {
    SDL_Event event{};
    event.tfinger = {.type = type, .fingerId = id, .x = x, .windowID = window};
    devices.handle(event);
  }

  // What SDL makes of the first finger.
  void press(SDL_EventType type, int x, int y, Uint32 ms = 0) {
    SDL_Event event{};
    event.button = {.type = type,
                    .timestamp = ms,
                    .which = SDL_TOUCH_MOUSEID,
                    .button = SDL_BUTTON_LEFT,
                    .x = x,
                    .y = y};
    devices.handle(event);
  }

  void drag_to(int x, int y) {
    SDL_Event event{};
    event.motion = {.type = SDL_MOUSEMOTION, .which = SDL_TOUCH_MOUSEID, .x = x, .y = y};
    devices.handle(event);
  }

  Controls frame() {
    Controls controls = devices.end_frame(0.02, {2, 2});
    devices.begin_frame();
    return controls;
  }

  Devices devices;
};

TEST_F(TouchscreenTest, ATapClicksAsItLiftsAndIsNoMouseButton) {
  press(SDL_MOUSEBUTTONDOWN, 30, 40);
  drag_to(33, 44);
  const Controls down = frame();
  EXPECT_TRUE(down.pointer.landed);
  EXPECT_FALSE(down.pointer.clicked || down.any_pressed || down.held[Action::fire]);
  press(SDL_MOUSEBUTTONUP, 33, 44, 100);
  const Controls up = frame();
  EXPECT_TRUE(up.pointer.clicked);
  EXPECT_EQ(up.pointer.x, 60);
  EXPECT_EQ(up.pointer.y, 80);
  EXPECT_EQ(up.last_device, Device::touch);
}

TEST_F(TouchscreenTest, ALongHoldClicksButIsNotAnyButton) {
  press(SDL_MOUSEBUTTONDOWN, 30, 40);
  press(SDL_MOUSEBUTTONUP, 30, 40, 2000);
  const Controls up = frame();
  EXPECT_TRUE(up.pointer.clicked);
  EXPECT_FALSE(up.any_pressed);
}

TEST_F(TouchscreenTest, ADragUpAtASlantSwipesAndNeverClicks) {
  press(SDL_MOUSEBUTTONDOWN, 30, 140);
  drag_to(80, 100);
  press(SDL_MOUSEBUTTONUP, 32, 100);
  const Controls controls = frame();
  EXPECT_EQ(controls.pointer.swipe, -80);
  EXPECT_FALSE(controls.pointer.clicked);
}

TEST_F(TouchscreenTest, ADragSidewaysGrabsWhereItBeganAndNeverClicks) {
  press(SDL_MOUSEBUTTONDOWN, 30, 40);
  drag_to(90, 42);
  const Controls first = frame();
  EXPECT_TRUE(first.pointer.slid && !first.pointer.clicked);
  EXPECT_EQ(first.pointer.x, 60);
  const Controls second = frame();
  EXPECT_TRUE(second.pointer.held && !second.pointer.clicked);
  EXPECT_EQ(second.pointer.x, 180);
}

TEST_F(TouchscreenTest, AFingerKeepsItsPlaceWhileAnotherComesAndGoes) {
  finger(SDL_FINGERDOWN, 7, 0.25F);
  finger(SDL_FINGERDOWN, 9, 0.5F);
  finger(SDL_FINGERUP, 7, 0.25F);
  EXPECT_TRUE(frame().fingers[0].landed);
  finger(SDL_FINGERMOTION, 9, 0.75F);
  const Controls controls = frame();
  EXPECT_FALSE(controls.fingers[0].down);
  EXPECT_TRUE(controls.fingers[1].down && !controls.fingers[1].landed);
  EXPECT_EQ(controls.fingers[1].x, 0.75);
}

TEST_F(TouchscreenTest, ATrackpadsFingersAreNotTouches) {
  finger(SDL_FINGERDOWN, 7, 0.25F, 0);
  const Controls controls = frame();
  EXPECT_FALSE(controls.fingers[0].down);
  EXPECT_EQ(controls.last_device, Device::keyboard);
}

}  // namespace
}  // namespace pd::test
