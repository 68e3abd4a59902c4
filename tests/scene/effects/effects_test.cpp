#include "scene/effects/effects.hpp"

#include <gtest/gtest.h>

#include <cmath>
#include <utility>

#include "gfx/pictures.hpp"
#include "scene/effects/effect_site.hpp"
#include "scene/effects/pop_ups.hpp"
#include "scene/effects/space_grid.hpp"
#include "scene/worlds.hpp"
#include "sim/abilities/reactions.hpp"

namespace pd::test {
namespace {

// Counts the times that the window's top edge lights up in two real seconds of constant hits.
int flashes_in_two_seconds(const PictureOptions& options, double speed) {
  World world = world_of(peaceful_level());
  Scene scene;
  int flashes = 0;
  double before = light_in(show(scene, world, options), {0, 0, 480, 3});
  for (int frame = 0; frame < 40; ++frame) {
    scene.reset();
    const Event hit{frame % 2 == 0 ? EventType::planet_hit : EventType::satellite_hit};
    announce(scene, world, hit);
    const double light = light_in(show(scene, world, options), {0, 0, 480, 3});
    if (light > before + 10) ++flashes;
    before = light;
    scene.advance(0.05, speed);
  }
  return flashes;
}

TEST(Scene, TheScreenNeverFlashesMoreThanThreeTimesASecond) {
  for (const double speed : {1.0, 8.0}) {
    const int flashes = flashes_in_two_seconds({}, speed);
    EXPECT_GE(flashes, 3);
    EXPECT_LE(flashes, 6);
  }
  EXPECT_EQ(flashes_in_two_seconds({.flashes = 0}, 1), 0);
}

TEST(Effects, AGunKeepsItsRecoilWhenAnotherIsLost) {
  Level level = peaceful_level();
  level.turrets.assign(3, {});
  World world = world_of(level);
  Effects effects;
  respond(effects, world, {.type = EventType::turret_fired, .value = 1});
  world.turrets.erase(world.turrets.begin());
  EXPECT_EQ(effects.echo(effects.firings.of(world.turrets[0].id), 1), 1);
  EXPECT_EQ(effects.echo(effects.firings.of(world.turrets[1].id), 1), 0);
}

Event great_kill(Vec2 at) {
  return {EventType::enemy_destroyed, 1, at, 0, 900, EnemyKind::hulk, 0, Cause::enemy_fire};
}

double luminance_of(Color color) {
  return 0.2126 * std::pow(color.r, 2.2) + 0.7152 * std::pow(color.g, 2.2) +
         0.0722 * std::pow(color.b, 2.2);
}

// WCAG's flash is a change of a tenth in luminance, over a quarter of a ninth of the screen.
bool brightens_much(const Screenshot& before, const Screenshot& after) {
  int brighter = 0;
  for (int y = 0; y < after.height; ++y) {
    for (int x = 0; x < after.width; ++x) {
      if (luminance_of(after.at(x, y)) > luminance_of(before.at(x, y)) + 0.1) ++brighter;
    }
  }
  return brighter > after.width * after.height / 36;
}

// Counts them over two real seconds, in which great kills come in salvoes at each side in turn.
int flashes_of_salvoes(const PictureOptions& options, int frames_apart, double speed) {
  Offscreen screen(160, 90, fonts_dir());
  screen.canvas().set_options(options);
  World world = world_of(peaceful_level());
  Scene scene;
  const auto picture = [&] { return picture_of(screen, [&](Canvas& c) { scene.draw(c, world); }); };
  Screenshot before = picture();
  int flashes = 0;
  bool rising = false;
  for (int frame = 0; frame < 40; ++frame) {
    for (int i = 0; i < 3 && frame % frames_apart == 0; ++i) {
      const Vec2 at{frame / frames_apart % 2 == 0 ? 420 : -420, 280 * (i - 1)};
      announce(scene, world, great_kill(at));
      announce(scene, world, {EventType::shell_burst, 1, at, 30});
    }
    scene.advance(0.05, speed);
    const Screenshot after = picture();
    if (!std::exchange(rising, brightens_much(before, after)) && rising) ++flashes;
    before = after;
  }
  return flashes;
}

// A hit in every tick, so that each fusion fires as often as it can.
TEST(Scene, TheBrightestFusionsTogetherKeepToTheSameLimit) {
  Offscreen screen(160, 90, fonts_dir());
  screen.canvas().set_options({.shake = 0});
  Level level = peaceful_level();
  level.bomb.armoured_hits = 99;
  World world =
      world_of(fitted(level, {"arclight", "tempest", "comet", "sunburst", "bramble", "mirror:3"}));
  world.abilities.powered_until = to_ticks(5);
  for (int i = 0; i < 8; ++i) add_bomb(world, EnemyKind::armoured, unit_at(0.8 * i) * 500.0);
  Scene scene;
  const auto picture = [&] { return picture_of(screen, [&](Canvas& c) { scene.draw(c, world); }); };
  Screenshot before = picture();
  int flashes = 0;
  bool rising = false;
  for (int tick = 1; tick <= to_ticks(2); ++tick) {
    for (const Trigger what : {Trigger::hit, Trigger::chain, Trigger::burst})
      trigger(world, what, unit_at(tick) * 400.0, 0);
    step(world, {});
    scene.observe(world);
    scene.advance(tick_seconds);
    if (tick % 6 != 0) continue;
    const Screenshot after = picture();
    if (!std::exchange(rising, brightens_much(before, after)) && rising) ++flashes;
    before = after;
  }
  EXPECT_GE(flashes, 1);
  EXPECT_LE(flashes, 6);
}

TEST(Scene, ExplosionsAndTheirLightKeepToTheSameLimit) {
  EXPECT_GE(flashes_of_salvoes({.shake = 0}, 12, 1), 3) << "slow ones all show";
  EXPECT_LE(flashes_of_salvoes({.shake = 0}, 4, 1), 6);
  EXPECT_LE(flashes_of_salvoes({.shake = 0}, 5, 1), 6);
  EXPECT_LE(flashes_of_salvoes({.shake = 0}, 4, 4), 6);
}

// Just after a great kill, or after none, in pixels that its fire does not reach.
double light_after_great_kill(bool kill, const PictureOptions& options, Rect pixels) {
  World world = world_of(peaceful_level());
  Scene scene;
  if (kill) announce(scene, world, great_kill({420, -200}));
  scene.advance(0.12);
  return light_in(show(scene, world, options), pixels);
}

TEST(Scene, AGreatKillLightsThePlanetAndDarkensTheSkyUnlessFlashesAreOff) {
  const auto change = [](double flashes, Rect pixels) {
    const PictureOptions options{.shake = 0, .flashes = flashes};
    return light_after_great_kill(true, options, pixels) /
           light_after_great_kill(false, options, pixels);
  };
  const Rect near_side = pixels_round({62, -30}, 16);
  const Rect far_sky{0, 0, 60, 60};
  EXPECT_GT(change(1, near_side), 1.3);
  EXPECT_LT(change(1, far_sky), 0.85);
  EXPECT_EQ(change(0, near_side), 1);
  EXPECT_EQ(change(0, far_sky), 1);
}

Screenshot grid_picture(const Effects& effects, const PictureOptions& options) {
  const World world = world_of(peaceful_level());
  return picture_of(small_screen(), [&](Canvas& canvas) {
    canvas.set_options(options);
    const auto field = canvas.in_field();
    draw_space_grid({canvas, world, effects, 1});
  });
}

TEST(SpaceGrid, ShowsRoundTheBodiesAndRipplesAsTheOptionsAllow) {
  Effects effects;
  const Screenshot still = grid_picture(effects, {});
  EXPECT_GT(light_in(still, pixels_round({0, 0}, 300)), 20);
  EXPECT_EQ(light_in(still, pixels_round({-850, 450}, 80)), 0);
  EXPECT_EQ(light_in(grid_picture(effects, {.quality = EffectQuality::low})), 0);

  Site{effects, {300, 0}}.shock(900, white);
  let_time_pass(effects, 0.3, 1);
  EXPECT_GT(light_in(grid_picture(effects, {.shake = 0})), 1.5 * light_in(still));
  EXPECT_NE(grid_picture(effects, {.flashes = 0}).rgb, still.rgb);
  EXPECT_EQ(grid_picture(effects, {.shake = 0, .flashes = 0}).rgb, still.rgb);
}

TEST(Spotlight, LeansOnlyWithShakeAndNeverComesTwiceInASecond) {
  Spotlight spotlight;
  spotlight.begin({500, 0}, 1);
  spotlight.advance(0.35);
  EXPECT_LT(spotlight.kick({}).x, -5);
  EXPECT_EQ(spotlight.kick({.shake = 0}), Vec2(0, 0));
  EXPECT_LT(spotlight.pace(), 0.5);
  spotlight.advance(0.6);
  spotlight.begin({500, 0}, 1);
  spotlight.advance(0.3);
  EXPECT_EQ(spotlight.sky_brightness({}), 1);
}

TEST(Wreckage, OfAHulkDriftsForAWhileAndThenGoes) {
  const World world = world_of(peaceful_level());
  Effects effects;
  respond(effects, world, great_kill({400, 0}));
  const auto after = [&](int seconds) {
    for (int i = 0; i < 10 * seconds; ++i) let_time_pass(effects, 0.1, 1);
    return picture_of(small_screen(), [&](Canvas& canvas) {
      const auto field = canvas.in_field();
      effects.wreckage.draw(canvas, {});
    });
  };
  const Screenshot cooled = after(5);
  const Screenshot drifted = after(4);
  EXPECT_GT(light_in(drifted), 20);
  EXPECT_GT(differing_pixels(cooled, drifted), 100);
  EXPECT_EQ(light_in(after(7)), 0);
}

TEST(Scene, AChainGrowsWithItsLength) {
  const auto light_of_link = [](std::int32_t links) {
    World world = world_of(peaceful_level());
    Scene scene;
    announce(scene, world, {EventType::bomb_destroyed, 1, {600, 200}, links});
    scene.advance(0.1);
    return differing_pixels(show(scene, world, {.shake = 0}), show(world));
  };
  EXPECT_GT(light_of_link(20), 1.5 * light_of_link(0));
}

TEST(Scene, ShakeCanBeTurnedOff) {
  World world = world_of(peaceful_level());
  const Rect turret_edge{40, 170, 12, 24};
  const auto light_after_hit = [&](double shake, bool hit) {
    Scene scene;
    if (hit) announce(scene, world, {EventType::planet_hit, 1, {110, 0}});
    scene.advance(0.02);
    return light_in(show(scene, world, {.shake = shake, .flashes = 0}), turret_edge);
  };
  EXPECT_EQ(light_after_hit(0, true), light_after_hit(0, false));
  EXPECT_NE(light_after_hit(1, true), light_after_hit(1, false));
}

// What the pop-ups say after a kill with each of these numbers of links before it.
std::string words_after_kills(std::initializer_list<int> links) {
  const World world = world_of(peaceful_level());
  Effects effects;
  for (const int before : links)
    respond(effects, world, {EventType::bomb_destroyed, 1, {500, 0}, before, 100});
  std::string words;
  for (const PopUp& pop_up : effects.pop_ups) words += words_of(pop_up).view();
  return words;
}

TEST(PopUps, AChainIsAsLongAsItsKills) {
  EXPECT_EQ(words_after_kills({0}), "+100");
  EXPECT_EQ(words_after_kills({0, 0}), "+200");
  EXPECT_EQ(words_after_kills({0, 1, 2}), "CHAIN 3  +300");
  EXPECT_EQ(words_after_kills({1}), "+100") << "a module's burst is a link, but no kill";
  EXPECT_EQ(words_after_kills({1, 2}), "CHAIN 2  +200");
}

}  // namespace
}  // namespace pd::test
