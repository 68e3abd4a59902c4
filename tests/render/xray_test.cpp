#include "render/xray.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "render/pictures.hpp"
#include "render/screenshot.hpp"
#include "sim/world.hpp"
#include "support/paths.hpp"
#include "support/random_level.hpp"

namespace pd {
namespace {

// No enemies, and the satellite all but still at (0, 215).
Level bare_level() {
  Level level;
  level.satellite.degrees_per_second = 1;
  level.waves.push_back({.seconds = 3600, .bombs = 0});
  return level;
}

void let_pass(World& world, double seconds) {
  for (int left = to_ticks(seconds); left > 0; --left) step(world, {});
}

// The overlay alone, on black.
class Xray : public testing::Test {
 protected:
  void draw(const World& world) {
    Canvas& canvas = screen_.begin_frame();
    {
      const auto scope = canvas.in_field();
      draw_xray(canvas, world, 1);
    }
    picture_ = screen_.end_frame();
  }

  // The brightest pixel next to a point of the field.
  Color seen_at(Vec2 point) {
    const Vec2 pixel = screen_.canvas().viewport().field_to_pixel(point);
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
  Level level = bare_level();
  level.satellite = {};
  level.turrets.emplace_back();
  World world = test::world_of(level);
  step(world, {});
  draw(world);
  const Sighting& sighting = world.turrets[0].sighting;
  EXPECT_GT(light_of(seen_at(sighting.meeting.value().point)), 2);
  EXPECT_GT(light_of(seen_at(sighting.line_lead.value().point)), 1.5);
  EXPECT_TRUE(is_lit(215.0 * unit_at(to_radians(115))));
  EXPECT_FALSE(is_lit(215.0 * unit_at(to_radians(60))));  // behind the satellite
}

TEST_F(Xray, ShowsBothTangentsAndBothTurnCircles) {
  World world = test::world_of(bare_level());
  ASSERT_TRUE(launch_missile(world, next_id(world), {20, -540}));
  let_pass(world, 0.3);
  draw(world);
  const Seeker& seeker = world.missiles[0].seeker;
  const Tangents tangents = seeker.steering.tangents.value();
  for (const Side side : {Side::left, Side::right}) {
    EXPECT_GT(light_of(seen_at(tangents.from + tangents.on(side) * tangents.length)), 1.5);
    const Vec2 centre = turn_centre(seeker.airframe, seeker.pose, side);
    EXPECT_TRUE(is_lit(centre + seeker.pose.heading * seeker.airframe.turn_radius));
  }
}

TEST_F(Xray, RingsAMissileInGreenOnlyWhenTheGuardHasJustActed) {
  World world = test::world_of(bare_level());
  ASSERT_TRUE(launch_missile(world, next_id(world), {-700, 215}));
  step(world, {});
  Missile& missile = world.missiles[0];
  const Vec2 on_ring = missile.motion.to + 26.0 * unit_at(to_radians(45));
  draw(world);
  EXPECT_FALSE(is_lit(on_ring));
  missile.ticks_since_override = 0;
  draw(world);
  EXPECT_GT(seen_at(on_ring).g, seen_at(on_ring).r + 0.2);
}

TEST_F(Xray, DrawsAnyLegalLevel) {
  Random random{1};
  for (int i = 0; i < 25; ++i) {
    Level level = test::random_level(random);
    level.waves = bare_level().waves;
    level.satellite.hull = 9999;
    World world = test::world_of(level);
    launch_missile(world, next_id(world), {960, 0});
    let_pass(world, random.between(0, 1));
    draw(world);
    EXPECT_GT(*std::max_element(picture_.rgb.begin(), picture_.rgb.end()), 30) << i;
  }
}

TEST(XrayCaption, FollowsTheEnemiesOfTheWave) {
  Level level = bare_level();
  std::set<std::string_view> captions;
  const auto add = [&] { captions.insert(xray_caption(test::world_of(level))); };
  add();
  level.turrets.emplace_back();
  add();
  level.waves[0].aim = WaveAim::line;
  add();
  level.waves[0].missiles = 1;
  add();
  level.waves[0].guidance = WaveGuidance::lead;
  add();
  EXPECT_EQ(captions.size(), 5U);
}

}  // namespace
}  // namespace pd
