#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <utility>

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

// The items that the arrow keys reach. No time passes, so no list scrolls meanwhile.
std::vector<std::pair<std::string, Rect>> targets_on(Sitting& sitting) {
  std::map<std::pair<double, double>, std::pair<std::string, Rect>> found;
  const Feedback& feedback = sitting.context().feedback;
  for (int press = 0; press < 400; ++press) {
    // Sideways on a wide row or a tab would change a value or the page.
    const bool along =
        press % 13 != 0 && feedback.focused_rect.width < 600 && feedback.focused_rect.y > 200;
    sitting.frame(pressing(along ? &MenuPresses::right : &MenuPresses::down), 0);
    found[{feedback.focused_rect.x, feedback.focused_rect.y}] = {feedback.focused_label,
                                                                 feedback.focused_rect};
  }
  std::vector<std::pair<std::string, Rect>> targets;
  targets.reserve(found.size());
  for (const auto& [corner, target] : found) targets.push_back(target);
  return targets;
}

// `list_ends` is where a list that scrolls is cut off.
void expect_room_for_fingers(Sitting& sitting, double list_ends = 1080) {
  SCOPED_TRACE(sitting.screen());
  constexpr double pixels_per_unit = 390.0 / 1080;
  sitting.wait(1);
  auto targets = targets_on(sitting);
  EXPECT_GT(targets.size(), 1U);
  for (const auto& [label, rect] : targets) {
    EXPECT_GE(std::min(rect.width, rect.height) * pixels_per_unit, 40) << label;
  }
  std::erase_if(targets, [&](const auto& target) { return target.second.bottom() > list_ends; });
  for (const auto& [label, one] : targets) {
    for (const auto& [other_label, other] : targets) {
      const bool apart = one.right() <= other.x || other.right() <= one.x ||
                         one.bottom() <= other.y || other.bottom() <= one.y;
      EXPECT_TRUE(apart || &one == &other) << label << " overlaps " << other_label;
    }
  }
}

TEST(LargeLayout, TheFrontPagesHaveTargetsOfFortyPixelsThatDoNotOverlap) {
  for (const char* page : {"LEVEL SELECT", "HIGH SCORES", "HOW TO PLAY", "OPTIONS"}) {
    Sitting sitting;
    sitting.settings.large_layout = true;
    sitting.start();
    ASSERT_TRUE(sitting.choose(page));
    expect_room_for_fingers(sitting, 945);
  }
}

TEST(LargeLayout, SoHaveThePagesOfARun) {
  Sitting sitting;
  sitting.settings.large_layout = true;
  sitting.replace_arcade_levels(quick_loss);
  sitting.start();
  expect_room_for_fingers(sitting);
  ASSERT_TRUE(sitting.choose("ARCADE"));
  sitting.frame(pressing(Action::pause));
  expect_room_for_fingers(sitting);
  ASSERT_TRUE(sitting.choose("Resume") && sitting.reach_results("game over"));
  expect_room_for_fingers(sitting);
  ASSERT_TRUE(sitting.choose("Watch replay"));
  expect_room_for_fingers(sitting);
}

TEST(LargeLayout, SoHaveTheCampaignsPages) {
  Sitting sitting;
  sitting.settings.large_layout = true;
  sitting.start();
  ASSERT_TRUE(sitting.choose("CAMPAIGN"));
  expect_room_for_fingers(sitting);
  ASSERT_TRUE(sitting.choose("Record") && sitting.choose("MEDALS"));
  expect_room_for_fingers(sitting);
  sitting.frame(pressing(&MenuPresses::back));
  ASSERT_TRUE(sitting.choose("Rank 1") && sitting.wait_for("sector choice"));
  expect_room_for_fingers(sitting);
}

}  // namespace
}  // namespace pd::test
