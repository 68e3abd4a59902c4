#include "sim/combat/damage.hpp"

#include <gtest/gtest.h>

#include <set>
#include <span>
#include <string>

#include "sim/arena.hpp"
#include "sim/rules/level_keys.hpp"

namespace pd::test {
namespace {

TEST(Damage, AWholeChainCountsForWhatBeganIt) {
  for (const Cause cause : {Cause::gun, Cause::enemy_fire, Cause::arc}) {
    Arena arena;
    for (const double x : {400, 460, 520}) arena.drop({x, 0}, 0.01);
    strike(arena.world, ObjectKind::bomb, 0, {.cause = cause});
    arena.play(1);
    KillsByCause expected{};
    expected[static_cast<std::size_t>(cause)] = 3;
    EXPECT_EQ(arena.world.score.kills_by, expected);
  }
}

TEST(Damage, SteeredKillsPayNoMoreOnceTheWavesTimeIsUp) {
  Level level = quiet_level();
  level.score.steered = 3;
  Arena arena(level);
  arena.world.waves.end_tick = -1;
  arena.drop({400, 0}, 0.01);
  strike(arena.world, ObjectKind::bomb, 0,
         {.source = HitSource::shell, .cause = Cause::enemy_fire});
  EXPECT_EQ(arena.world.score.points, level.score.bomb);
}

TEST(Damage, EachAbilityGoesByALevelKeyThatExists) {
  Level level;
  std::set<std::string> keys;
  for (const KeyTable& table : tables_of(level)) {
    for (const Key& key : table.keys)
      keys.insert(std::string(table.name) + '.' + std::string(key.name));
  }
  for (const std::string_view name : std::span(cause_names).subspan(2))
    EXPECT_TRUE(keys.contains(std::string(name))) << name;
}

}  // namespace
}  // namespace pd::test
