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

  void press(SDL_EventType type, int x, int y, Uint32 ms = 0, SDL_FingerID id = 1) {
    devices.set_window_size({256, 256});
    SDL_Event event{};
    event.tfinger = {.type = type,
                     .timestamp = ms,
                     .fingerId = id,
                     .x = static_cast<float>(x) / 256,
                     .y = static_cast<float>(y) / 256,
                     .windowID = 1};
    devices.handle(event);
    if (id != 1 || type == SDL_FINGERMOTION) return;
    // SDL makes a mouse of the first finger as well.
    event.button = {.type = type == SDL_FINGERDOWN ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                    .which = SDL_TOUCH_MOUSEID,
                    .button = SDL_BUTTON_LEFT,
                    .x = x,
                    .y = y};
    devices.handle(event);
  }

  void drag_to(int x, int y) { press(SDL_FINGERMOTION, x, y); }

  Controls frame() {
    Controls controls = devices.end_frame(0.02, {2, 2});
    devices.begin_frame();
    return controls;
  }

  Devices devices;
};

TEST_F(TouchscreenTest, ATapClicksAsItLiftsAndIsNoMouseButton) {
  press(SDL_FINGERDOWN, 30, 40);
  drag_to(33, 44);
  const Controls down = frame();
  EXPECT_TRUE(down.pointer.landed);
  EXPECT_FALSE(down.pointer.clicked || down.any_pressed || down.held[Action::fire]);
  press(SDL_FINGERUP, 33, 44, 100);
  const Controls up = frame();
  EXPECT_TRUE(up.pointer.clicked);
  EXPECT_EQ(up.pointer.x, 60);
  EXPECT_EQ(up.pointer.y, 80);
  EXPECT_EQ(up.last_device, Device::touch);
}

TEST_F(TouchscreenTest, AFingerTapsWhileAnotherRests) {
  press(SDL_FINGERDOWN, 10, 200);
  frame();
  press(SDL_FINGERDOWN, 130, 40, 0, 2);
  drag_to(10, 100);
  EXPECT_TRUE(frame().pointer.landed);
  press(SDL_FINGERUP, 130, 40, 100, 2);
  const Controls up = frame();
  EXPECT_TRUE(up.pointer.clicked);
  EXPECT_EQ(up.pointer.x, 260);
  press(SDL_FINGERUP, 10, 100);
  EXPECT_FALSE(frame().pointer.clicked);
}

TEST_F(TouchscreenTest, ALongHoldClicksButIsNotAnyButton) {
  press(SDL_FINGERDOWN, 30, 40);
  press(SDL_FINGERUP, 30, 40, 2000);
  const Controls up = frame();
  EXPECT_TRUE(up.pointer.clicked);
  EXPECT_FALSE(up.any_pressed);
}

TEST_F(TouchscreenTest, ADragUpAtASlantSwipesAndNeverClicks) {
  press(SDL_FINGERDOWN, 30, 140);
  drag_to(80, 100);
  press(SDL_FINGERUP, 32, 100);
  const Controls controls = frame();
  EXPECT_EQ(controls.pointer.swipe, -80);
  EXPECT_FALSE(controls.pointer.clicked);
}

TEST_F(TouchscreenTest, ADragSidewaysGrabsWhereItBeganAndNeverClicks) {
  press(SDL_FINGERDOWN, 30, 40);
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
