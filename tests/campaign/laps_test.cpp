#include <gtest/gtest.h>

#include "sim/arena.hpp"

namespace pd::test {
namespace {

TEST(Laps, AddTheirShareOfBombsOnlyWhereTheLevelAsks) {
  Level level = quiet_level();
  level.waves[0].bombs = 10;
  EXPECT_EQ(Arena(level, {.lap = 3}).world.waves.hidden.size(), 10U);
  level.repeat.lap_bombs = 0.5;
  EXPECT_EQ(Arena(level, {.lap = 3}).world.waves.hidden.size(), 25U);
}

}  // namespace
}  // namespace pd::test
