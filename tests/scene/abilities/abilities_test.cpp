#include <gtest/gtest.h>

#include "gfx/pictures.hpp"
#include "scene/scene.hpp"
#include "scene/worlds.hpp"
#include "sim/combat/blasts.hpp"
#include "sim/enemies/bombs.hpp"
#include "sim/rules/module.hpp"

namespace pd::test {
namespace {

// Close up, with a ghost, a shot, a blast and an enemy's shot in sight, after a brake and a boost.
Screenshot picture_with(const std::vector<KeyChange>& changes) {
  Level level = peaceful_level();
  level.decoy.meter = 1;
  apply_module(level, {.changes = changes});
  World world = world_of(level);
  step(world, Input{.throttle = Throttle::brake, .decoy = true});
  for (int tick = 0; tick < 40; ++tick) step(world, Input{.throttle = Throttle::boost});
  world.bombs.push_back(make_bomb(level, next_id(world), EnemyKind::bomb, {250, 230}, 1));
  world.turret_shots.push_back({.motion = still_at({200, 0}), .velocity = {1, 0}, .radius = 6});
  set_off_blast(world, {-200, -100}, {});
  for (int tick = 0; tick < 15; ++tick) step(world, Input{.fire = true});
  Scene scene;
  return picture_of(small_screen(),
                    [&](Canvas& canvas) { scene.draw(canvas, world, {.zoom = 2}); });
}

TEST(AbilityLooks, EachKeyShowsInThePicture) {
  const Screenshot plain = picture_with({});
  const std::vector<std::pair<std::string, std::vector<std::string>>> tables{
      {"gun",
       {"pierce", "splinters", "fuse_distance", "ricochets", "curve_degrees", "charge_seconds"}},
      {"engine", {"wake_seconds", "mines", "ram", "arcs", "shock_radius"}},
      {"tricks", {"reflect_hits", "jam_seconds", "bait_reach", "drone_hits"}},
      {"ground", {"gun_hits", "mend_links", "salvage_links", "thorns_radius", "moonlet_seconds"}},
      {"decoy", {"blast_radius", "rounds"}},
      {"bomb", {"blast_pull"}}};
  for (const auto& [table, keys] : tables) {
    for (const std::string& key : keys) {
      const double value = key == "charge_seconds" ? 0.2 : 40;
      EXPECT_GT(differing_pixels(picture_with({{table, key, Operation::set, value}}), plain), 3)
          << key;
    }
  }
}

}  // namespace
}  // namespace pd::test
