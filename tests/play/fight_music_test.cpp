#include "play/fight_music.hpp"

#include <gtest/gtest.h>

namespace pd::test {
namespace {

struct FightMusic : testing::Test {
  std::shared_ptr<Level> level = std::make_shared<Level>();
  World world;

  FightMusic() {
    level->waves = {{.seconds = 10}};
    world = start_world(level, {.players = 2});
  }

  // Danger, lift and drive.
  std::string layers() const { return music_layers_for(world).to_string(); }
};

TEST_F(FightMusic, TheMultiplierBringsInOneLayerAndThenAnother) {
  for (const auto& [multiplier, expected] :
       {std::pair{2, "000"}, {3, "001"}, {6, "001"}, {7, "011"}}) {
    world.score.multiplier = multiplier;
    EXPECT_EQ(layers(), expected) << multiplier;
  }
  world.score.multiplier = level->score.max_multiplier = 4;
  EXPECT_EQ(layers(), "011");
  world.outcome = Outcome::cleared;
  EXPECT_EQ(layers(), "000");
}

TEST_F(FightMusic, EachDangerBringsInItsLayer) {
  const World calm = world;
  world.planet.health = level->planet.low_health;
  EXPECT_EQ(layers(), "100");
  world = calm;
  world.satellites[1].hull = 1;
  EXPECT_EQ(layers(), "100");
  world.satellites[1].full_hull = 1;
  EXPECT_EQ(layers(), "000");
  world.satellites[0].gun_out_ticks = 5;
  EXPECT_EQ(layers(), "100");
  world = calm;
  world.boss.emplace().phase = 1;
  EXPECT_EQ(layers(), "000");
  world.boss->phase = 2;
  EXPECT_EQ(layers(), "100");
}

}  // namespace
}  // namespace pd::test
