#include <gtest/gtest.h>

#include "pilot/chances.hpp"
#include "pilot/pilot.hpp"
#include "sim/arena.hpp"

namespace pd::test {
namespace {

Level level_of_hulks() {
  Level level;
  level.satellite.hull = level.planet.health = 99;
  level.turrets.push_back({.position = {-740, 190}, .ammo = Ammo::shell});
  level.waves.push_back({.seconds = 200, .bombs = 0, .hulks = 20});
  return level;
}

std::int32_t steered_kills(const Level& level, PilotKind kind, std::uint64_t seed = 3) {
  World world = start_world(std::make_shared<const Level>(level), {.seed = seed});
  Pilot pilot = make_pilot(kind, seed);
  std::int32_t hulks = 0;
  while (world.outcome == Outcome::playing) {
    step(world, fly(pilot, world));
    for (const Event& event : world.events) {
      if (event.type == EventType::bait && event.kind == EnemyKind::hulk) ++hulks;
    }
  }
  return hulks;
}

TEST(Steering, EveryPilotButMarksmanPutsShellsOnHulks) {
  for (const PilotKind kind : {PilotKind::novice, PilotKind::average, PilotKind::one_button})
    EXPECT_GE(steered_kills(level_of_hulks(), kind), 16)
        << pilot_names[static_cast<std::size_t>(kind)];
  EXPECT_LE(steered_kills(level_of_hulks(), PilotKind::marksman), 12);
}

TEST(Steering, AverageTowsMoreMissilesIntoHulksThanMarksman) {
  Level level = level_of_hulks();
  level.turrets.clear();
  level.missile.fuse_distance = 40;
  level.waves[0].missiles = 50;
  std::int32_t more = 0;
  for (std::uint64_t seed = 1; seed <= 6; ++seed)
    more += steered_kills(level, PilotKind::average, seed) -
            steered_kills(level, PilotKind::marksman, seed);
  EXPECT_GE(more, 8);
}

TEST(Steering, AHulkWithNoGunToBreakItGivesNoChance) {
  Level level = level_of_hulks();
  level.waves[0] = {.seconds = 20, .bombs = 0, .hulks = 2};
  const auto chances = [&] {
    return count_chances(level, 1, Difficulty::normal, [] { return false; });
  };
  ASSERT_EQ(chances().size(), 2U);
  EXPECT_GE(chances()[0].chances, fair_chances);
  level.turrets.clear();
  EXPECT_EQ(chances().at(0).chances, 0);
}

}  // namespace
}  // namespace pd::test
