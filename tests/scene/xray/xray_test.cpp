#include "scene/xray/xray.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "gfx/screenshot.hpp"
#include "scene/effects/effects.hpp"
#include "sim/arena.hpp"
#include "support/paths.hpp"
#include "support/random_level.hpp"
#include "support/rounds.hpp"

namespace pd {
namespace {

// The overlay alone, on black.
class Xray : public testing::Test {
 protected:
  void draw(const World& world) {
    Canvas& canvas = screen_.begin_frame();
    {
      const auto scope = canvas.in_field();
      draw_xray({canvas, world, Effects{}, 1});
    }
    picture_ = screen_.end_frame();
  }

  // The brightest pixel next to a point of the field.
  Color seen_at(Vec2 point) {
    const Vec2 pixel = screen_.canvas().viewport().layout_to_pixel(field_to_layout(point));
    Color brightest = black;
    for (const int dy : {-1, 0, 1}) {
      for (const int dx : {-1, 0, 1}) {
        const Color color = picture_.at(int(pixel.x) + dx, int(pixel.y) + dy);
        if (light_of(color) > light_of(brightest)) brightest = color;
      }
    }
    return brightest;
  }

  bool is_lit(Vec2 point) { return light_of(seen_at(point)) > 0.2; }

  static double light_of(Color color) { return color.r + color.g + color.b; }

  Offscreen screen_{960, 540, test::binary_dir() / "share/planetary-defense/fonts"};
  Screenshot picture_;
};

TEST_F(Xray, ShowsThePathTheMeetingAndTheStraightLineLead) {
  Level level = test::quiet_level();
  level.satellite = {};
  level.turrets.emplace_back();
  test::Arena arena(level);
  arena.tick();
  draw(arena.world);
  const Sighting& sighting = arena.world.turrets[0].sighting;
  EXPECT_GT(light_of(seen_at(sighting.meeting.value().point)), 2);
  EXPECT_GT(light_of(seen_at(sighting.line_lead.value().point)), 1.5);
  EXPECT_TRUE(is_lit(215.0 * unit_at(to_radians(115))));
  EXPECT_FALSE(is_lit(215.0 * unit_at(to_radians(60))));  // behind the satellite
}

TEST_F(Xray, ShowsBothTangentsAndBothTurnCircles) {
  test::Arena arena;
  ASSERT_TRUE(launch_missile(arena.world, next_id(arena.world), {20, -540}));
  arena.play(0.3);
  draw(arena.world);
  const Seeker& seeker = arena.world.missiles[0].seeker;
  const Tangents tangents = seeker.steering.tangents.value();
  for (const Side side : {Side::left, Side::right}) {
    EXPECT_GT(light_of(seen_at(tangents.from + tangents.on(side) * tangents.length)), 1.5);
    const Vec2 centre = turn_centre(seeker.airframe, seeker.pose, side);
    EXPECT_TRUE(is_lit(centre + seeker.pose.heading * seeker.airframe.turn_radius));
  }
}

TEST_F(Xray, RingsAMissileInGreenOnlyWhenTheGuardHasJustActed) {
  test::Arena arena;
  ASSERT_TRUE(launch_missile(arena.world, next_id(arena.world), {-700, 215}));
  arena.tick();
  Missile& missile = arena.world.missiles[0];
  const Vec2 on_ring = missile.motion.to + 26.0 * unit_at(to_radians(45));
  draw(arena.world);
  EXPECT_FALSE(is_lit(on_ring));
  missile.ticks_since_override = 0;
  draw(arena.world);
  EXPECT_GT(seen_at(on_ring).g, seen_at(on_ring).r + 0.2);
}

TEST_F(Xray, DrawsAnyLegalLevel) {
  Random random{1};
  for (int i = 0; i < test::rounds(25); ++i) {
    Level level = test::random_level(random);
    level.waves = test::quiet_level().waves;
    level.satellite.hull = 9999;
    test::Arena arena(level);
    launch_missile(arena.world, next_id(arena.world), {960, 0});
    arena.play(random.between(0, 1));
    draw(arena.world);
    EXPECT_GT(*std::max_element(picture_.rgb.begin(), picture_.rgb.end()), 30) << i;
  }
}

TEST(XrayCaption, FollowsTheEnemiesOfTheWave) {
  Level level = test::quiet_level();
  std::set<std::string> captions;
  const auto add = [&] { captions.insert(xray_caption(test::Arena(level).world)); };
  add();
  level.turrets.emplace_back();
  add();
  level.waves[0].aim = WaveAim::line;
  add();
  level.waves[0].missiles = 1;
  add();
  level.waves[0].guidance = WaveGuidance::lead;
  add();
  World with_boss = test::Arena(level).world;
  with_boss.boss.emplace();
  captions.insert(xray_caption(with_boss));
  EXPECT_EQ(captions.size(), 6U);
}

}  // namespace
}  // namespace pd
