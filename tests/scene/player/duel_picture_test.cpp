// The cue, the gauges, the pop-ups and the second player, as pixels.

#include <gtest/gtest.h>

#include <functional>

#include "gfx/pictures.hpp"
#include "scene/effects/effect_site.hpp"
#include "scene/game_view.hpp"
#include "scene/worlds.hpp"
#include "sim/enemies/bombs.hpp"
#include "sim/player/partner.hpp"

namespace pd::test {
namespace {

// The satellite is at (0, 215), flying left.
World duel_world() {
  Level level = peaceful_level();
  level.moon.reset();
  level.satellite = {};
  level.decoy.meter = 4;
  return world_of(level);
}

Screenshot duel_picture(const World& world, const PictureOptions& options = {},
                        const SceneView& view = {}) {
  return picture_of(small_screen(), [&](Canvas& canvas) {
    canvas.set_options(options);
    Scene{}.draw(canvas, world, view);
  });
}

// Where the marks are: brake, cruise and boost.
Rect cue_pixels(int mark) {
  return pixels_round(215.0 * unit_at(pi / 2 + (80 + 40 * mark) / 215.0), 12);
}

// It crosses the orbit where the cruising satellite will be in 1.5 s.
void aim_shot_at_cruise(World& world) {
  const Vec2 meeting = 215.0 * unit_at(to_radians(90 + 1.5 * 46));
  const Vec2 velocity = 300.0 * unit_at(to_radians(70));
  world.turret_shots.push_back({.id = 70,
                                .motion = still_at(meeting - 1.5 * velocity),
                                .velocity = velocity,
                                .radius = 6,
                                .marker = meeting,
                                .marker_ticks = 180});
}

double redness_in(const Screenshot& picture, Rect rect) {
  const Color color =
      picture.at(static_cast<int>(rect.centre().x), static_cast<int>(rect.centre().y));
  return color.r - color.g;
}

TEST(Cue, TellsSafeFromUnsafeByColourAndByShapeInEveryPalette) {
  World world = duel_world();
  aim_shot_at_cruise(world);
  for (const PictureOptions& options :
       {PictureOptions{}, {.colour_blind = true}, {.high_contrast = true}}) {
    const Screenshot picture = duel_picture(world, options);
    EXPECT_GT(redness_in(picture, cue_pixels(1)), 0.25);
    EXPECT_LE(redness_in(picture, cue_pixels(0)), 0);
    EXPECT_GT(light_in(picture, cue_pixels(0)), 1.15 * light_in(picture, cue_pixels(1)));
  }
}

TEST(Cue, ShowsOnlyUnderThreatAndWhenTheLevelAndThePlayerAllow) {
  const auto light_of_brake = [](const World& world, bool wanted) {
    return light_in(duel_picture(world, {.cue = wanted}), cue_pixels(0));
  };
  World world = duel_world();
  const double calm = light_of_brake(world, false);
  EXPECT_EQ(light_of_brake(world, true), calm);
  aim_shot_at_cruise(world);
  EXPECT_GT(light_of_brake(world, true), 2 * calm);
  EXPECT_EQ(light_of_brake(world, false), calm);
  Level strict = *world.level;
  strict.satellite.cue = false;
  world.level = std::make_shared<const Level>(strict);
  EXPECT_EQ(light_of_brake(world, true), calm);
  world.turret_shots[0].open = Throttle::brake;
  EXPECT_GT(light_of_brake(world, false), calm + 3);
}

TEST(Cue, MarksABombOnlyIfTheSatelliteWillFlyIntoIt) {
  const auto mark_on_bomb_at = [](double degrees) {
    World world = duel_world();
    const Vec2 at = 320.0 * unit_at(to_radians(degrees));
    world.bombs.push_back(make_bomb(*world.level, 70, EnemyKind::bomb, at, 70));
    const Rect round_it = pixels_round(at, 44);
    return light_in(duel_picture(world), round_it) -
           light_in(duel_picture(world, {.cue = false}), round_it);
  };
  EXPECT_GT(mark_on_bomb_at(90 + 1.5 * 46), 10);
  EXPECT_EQ(mark_on_bomb_at(0), 0);
}

TEST(Gauges, HullMeterAndHealthReadWhereTheEyesAre) {
  const auto light_lost = [](Rect where, const std::function<void(World&)>& spend) {
    World world = duel_world();
    const double before = light_in(duel_picture(world), where);
    spend(world);
    return before - light_in(duel_picture(world), where);
  };
  const Rect satellite = pixels_round({0, 215}, 60);
  EXPECT_GT(light_lost(satellite, [](World& w) { --w.satellites[0].hull; }), 2);
  EXPECT_GT(light_lost(satellite, [](World& w) { w.satellites[0].decoy_charge = 0; }), 2);
  EXPECT_GT(light_lost(pixels_round({0, -80}, 80), [](World& w) { w.planet.health = 6; }), 5);
}

TEST(Gauges, LeaveTheSatelliteForTheHudUntilTheyChange) {
  World world = duel_world();
  GameView view;
  const Rect under_the_satellite = pixels_round({0, 185}, 16);
  const Rect in_the_hud = pixels_round(layout_to_field({160, 154}), 32);
  const auto after = [&](double seconds) {
    const auto draw = [&](Canvas& canvas) { view.draw(canvas, world, {}); };
    picture_of(small_screen(), draw);
    view.advance(seconds);
    return picture_of(small_screen(), draw);
  };
  const Screenshot fresh = after(0);
  const Screenshot later = after(5);
  EXPECT_GT(light_in(fresh, under_the_satellite), light_in(later, under_the_satellite) + 2);
  --world.satellites[0].hull;
  const Screenshot hurt = after(1);
  EXPECT_GT(light_in(hurt, under_the_satellite), light_in(later, under_the_satellite) + 2);
  EXPECT_LT(light_in(hurt, in_the_hud), light_in(later, in_the_hud) - 2);
}

TEST(TwoPlayers, MarkersMissilesAndWrecksShowWhoseTheyAre) {
  World base = duel_world();
  add_partner(base);
  base.missiles.push_back({.id = 90, .motion = still_at({500, 300}), .fuel_ticks = 900});
  base.turrets[0].marker = Intercept{1, {-215, 0}};
  const auto change_from = [&](const std::function<void(World&)>& change) {
    World world = base;
    change(world);
    return differing_pixels(duel_picture(world), duel_picture(base));
  };
  EXPECT_GT(change_from([](World& w) { w.missiles[0].target = 1; }), 5);
  EXPECT_GT(change_from([](World& w) { w.turrets[0].target = 1; }), 5);
  EXPECT_GT(change_from([](World& w) {
              w.satellites[1].decoy = Decoy{{}, still_at({215, 0}), 99};
            }),
            40);
  base.satellites[1].hull = 0;
  EXPECT_GT(change_from([](World& w) { w.satellites[1].wrecked = true; }), 100);
  base.satellites[1].wrecked = true;
  EXPECT_GT(change_from([](World& w) { w.satellites[1].revive_ticks = 60; }), 40);
}

TEST(TwoPlayers, ACueIsInItsOwnersColourAndTheOtherDoesNotHideIt) {
  for (const PictureOptions& options : {PictureOptions{}, {.colour_blind = true}}) {
    for (const Player owner : {0, 1}) {
      World world = duel_world();
      add_partner(world);
      if (owner == 1) {
        std::swap(world.satellites[0].orbit, world.satellites[1].orbit);
        std::swap(world.satellites[0].motion, world.satellites[1].motion);
      } else {
        world.satellites[1].orbit = world.satellites[0].orbit;
        world.satellites[1].motion = world.satellites[0].motion;
      }
      aim_shot_at_cruise(world);
      const Screenshot picture = duel_picture(world, options);
      const auto pixels_of = [&](Player player) {
        const Color own = player_color(palette_for(options), player);
        const Rect mark = cue_pixels(0);
        int count = 0;
        for (int y = static_cast<int>(mark.y); y < mark.bottom(); ++y) {
          for (int x = static_cast<int>(mark.x); x < mark.right(); ++x) {
            const Color seen = picture.at(x, y);
            count += std::hypot(seen.r - own.r, seen.g - own.g, seen.b - own.b) < 0.08 ? 1 : 0;
          }
        }
        return count;
      };
      EXPECT_GT(pixels_of(owner), 4);
      EXPECT_EQ(pixels_of(owner == 0 ? 1 : 0), 0);
    }
  }
}

TEST(PopUps, AChainAddsUp) {
  Effects effects;
  for (int link = 0; link < 6; ++link) {
    Site{effects, {300.0 + 50 * link, 0}}.tally({.value = link, .points = 100});
  }
  EXPECT_EQ(effects.pop_ups[0].points, 600);
  EXPECT_EQ(effects.pop_ups[0].kills, 6);
}

TEST(PopUps, KeepOutOfAMenu) {
  const auto light_of_words = [](double dim) {
    World world = duel_world();
    const auto picture = [&](std::int64_t points) {
      Scene scene;
      world.events = {{EventType::bomb_destroyed, 1, {500, 200}, 0, points}};
      scene.observe(world);
      scene.advance(0.3);
      return picture_of(small_screen(),
                        [&](Canvas& canvas) { scene.draw(canvas, world, {.dim = dim}); });
    };
    return differing_pixels(picture(8888), picture(0));
  };
  EXPECT_GT(light_of_words(0), 10);
  EXPECT_EQ(light_of_words(0.3), 0);
}

TEST(Hud, NeverHidesABomb) {
  World world = duel_world();
  world.score.points = 888'888;
  const Vec2 on_the_score = layout_to_field({140, 90});
  world.bombs.push_back(make_bomb(*world.level, 70, EnemyKind::armoured, on_the_score, 70));
  const Screenshot with_hud =
      picture_of(small_screen(), [&](Canvas& canvas) { GameView{}.draw(canvas, world, {}); });
  const Rect core = pixels_round(on_the_score, 8);
  EXPECT_EQ(light_in(with_hud, core), light_in(duel_picture(world), core));
}

}  // namespace
}  // namespace pd::test
