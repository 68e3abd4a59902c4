#include <gtest/gtest.h>

#include <string>

#include "sim/bosses/fight.hpp"

namespace pd::test {
namespace {

std::vector<EnemyKind> every_boss() {
  std::vector<EnemyKind> kinds;
  for (const EnemyInfo& info : enemy_table()) {
    if (info.is_boss()) kinds.push_back(info.kind);
  }
  return kinds;
}

struct EachBoss : testing::TestWithParam<EnemyKind> {};

TEST_P(EachBoss, ShrugsOffTheGunAndThenGivesAHint) {
  Fight fight(boss_level(GetParam()));
  EXPECT_FALSE(needs_hint(fight.world));
  for (Turret& gun : fight.world.turrets) gun.silent_ticks = to_ticks(60);
  fight.boss().attack.ends = fight.world.tick + to_ticks(60);
  fight.boss().attack.begins = fight.boss().attack.ends;
  const std::int32_t patience = to_ticks(rules_of(fight.world, fight.boss()).hint_seconds);
  for (std::int32_t tick = 0; tick <= patience; ++tick) {
    for (std::size_t i = 0; i < fight.world.enemies.size(); ++i) {
      for (const HitSource source : {HitSource::shot, HitSource::blast})
        strike(fight.world, ObjectKind::enemy, i, {source});
    }
    fight.tick();
  }
  EXPECT_EQ(fight.boss().stance, Stance::guarded);
  EXPECT_EQ(phase_left(fight.world), 1);
  EXPECT_TRUE(needs_hint(fight.world));
}

TEST_P(EachBoss, DiesAfterThreePhasesAndEndsItsWave) {
  Fight fight(boss_level(GetParam()));
  fight.skip_to_phase(2);
  while (fight.boss().stance != Stance::dying) fight.break_a_core();
  const Vec2 rest = boss_position(fight.world);
  EXPECT_LT(glm::distance(rest, boss_body(fight.world).motion.from), 10);
  ASSERT_TRUE(fight.play_until(EventType::level_cleared));
  EXPECT_TRUE(fight.world.enemies.empty());
}

TEST_P(EachBoss, StaysOnTheFieldInEveryPhase) {
  Fight fight(boss_level(GetParam()));
  for (std::int32_t phase = 0; phase < boss_phases; ++phase) {
    fight.skip_to_phase(phase);
    for (int look = 0; look < 40; ++look) {
      fight.play(0.5);
      for (const Enemy& enemy : fight.world.enemies)
        ASSERT_TRUE(in_field(enemy.motion.to)) << info_of(enemy.kind).name << " in " << phase;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Bosses, EachBoss, testing::ValuesIn(every_boss()),
                         [](const auto& kind) { return std::string(info_of(kind.param).name); });

}  // namespace
}  // namespace pd::test
