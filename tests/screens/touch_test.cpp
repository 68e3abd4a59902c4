#include <gtest/gtest.h>

#include "screens/sitting.hpp"

namespace pd::test {
namespace {

Controls touching(std::initializer_list<Vec2> in_layout, bool landed = false) {
  Controls controls{.last_device = Device::touch};
  auto* finger = controls.fingers.data();
  for (const Vec2 at : in_layout) *finger++ = {true, landed, at.x / 1920, at.y / 1080};
  return controls;
}

TEST(Touch, OneThumbAimsAndFiresWhileTheOtherRocksFromBoostToBrake) {
  for (const bool left_handed : {false, true}) {
    const auto side = [&](double x, double y) { return Vec2{left_handed ? 1920 - x : x, y}; };
    Sitting sitting;
    sitting.settings.left_handed = left_handed;
    sitting.start_level(long_calm);
    const Vec2 stick = side(1500, 800);
    sitting.frame(touching({stick, side(150, 680)}, true));
    sitting.wait(0.5, touching({stick + Vec2{-100, 0}, side(150, 680)}));
    EXPECT_EQ(sitting.world().satellites[0].throttle, Throttle::boost);
    EXPECT_NEAR(sitting.world().satellites[0].aim.x, -1, 1e-3);
    EXPECT_GT(sitting.world().score.shots_fired, 1);

    sitting.wait(0.1, touching({stick + Vec2{0, -100}, side(150, 900)}));
    EXPECT_EQ(sitting.world().satellites[0].throttle, Throttle::brake);
    EXPECT_NEAR(sitting.world().satellites[0].aim.y, 1, 1e-3);

    sitting.wait(0.3, touching({}));
    const auto shots = sitting.world().score.shots_fired;
    sitting.wait(1, touching({}));
    EXPECT_EQ(sitting.world().satellites[0].throttle, Throttle::cruise);
    EXPECT_EQ(sitting.world().score.shots_fired, shots);

    sitting.frame(touching({side(1820, 290)}, true));
    EXPECT_EQ(sitting.screen(), "pause");
  }
}

TEST(Touch, TheDecoyDropsOnlyFromItsOwnButton) {
  Sitting sitting;
  sitting.start_level("[decoy]\nmeter = 3\nstart = 1\n" + std::string(long_calm));
  sitting.frame(touching({{700, 950}}, true));
  sitting.wait(0.1, touching({}));
  EXPECT_FALSE(sitting.world().satellites[0].decoy);
  sitting.frame(touching({{384, 950}}, true));
  sitting.wait(0.1, touching({}));
  EXPECT_TRUE(sitting.world().satellites[0].decoy);
}

TEST(Touch, ASwipeScrollsAListByAsMuch) {
  Sitting sitting;
  sitting.settings.large_layout = true;
  sitting.start();
  ASSERT_TRUE(sitting.choose("HOW TO PLAY") && sitting.find("AIM AHEAD"));
  sitting.wait(1);
  const double before = sitting.context().feedback.focused_rect.y;
  sitting.frame({.pointer = {.swipe = -150}, .last_device = Device::touch});
  sitting.wait(1);
  EXPECT_NEAR(sitting.context().feedback.focused_rect.y, before - 150, 0.5);
}

}  // namespace
}  // namespace pd::test
