#include "scene/bosses/boss_parts.hpp"

#include <gtest/gtest.h>

#include "gfx/pictures.hpp"
#include "scene/worlds.hpp"
#include "sim/arena.hpp"

namespace pd::test {
namespace {

TEST(BossPictures, EachShowsThatItIsOpenAndThatItHasLostAPhase) {
  int bosses = 0;
  for (const EnemyInfo& info : enemy_table()) {
    if (!info.is_boss()) continue;
    ++bosses;
    Level level = peaceful_level();
    level.waves[0].*info.count.value = 1;
    Arena arena(level);
    ASSERT_TRUE(arena.play_until(EventType::enemy_entered));
    while (arena.world.boss->stance == Stance::arriving) step(arena.world, Input{});
    const Screenshot shut = show(arena.world);

    World open = arena.world;
    open.boss->stance = Stance::open;
    open.boss->stance_tick -= to_ticks(1);
    EXPECT_GT(differing_pixels(show(open), shut), 200) << info.name;

    World broken = arena.world;
    broken.boss->cores_broken = info.boss->cores[0];
    broken.boss->break_tick = broken.tick - to_ticks(10);
    EXPECT_GT(differing_pixels(show(broken), shut), 50) << info.name;
  }
  EXPECT_GE(bosses, 3);
}

}  // namespace
}  // namespace pd::test
