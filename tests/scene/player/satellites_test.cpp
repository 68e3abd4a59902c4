#include "scene/player/satellites.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "gfx/pictures.hpp"
#include "scene/arena/track.hpp"
#include "scene/player/cue.hpp"
#include "scene/player/sights.hpp"
#include "scene/worlds.hpp"

namespace pd::test {
namespace {

World flying(std::string_view satellite) {
  Level level = peaceful_level();
  level.moon.reset();
  level.turrets.clear();
  return world_of(fitted(level, {}, satellite));
}

// One part of the scene, alone on black.
Screenshot part_of_scene(const World& world, const std::function<void(const Frame&)>& draw) {
  const Effects effects;
  return picture_of(small_screen(), [&](Canvas& canvas) {
    const auto field = canvas.in_field();
    draw({canvas, world, effects, 1});
  });
}

Screenshot figure_of(const SatelliteLook& look, Color ground = black) {
  return picture_of(small_screen(), [&](Canvas& canvas) {
    canvas.rectangle(layout_rect, ground);
    draw_satellite_figure(canvas, look, {960, 540}, 100, {1, 0}, {1, 0});
  });
}

TEST(Satellites, EachShapeIsItsOwnAndGrowsOnlyByLight) {
  std::vector<Screenshot> seen;
  for (int index = 0; index <= static_cast<int>(SatelliteShape::cricket); ++index) {
    const auto shape = static_cast<SatelliteShape>(index);
    for (const Player player : {Player{0}, Player{1}}) {
      const Screenshot bare = figure_of({shape, player});
      for (const Screenshot& other : seen) EXPECT_GT(differing_pixels(bare, other), 300) << index;
      seen.push_back(bare);
    }
    EXPECT_GT(light_in(figure_of({shape, 0, 6})), light_in(figure_of({shape, 0, 1})) + 50);
    EXPECT_GT(light_in(figure_of({shape, 0, 30})), light_in(figure_of({shape, 0, 6})) + 50);
    EXPECT_EQ(differing_pixels(figure_of({shape, 0, 30}, white), figure_of({shape}, white)), 0);
  }
}

TEST(Satellites, InReverseThePendulumBurnsAheadAndItsCueStaysPut) {
  World world = flying("pendulum");
  for (int tick = 0; tick < 60; ++tick) step(world, Input{.throttle = Throttle::brake});
  const Satellite& satellite = world.satellites[0];
  ASSERT_LT(satellite.orbit.rate, 0);
  const Vec2 at = satellite.motion.to;
  const Vec2 going = direction_of(at - satellite.motion.from);
  const Screenshot picture = part_of_scene(world, [&](const Frame& frame) {
    draw_satellite(frame, satellite, left_of(going));
    const auto along = [&](Throttle throttle) {
      return glm::dot(cue_mark_position(frame, satellite, throttle) - at, going);
    };
    EXPECT_GT(along(Throttle::brake), 50);
    EXPECT_LT(along(Throttle::cruise), -50);
    EXPECT_LT(along(Throttle::boost), along(Throttle::cruise));
  });
  EXPECT_GT(light_in(picture, pixels_round(at - going * 48.0, 10)),
            light_in(picture, pixels_round(at + going * 48.0, 10)) + 3);
}

TEST(Satellites, TheCricketHasTwoTracksAndAHopMovesNeither) {
  World world = flying("cricket");
  const Screenshot before = part_of_scene(world, draw_orbits);
  EXPECT_GT(differing_pixels(before, part_of_scene(flying("sentinel"), draw_orbits)), 50);
  const double radius = world.satellites[0].orbit.radius;
  step(world, Input{.decoy = true});
  ASSERT_NE(world.satellites[0].orbit.radius, radius);
  EXPECT_EQ(part_of_scene(world, draw_orbits).rgb, before.rgb);
}

TEST(Satellites, TheMatadorShowsWhereItsThrowWouldLandAndNoLeadMarker) {
  for (const bool throws : {true, false}) {
    World world = flying(throws ? "matador" : "sentinel");
    add_bomb(world, EnemyKind::bomb, {600, 230});
    const Screenshot sights = part_of_scene(world, [&](const Frame& frame) {
      draw_aim_line(frame, world.satellites[0], {1, 0});
    });
    EXPECT_EQ(light_in(sights, pixels_round({600, 230}, 100)) > 10, throws);
    Scene scene;
    EXPECT_EQ(show(scene, world, {}, {.lead = Vec2{500, 0}}).rgb == show(world).rgb, throws);
  }
}

TEST(Satellites, TheJavelinsShotLeavesATraceAfterItHasGone) {
  for (const bool rail : {true, false}) {
    World world = flying(rail ? "javelin" : "sentinel");
    Scene scene;
    for (int tick = 0; tick < 36; ++tick) {
      step(world, Input{.fire = tick == 0});
      scene.observe(world);
      scene.advance(tick_seconds);
    }
    const Rect far = pixels_round({700, 215}, 100);
    EXPECT_EQ(light_in(show(scene, world), far) > light_in(show(world), far) + 10, rail);
  }
}

}  // namespace
}  // namespace pd::test
