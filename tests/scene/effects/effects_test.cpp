#include "scene/effects/effects.hpp"

#include <gtest/gtest.h>

#include "gfx/pictures.hpp"
#include "scene/effects/pop_ups.hpp"
#include "scene/worlds.hpp"

namespace pd::test {
namespace {

// Counts the times that the window's top edge lights up in two real seconds of constant hits, or of
// great steered kills.
int flashes_in_two_seconds(const PictureOptions& options, double speed, bool steered = false) {
  World world = world_of(peaceful_level());
  Scene scene;
  int flashes = 0;
  double before = light_in(show(scene, world, options), {0, 0, 480, 3});
  for (int frame = 0; frame < 40; ++frame) {
    scene.reset();
    const Event hit{frame % 2 == 0 ? EventType::planet_hit : EventType::satellite_hit};
    const Event great_kill{EventType::enemy_destroyed, 1, {0, -300}, 0, 900, EnemyKind::hulk, 0,
                           Cause::enemy_fire};
    announce(scene, world, steered ? great_kill : hit);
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

TEST(Scene, SteeredKillsKeepToTheSameLimit) {
  const int flashes = flashes_in_two_seconds({}, 1, true);
  EXPECT_GE(flashes, 3);
  EXPECT_LE(flashes, 6);
  EXPECT_EQ(flashes_in_two_seconds({.shake = 0, .flashes = 0}, 1, true), 0);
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
