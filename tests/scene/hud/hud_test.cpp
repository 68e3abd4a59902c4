#include "scene/hud/hud.hpp"

#include <gtest/gtest.h>

#include "gfx/pictures.hpp"
#include "scene/worlds.hpp"
#include "sim/arena.hpp"

namespace pd::test {
namespace {

TEST(Hud, HugeFiguresAndLongNamesKeepOutOfTheMiddle) {
  Level level = peaceful_level();
  level.name = std::string(200, 'W');
  level.satellite.hull = level.planet.health = 9999;
  World world = world_of(level);
  world.score.points = 9'999'999'999;
  const Screenshot picture = picture_of(small_screen(), [&](Canvas& canvas) {
    Hud{}.draw(canvas, world, {.best = world.score.points, .mode = level.name, .banners = false});
  });
  EXPECT_GT(light_in(picture), 300);
  EXPECT_EQ(light_in(picture, {180, 0, 120, 270}), 0);
  EXPECT_EQ(light_in(picture, {0, 45, 480, 180}), 0);
}

TEST(Hud, ABossBarGoesWithTheBanners) {
  Level level = peaceful_level();
  level.waves[0].fortress = 1;
  Arena arena(level);
  ASSERT_TRUE(arena.play_until(EventType::enemy_entered));
  const World& world = arena.world;
  const auto light_at_the_top = [&](bool banners) {
    const auto draw = [&](Canvas& canvas) { Hud{}.draw(canvas, world, {.banners = banners}); };
    return light_in(picture_of(small_screen(), draw), {150, 0, 180, 40});
  };
  EXPECT_GT(light_at_the_top(true), 20);
  EXPECT_EQ(light_at_the_top(false), 0);
}

TEST(Hud, ABannerShowsTheWavesTextAndThenGoes) {
  const auto banner_light = [](const std::string& text, double seconds) {
    Level level = peaceful_level();
    level.waves[0].banner = text;
    World world = world_of(level);
    world.tick = to_ticks(seconds);
    return light_in(picture_of(small_screen(), [&](Canvas& c) { Hud{}.draw(c, world); }),
                    {120, 55, 240, 20});
  };
  EXPECT_GT(banner_light("Hold the line", 1), 20);
  EXPECT_EQ(banner_light("", 1), 0);
  EXPECT_EQ(banner_light("Hold the line", 7), 0);
}

}  // namespace
}  // namespace pd::test
