#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "art/response_colors.hpp"
#include "gfx/pictures.hpp"
#include "scene/enemies/looks.hpp"
#include "scene/worlds.hpp"
#include "sim/abilities/reactions.hpp"
#include "support/heap.hpp"

namespace pd::test {
namespace {

// A moment after everything that a reaction can wait for has happened, among some tough bombs.
World reacting(const std::vector<std::string>& modules) {
  Level level = peaceful_level();
  level.moon.reset();
  level.decoy.meter = 1;
  level.bomb.armoured_hits = 20;
  World world = world_of(fitted(level, modules));
  for (int i = 0; i < 9; ++i) add_bomb(world, EnemyKind::armoured, unit_at(0.7 * i) * 440.0);
  world.turret_shots.push_back({.motion = still_at({-300, -100}), .velocity = {1, 0}, .radius = 6});
  world.abilities.powered_until = to_ticks(5);
  step(world, Input{.throttle = Throttle::brake, .decoy = true});
  for (int what = 0; what <= static_cast<int>(Trigger::moonlet); ++what)
    trigger(world, static_cast<Trigger>(what), {330, 120}, 0);
  for (int tick = 0; tick < 22; ++tick)
    step(world, Input{.aim = 16384, .throttle = Throttle::boost, .fire = tick == 8});
  return world;
}

// Its zones, shots and bursts alone: with no bombs to differ, and no grid to take its colour.
Screenshot still_of(World world) {
  world.bombs.clear();
  return show(world, {.quality = EffectQuality::low});
}

TEST(BuildLooks, EachFusionDiffersFromItsPartsFromItsPlainFormAndFromTheOthers) {
  std::vector<Screenshot> seen;
  for (const Module& fusion : shipped_rules().modules) {
    if (!fusion.is_fusion()) continue;
    SCOPED_TRACE(fusion.id);
    World world = reacting({fusion.id});
    const Screenshot picture = still_of(world);
    const World parts = reacting({fusion.parts[0] + ":3", fusion.parts[1] + ":3"});
    EXPECT_GT(differing_pixels(picture, still_of(parts)), 300);
    for (const Screenshot& other : seen) EXPECT_GT(differing_pixels(picture, other), 300);
    seen.push_back(picture);

    Level plain = *world.level;
    for (ReactionRules& reaction : plain.reactions) reaction.grand = false;
    for (Zone& zone : world.abilities.zones) zone.grand = false;
    world.level = std::make_shared<const Level>(plain);
    EXPECT_GT(differing_pixels(picture, still_of(world)), 150);
  }
  EXPECT_EQ(seen.size(), 12U);
}

TEST(BuildLooks, EachModulesSecondLevelShows) {
  const auto picture = [](const std::string& name) {
    World world = reacting({name});
    world.bombs.clear();
    Scene scene;
    return show(scene, world, {.quality = EffectQuality::low}, {.offset = {0, -250}, .zoom = 2});
  };
  for (const Module& module : shipped_rules().modules) {
    if (module.is_fusion()) continue;
    EXPECT_GT(differing_pixels(picture(module.id), picture(module.id + ":2")), 5) << module.id;
  }
}

TEST(BuildLooks, AFusionColoursAPlainKillButNotASteeredOne) {
  const auto warmth = [](Cause cause) {
    World world = world_of(fitted(peaceful_level(), {"wildfire"}));
    Scene scene;
    announce(scene, world,
             {.type = EventType::bomb_destroyed, .position = {500, -200}, .cause = cause});
    scene.advance(0.15);
    const Screenshot picture = show(scene, world, {.high_contrast = true, .shake = 0});
    const Rect round = pixels_round({500, -200}, 80);
    double sum = 0;
    for (int y = static_cast<int>(round.y); y < round.bottom(); ++y) {
      for (int x = static_cast<int>(round.x); x < round.right(); ++x)
        sum += picture.at(x, y).r - picture.at(x, y).b;
    }
    return sum;
  };
  EXPECT_LT(warmth(Cause::gun), -20);
  EXPECT_GT(warmth(Cause::enemy_fire), 20);
}

TEST(BuildLooks, NoFusionHasAnEnemysColourInEitherPalette) {
  for (const bool colour_blind : {false, true}) {
    const Palette palette = palette_for({.colour_blind = colour_blind});
    for (int does = 0; does <= static_cast<int>(Response::decoy); ++does) {
      const Color own = response_color(palette, static_cast<Response>(does));
      EXPECT_LT(own.r, own.b) << does;
      for (const EnemyInfo& info : enemy_table()) {
        const Color foe = look_of(info.kind).color(palette);
        EXPECT_GT(std::hypot(own.r - foe.r, own.g - foe.g, own.b - foe.b), 0.25)
            << does << " and " << info.name;
      }
    }
  }
}

TEST(BuildLooks, ChilledAndTamedBombsAreEachMarked) {
  World world = world_of(peaceful_level());
  add_bomb(world, EnemyKind::bomb, {600, -200});
  const Screenshot wild = show(world);
  world.bombs[0].tamed = true;
  const Screenshot tamed = show(world);
  world.bombs[0].chilled = true;
  EXPECT_GT(differing_pixels(tamed, wild), 30);
  EXPECT_GT(differing_pixels(show(world), wild), 30);
  EXPECT_GT(differing_pixels(show(world), tamed), 30);
}

TEST(BuildLooks, AFieldFullOfZonesAllocatesNothingAndThinsWithTheQuality) {
  World world = world_of(fitted(peaceful_level(), {"bramble", "sunburst", "halo"}));
  for (Id id = 0; id < max_zones; ++id) {
    world.abilities.zones.push_back(grand_zone(id, unit_at(id) * (250.0 + 2 * id)));
  }
  Scene scene;
  const Screenshot high = show(scene, world);
  picture_of(small_screen(), [&](Canvas& canvas) {
    const std::int64_t before = allocations_by_this_thread();
    scene.draw(canvas, world);
    EXPECT_EQ(allocations_by_this_thread(), before);
  });
  EXPECT_GT(light_in(show(scene, world, {.quality = EffectQuality::medium})),
            light_in(show(scene, world, {.quality = EffectQuality::low})) + 100);
  EXPECT_GT(light_in(high), light_in(show(scene, world, {.flashes = 0})) + 100);
}

}  // namespace
}  // namespace pd::test
