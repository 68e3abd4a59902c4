#include <gtest/gtest.h>

#include "gfx/pictures.hpp"
#include "scene/scene.hpp"
#include "scene/worlds.hpp"

namespace pd::test {
namespace {

Screenshot picture_of_arena(const World& world) {
  Scene scene;
  scene.observe(world);
  return show(scene, world, {.shake = 0});
}

// The small screen has a pixel to four units.
double light_at(const Screenshot& picture, Vec2 point) {
  return light_in(picture, {240 + point.x / 4 - 3, 135 - point.y / 4 - 3, 6, 6});
}

TEST(ArenaPicture, TwinsAreDrawnWhereTheyStand) {
  Level level = peaceful_level();
  const Screenshot single = picture_of_arena(world_of(level));
  level.arena = {.track = TrackShape::eight, .twin_distance = 330};
  level.satellite = {.orbit_radius = 520, .start_degrees = 0};
  const Screenshot twins = picture_of_arena(world_of(level));
  const Vec2 sunny_side{-50, 30};
  EXPECT_LT(2 * light_at(twins, sunny_side), light_at(single, sunny_side));
  for (const double x : {-330.0, 330.0})
    EXPECT_GT(light_at(twins, sunny_side + Vec2{x, 0}),
              2 * light_at(single, sunny_side + Vec2{x, 0}));
}

TEST(ArenaPicture, ARockShowsOnlyWhileItIsWhole) {
  Level level = peaceful_level();
  level.belt = {.rocks = 1, .rock_radius = 50, .orbit_radius = 400, .width = 0};
  World world = world_of(level);
  const Screenshot whole = picture_of_arena(world);
  world.bodies.back().whole = false;
  world.bodies.back().ticks = to_ticks(5);
  EXPECT_GT(light_at(whole, {385, 10}), 2 * light_at(picture_of_arena(world), {385, 10}));
}

TEST(ArenaPicture, ARockDoesNotHideTheBanner) {
  Level level = peaceful_level();
  level.belt = {.rocks = 1, .rock_radius = 50, .orbit_radius = 400, .width = 0};
  const World world = world_of(level);
  Scene scene;
  const Screenshot picture = picture_of(small_screen(), [&](Canvas& canvas) {
    scene.draw(canvas, world, {}, [&] { canvas.rectangle({1300, 480, 120, 120}, rgb(0xffffff)); });
  });
  EXPECT_GT(light_at(picture, {400, 0}), 0.95 * 6 * 6);
}

}  // namespace
}  // namespace pd::test
