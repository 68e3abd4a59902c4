#include "scene/scene.hpp"

#include <gtest/gtest.h>

#include <set>

#include "gfx/pictures.hpp"
#include "gfx/texture_cache.hpp"
#include "scene/hud/hud.hpp"
#include "scene/worlds.hpp"
#include "support/random_level.hpp"
#include "support/rounds.hpp"

namespace pd::test {
namespace {

TEST(Scene, EveryEventHasAResponse) {
  World world = world_of(peaceful_level());
  const auto after = [&](std::optional<Event> event) {
    Scene scene;
    world.events.clear();
    if (event) world.events.push_back(*event);
    scene.observe(world);
    scene.advance(0.07);
    return show(scene, world, {.shake = 0});
  };
  const Screenshot calm = after(std::nullopt);
  for (std::size_t index = 0; index < event_type_count; ++index) {
    const auto type = static_cast<EventType>(index);
    const EnemyKind kind = name_of(type).starts_with("boss") ? EnemyKind::carrier : EnemyKind::bomb;
    EXPECT_GT(differing_pixels(after(Event{type, 1, {500, 200}, 0, 0, kind}), calm), 2)
        << name_of(type);
  }
}

TEST(Scene, EveryWarningShowsEvenAtTheLowestSettings) {
  const PictureOptions lowest{.shake = 0, .flashes = 0, .quality = EffectQuality::low};
  World base = world_of(peaceful_level());
  base.missiles.push_back({.id = 90, .motion = still_at({300, 300}), .fuel_ticks = 900});
  const auto change_from = [&](const std::function<void(World&)>& change) {
    World world = base;
    change(world);
    const auto later = [&](const World& shown) {
      Scene scene;
      scene.advance(0.3);
      return show(scene, shown, lowest);
    };
    return differing_pixels(later(world), later(base));
  };
  EXPECT_GT(change_from([](World& w) { w.turrets[0].marker = Intercept{1, {-215, 0}}; }), 30);
  EXPECT_GT(change_from([](World& w) { w.turrets[0].silent_ticks = 99; }), 30);
  EXPECT_GT(change_from([](World& w) { w.missiles[0].closing = true; }), 30);
  EXPECT_GT(change_from([](World& w) { w.satellites[0].gun_out_ticks = 200; }), 30);
  EXPECT_GT(change_from([](World& w) { w.planet.health = 2; }), 100);
  EXPECT_GT(change_from([](World& w) { w.waves.markers.push_back({7, 99, {960, 0}}); }), 30);
}

TEST(Scene, EffectsNeverHideAThreat) {
  World world = world_of(peaceful_level());
  add_bomb(world, EnemyKind::armoured, {600, 200});
  const Rect middle{387, 82, 6, 6};
  Scene scene;
  const Screenshot clear = show(scene, world);
  for (int i = 0; i < 8; ++i) announce(scene, world, {EventType::bomb_destroyed, 50, {600, 200}});
  scene.advance(0.1);
  const Screenshot burning = show(scene, world, {.shake = 0});
  ASSERT_GT(light_in(burning, middle.grown(14)), 2 * light_in(clear, middle.grown(14)));
  EXPECT_NEAR(light_in(burning, middle), light_in(clear, middle), 2);
}

TEST(Scene, ThreatsDifferInOutlineAlone) {
  const auto silhouette = [](auto figure) {
    Screenshot picture = picture_of(small_screen(), [figure](Canvas& canvas) {
      canvas.rectangle(layout_rect, white);
      const auto dark = canvas.with_brightness(0);
      draw_figure(canvas, figure, {960, 540}, 120, 0);
    });
    for (std::uint8_t& channel : picture.rgb) channel = channel < 60 ? 0 : 255;
    return picture;
  };
  std::vector<Screenshot> seen{silhouette(Figure::bolt), silhouette(Figure::satellite),
                               silhouette(Figure::partner), silhouette(Figure::shell)};
  EXPECT_GT(differing_pixels(seen[1], seen[2]), 400);
  for (const EnemyInfo& info : enemy_table()) {
    if (info.description.empty()) continue;
    const Screenshot picture = silhouette(info.kind);
    for (const Screenshot& other : seen)
      EXPECT_GT(differing_pixels(picture, other), 400) << info.name;
    seen.push_back(picture);
  }
}

TEST(Scene, CitiesGoDarkAsThePlanetIsHurt) {
  World world = world_of(peaceful_level());
  const auto night_light = [&](int health) {
    world.planet.health = health;
    Scene scene;
    return light_in(show(scene, world, {}, {.backdrop = true, .zoom = 3}), {270, 135, 40, 40});
  };
  const double whole = night_light(10);
  const double hurt = night_light(5);
  EXPECT_GT(whole, hurt + 1);
  EXPECT_GT(hurt, night_light(1) + 1);
}

TEST(Scene, ScarsShowAfterASeekAndGoWithARewind) {
  const World before = world_of(peaceful_level());
  World after = before;
  after.planet.scars.push_back({{-1, 0}});
  Scene scene;
  EXPECT_GT(differing_pixels(show(scene, after), show(before)), 30);
  EXPECT_EQ(show(scene, before).rgb, show(before).rgb);
}

TEST(Scene, EachLookHasItsOwnSkyAndWorld) {
  Offscreen screen(160, 90, fonts_dir());
  std::set<double> skies;
  std::set<double> worlds;
  for (int kind = 0; kind <= static_cast<int>(WorldKind::gas); ++kind) {
    Level level = peaceful_level();
    level.look.world = static_cast<WorldKind>(kind);
    const Screenshot picture =
        picture_of(screen, [&](Canvas& c) { Scene{}.draw(c, world_of(level)); });
    skies.insert(light_in(picture, {120, 10, 30, 30}));
    worlds.insert(light_in(picture, {76, 42, 5, 5}));
  }
  EXPECT_EQ(skies.size(), 6U);
  EXPECT_EQ(worlds.size(), 6U);
}

TEST(Scene, APreviewKeepsToItsRectangle) {
  Scene scene;
  const Screenshot picture =
      show(scene, world_of(peaceful_level()), {}, {.zoom = 3, .preview = Rect{400, 200, 640, 360}});
  EXPECT_GT(light_in(picture), 500);
  EXPECT_EQ(light_in(picture, {100, 50, 160, 90}), light_in(picture));
}

TEST(Scene, ThePictureComesBackAfterADeviceReset) {
  const World world = world_of(peaceful_level());
  const Screenshot before = show(world);
  small_screen().canvas().recreate_textures();
  EXPECT_EQ(show(world).rgb, before.rgb);
}

TEST(Scene, ACrowdedFrameTakesAtMostTwentyFiveDrawCalls) {
  World world = world_of(peaceful_level());
  Scene scene;
  for (int i = 0; i < 2000; ++i) {
    const Vec2 at = (300 + i / 10.0) * unit_at(i);
    add_bomb(world, static_cast<EnemyKind>(i % 5), at);
    if (i % 9 == 0) announce(scene, world, {EventType::bomb_destroyed, 1, at, 1, 100});
  }
  scene.advance(0.1);
  picture_of(small_screen(), [&](Canvas& canvas) {
    scene.draw(canvas, world, {.xray = true});
    Hud{}.draw(canvas, world);
  });
  EXPECT_LE(small_screen().canvas().draw_calls(), 25);
}

TEST(Scene, AnyLevelThatLoadsCanBeDrawn) {
  Offscreen screen(96, 54, fonts_dir());
  Random random{11};
  for (int round = 0; round < rounds(25); ++round) {
    Level level = random_level(random);
    level.look = {};
    World world = world_of(level);
    Scene scene;
    Hud hud;
    for (int tick = 1; tick <= 600; ++tick) {
      step(world, Input{static_cast<std::uint16_t>(tick * 500),
                        static_cast<Throttle>(tick / 70 % 3), true});
      scene.observe(world);
      hud.observe(world);
      scene.advance(tick_seconds);
      if (tick % 200 != 0) continue;
      const Screenshot picture = picture_of(screen, [&](Canvas& canvas) {
        scene.draw(canvas, world, {.alpha = 0.5, .reticle = Vec2{0, 0}});
        hud.draw(canvas, world);
      });
      ASSERT_GT(light_in(picture), 50) << round;
    }
  }
}

}  // namespace
}  // namespace pd::test
