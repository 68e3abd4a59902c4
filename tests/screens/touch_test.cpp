#include <gtest/gtest.h>

#include "gfx/screenshot.hpp"
#include "pilot/pilot.hpp"
#include "scene/hud/thumb_echo.hpp"
#include "screens/sitting.hpp"
#include "sim/enemies/bombs.hpp"
#include "sim/enemies/enemy_table.hpp"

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
    sitting.frame(touching({stick, side(74, 860)}, true));
    sitting.wait(0.5, touching({stick + Vec2{-100, 0}, side(74, 860)}));
    EXPECT_EQ(sitting.world().satellites[0].throttle, Throttle::boost);
    EXPECT_NEAR(sitting.world().satellites[0].aim.x, -1, 1e-3);
    EXPECT_GT(sitting.world().score.shots_fired, 1);

    sitting.wait(0.1, touching({stick + Vec2{0, -100}, side(74, 1000)}));
    EXPECT_EQ(sitting.world().satellites[0].throttle, Throttle::brake);
    EXPECT_NEAR(sitting.world().satellites[0].aim.y, 1, 1e-3);

    sitting.wait(0.3, touching({}));
    const auto shots = sitting.world().score.shots_fired;
    sitting.wait(1, touching({}));
    EXPECT_EQ(sitting.world().satellites[0].throttle, Throttle::cruise);
    EXPECT_EQ(sitting.world().score.shots_fired, shots);

    sitting.frame(touching({side(1880, 245)}, true));
    EXPECT_EQ(sitting.screen(), "pause");
  }
}

TEST(Touch, TheDecoyDropsOnlyFromItsOwnButton) {
  Sitting sitting;
  sitting.start_level("[decoy]\nmeter = 3\nstart = 1\n" + std::string(long_calm));
  sitting.frame(touching({{700, 950}}, true));
  sitting.wait(0.1, touching({}));
  EXPECT_FALSE(sitting.world().satellites[0].decoy);
  sitting.frame(touching({{196, 1015}}, true));
  sitting.wait(0.1, touching({}));
  EXPECT_TRUE(sitting.world().satellites[0].decoy);
}

// The controls of both hands, in a window of each shape. A notch takes 47 points from each side and
// 21 from the foot.
std::vector<Thumbs::Control> every_control() {
  std::vector<Thumbs::Control> all;
  for (const Viewport window :
       {Viewport{667, 375}, Viewport{844 - 2 * 47, 390 - 21}, Viewport{1024, 768}}) {
    for (const bool left_handed : {false, true}) {
      FrameInput input{.visible = window.visible()};
      Thumbs thumbs;
      thumbs.steer(input, {.left_handed = left_handed});
      for (const Thumbs::Control& control : thumbs.controls()) all.push_back(control);
    }
  }
  return all;
}

// What is still flying in from outside the field is left to the echo.
TEST(Touch, NoGunOrBossPartOfAShippedLevelLiesUnderAControl) {
  const std::vector<Thumbs::Control> controls = every_control();
  std::vector<std::shared_ptr<const Level>> levels;
  for (const LevelEntry& entry : list_levels(source_dir(), std::nullopt))
    levels.push_back(entry.level);
  const auto campaign = load_campaign(campaign_folder(source_dir())).value.value().campaign;
  for (const Stage& stage : campaign->stages) levels.push_back(stage.level);

  for (const auto& shipped : levels) {
    Level level = *shipped;
    double least_gap = HUGE_VAL;
    const auto measure = [&](Vec2 at, double radius) {
      for (const Thumbs::Control& control : controls) {
        least_gap = std::min(
            least_gap, glm::distance(field_to_layout(at), control.at) - radius - control.radius);
      }
    };
    for (const TurretRules& turret : level.turrets) measure(turret.position, turret.radius);
    const auto kinds = kinds_in(level);
    const bool has_moving_guns = is_boss_fight(level) ||
                                 kinds[static_cast<std::size_t>(EnemyKind::battery)] ||
                                 kinds[static_cast<std::size_t>(EnemyKind::gunship)];
    level.satellite.hull = level.planet.health = 9999;
    World world = start_world(std::make_shared<const Level>(level), {.seed = 1});
    Pilot pilot = make_pilot(PilotKind::expert, 1);
    bool saw_last_phase = false;
    while (has_moving_guns && world.outcome == Outcome::playing &&
           world.tick < to_ticks(world.boss ? 600 : 200)) {
      step(world, fly(pilot, world));
      if (world.tick % 12 != 0 || (world.boss && world.boss->stance == Stance::arriving)) continue;
      saw_last_phase = saw_last_phase || (world.boss && world.boss->phase + 1 == boss_phases);
      for (const Turret& gun : world.turrets) {
        if (world.boss || !gun.asleep) measure(gun.position, TurretRules{}.radius);
      }
      for (const Enemy& enemy : world.enemies) {
        if (world.boss && (enemy.id == world.boss->id || is_boss_part(world, enemy)))
          measure(enemy.motion.to, enemy.radius);
      }
    }
    EXPECT_EQ(saw_last_phase, is_boss_fight(level)) << level.name;
    EXPECT_GT(least_gap, 0) << level.name;
  }
}

TEST(Touch, WhatAThumbCoversIsDrawnClearOfIt) {
  const Vec2 thumb{74, 1000};
  constexpr double radius = 115;
  World world =
      start_world(std::make_shared<const Level>(*shipped_levels(source_dir()).front().level));
  Offscreen screen(192, 108, binary_dir() / "share/planetary-defense/fonts");
  const auto echo = [&] {
    Canvas& canvas = screen.begin_frame();
    canvas.rectangle(layout_rect, black);
    draw_thumb_echo(canvas, world, thumb, radius);
    return screen.end_frame().rgb;
  };
  const auto with_a_bomb = [&](Vec2 offset) {
    world.bombs = {
        make_bomb(*world.level, 1, EnemyKind::bomb, layout_to_field(thumb + offset), 50)};
    return echo();
  };
  const auto empty = echo();
  EXPECT_TRUE(with_a_bomb({radius + 10, 0}) == empty);
  const auto here = with_a_bomb({0, -60});
  const auto there = with_a_bomb({60, 60});
  // The bomb's own pixels are those in which the two differ. All are in rows above the thumb.
  const auto below = static_cast<std::ptrdiff_t>(here.size() / 108 *
                                                 static_cast<std::size_t>((thumb.y - radius) / 10));
  EXPECT_FALSE(std::equal(here.begin(), here.begin() + below, there.begin()));
  EXPECT_TRUE(std::equal(here.begin() + below, here.end(), there.begin() + below));
}

TEST(Touch, ResumeCountsDown) {
  Sitting sitting;
  sitting.start_level(long_calm);
  sitting.wait(0.5);
  sitting.frame(pressing(Action::pause));
  sitting.wait(1);
  const Vec2 resume = sitting.context().feedback.focused_rect.centre();
  const auto tick = sitting.world().tick;
  sitting.frame(landing(resume));
  sitting.frame(lifting(resume));
  sitting.wait(1.5, touching({}));
  EXPECT_EQ(sitting.screen(), "play");
  EXPECT_EQ(sitting.world().tick, tick);
  sitting.wait(0.5, touching({}));
  EXPECT_GT(sitting.world().tick, tick);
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
