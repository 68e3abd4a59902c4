#include "sim/foresight/catches.hpp"

#include <gtest/gtest.h>

#include "sim/arena.hpp"
#include "sim/enemies/hulk.hpp"

namespace pd::test {
namespace {

Level level_with_a_hulk(bool on_moon) {
  Level level;
  level.satellite.hull = 99;
  if (on_moon) {
    level.moon.emplace();
    level.satellite = {
        .orbits = Centre::moon, .orbit_radius = 90, .degrees_per_second = 90, .hull = 99};
  }
  level.turrets.push_back({.position = {-740, 190}, .ammo = Ammo::shell, .start_seconds = 6});
  level.waves.push_back({.seconds = 30, .rest_seconds = 0, .bombs = 0, .hulks = 1});
  return level;
}

// Plays the countdown out, in a copy, with one throttle and then another.
bool breaks_the_hulk(World world, Throttle first, double held, Throttle next) {
  const std::int64_t reacted = world.tick + to_ticks(chance_reaction_seconds);
  while (world.shells.empty()) {
    const Throttle throttle = world.tick < reacted + to_ticks(held) ? first : next;
    step(world, Input{.throttle = world.tick < reacted ? Throttle::cruise : throttle});
  }
  while (!world.shells.empty()) step(world, Input{.throttle = next});
  return world.score.kills_by[static_cast<std::size_t>(Cause::enemy_fire)] > 0;
}

bool some_plan_breaks_the_hulk(const World& world) {
  for (const Throttle first : all_throttles) {
    for (const Throttle next : all_throttles) {
      for (int fifths = 0; fifths < 11; ++fifths) {
        if (breaks_the_hulk(world, first, 0.2 * fifths, next)) return true;
      }
    }
  }
  return false;
}

TEST(Chances, EachThatAHulkCountsCanReallyBeFlown) {
  int counted = 0;
  for (std::uint64_t seed = 1; seed <= 16; ++seed) {
    Arena arena(level_with_a_hulk(seed % 2 == 0), {.seed = seed});
    ASSERT_TRUE(arena.play_until(EventType::shell_locked));
    arena.tick();
    if (state_of<HulkState>(*pressing_hulk(arena.world)).chances == 0) continue;
    ++counted;
    EXPECT_TRUE(some_plan_breaks_the_hulk(arena.world)) << seed;
  }
  EXPECT_GE(counted, 12);
}

TEST(Chances, ARingThatCannotReachIsNone) {
  Level level = level_with_a_hulk(false);
  level.shell.burst_radius = 20;
  Arena arena(level);
  arena.play(14);
  EXPECT_EQ(state_of<HulkState>(*pressing_hulk(arena.world)).chances, 0);
}

TEST(Catches, ABombThatWillHaveHitTheShieldIsNotLit) {
  Arena arena;
  arena.drop({0, -300}, 100);
  const auto is_lit_in = [&](double seconds) {
    return catch_of(arena.world, {{0, -215}, 100, to_ticks(seconds)}, arena.world.bombs[0])
        .has_value();
  };
  EXPECT_TRUE(is_lit_in(1));
  EXPECT_FALSE(is_lit_in(1.5));
}

// So wide a flock has motes whose course dips into the planet and comes out again.
TEST(Catches, AMoteIsLitOnlyIfItIsStillFlyingAtTheBurst) {
  Level level = quiet_level();
  level.planet.health = 999;
  level.planet.radius = 50;
  level.mote.flock_radius = 120;
  level.waves = {{.seconds = 1, .rest_seconds = 0, .bombs = 0, .flocks = 1}};
  Arena arena(level);
  ASSERT_TRUE(arena.play_until(EventType::mote_landed));
  const Mark everywhere{{0, 0}, 2000, to_ticks(6)};
  int landed = 0;
  while (landed < 10 && arena.world.tick < to_ticks(60)) {
    const World before = arena.world;
    arena.play(6);
    for (const Enemy& mote : before.enemies) {
      const bool flies = find_enemy(arena.world, mote.id) != nullptr;
      EXPECT_EQ(catch_of(before, everywhere, mote).has_value(), flies) << mote.id;
      landed += flies ? 0 : 1;
    }
  }
  EXPECT_GE(landed, 5);
}

}  // namespace
}  // namespace pd::test
