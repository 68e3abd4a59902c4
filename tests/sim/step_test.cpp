#include <gtest/gtest.h>

#include "sim/arena.hpp"

namespace pd::test {
namespace {

TEST(Step, GivesACopyOfAWorldItsSpareRoomBack) {
  const Arena arena;
  World copy = arena.world;
  step(copy, Input{});
  EXPECT_EQ(copy.bombs.capacity(), arena.world.bombs.capacity());
  EXPECT_EQ(copy.events.capacity(), arena.world.events.capacity());
}

TEST(Step, ACopyOfAWorldPlaysOnAsTheWorldDoes) {
  Level level;
  level.satellite.hull = level.planet.health = 99;
  level.turrets.push_back({.position = {-740, 190}, .ammo = Ammo::shell});
  level.waves.push_back({.bombs = 20, .missiles = 3, .gunships = 1, .hulks = 2, .flocks = 2});
  Arena arena(level);
  arena.play(8);
  Arena copy = arena;
  Arena other = arena;
  arena.play(10, {.fire = true});
  copy.play(10, {.fire = true});
  other.play(10, {.throttle = Throttle::boost, .fire = true});
  EXPECT_EQ(hash_of(copy.world), hash_of(arena.world));
  EXPECT_NE(hash_of(other.world), hash_of(arena.world));
}

}  // namespace
}  // namespace pd::test
