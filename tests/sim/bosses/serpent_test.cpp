#include "sim/bosses/serpent.hpp"

#include <gtest/gtest.h>

#include "sim/bosses/fight.hpp"
#include "sim/foresight/catches.hpp"

namespace pd::test {
namespace {

struct Serpent : testing::Test {
  Fight fight{boss_level(EnemyKind::serpent)};

  void burst_on(std::size_t place, bool spoilt = false) {
    Hit hit{HitSource::shell, 0, fight.parts()[place - 1].motion.to};
    hit.spoilt = spoilt;
    strike_within(fight.world, 1, hit);
  }

  static bool swims_clockwise(const Enemy& segment) {
    return cross(segment.motion.to, segment.velocity) < 0;
  }
};

TEST_F(Serpent, ACutTurnsThePieceBehindItBack) {
  burst_on(7);
  fight.play(1.2);
  const std::vector<Enemy> parts = fight.parts();
  ASSERT_EQ(parts.size(), 13U);
  for (std::size_t i = 0; i < parts.size(); ++i) EXPECT_EQ(swims_clockwise(parts[i]), i < 6) << i;
}

TEST_F(Serpent, AStubOfTwoBlowsUpAndAPieceOfThreeSwimsOn) {
  burst_on(11);
  burst_on(3);
  fight.play(1);
  EXPECT_EQ(fight.parts().size(), 7U + 3U);
}

TEST_F(Serpent, AShellThatFindsTheSatelliteDoesItNoHarm) {
  burst_on(7, true);
  fight.play(60);
  EXPECT_GT(fight.count(EventType::shell_hit), 10);
  EXPECT_EQ(fight.parts().size(), 14U);
}

TEST_F(Serpent, WhatARingLightsAsItFiresIsTaken) {
  fight.skip_to_phase(2);
  std::size_t promised = 0;
  for (int shell = 0; shell < 20 && fight.boss().stance == Stance::guarded; ++shell) {
    for (Turret& gun : fight.world.turrets) gun.silent_ticks = gun.number * to_ticks(60);
    if (!fight.play_until(EventType::shell_fired)) break;
    std::vector<Id> lit;
    for_each_catch(fight.world, fight.world.shells.back().mark, 0,
                   [&](const Catch& caught) { lit.push_back(caught.id); });
    ASSERT_TRUE(fight.play_until(EventType::shell_burst, {.throttle = Throttle::brake}));
    for (const Id id : lit) EXPECT_EQ(find_enemy(fight.world, id), nullptr);
    promised += lit.size();
  }
  EXPECT_GE(promised, 4U);
}

}  // namespace
}  // namespace pd::test
