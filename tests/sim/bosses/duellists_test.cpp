#include "sim/bosses/duellists.hpp"

#include <gtest/gtest.h>

#include "sim/bosses/fight.hpp"

namespace pd::test {
namespace {

TEST(Duellists, TheLineBetweenThemCrossesTheOrbitAndClearsThePlanet) {
  Fight fight(boss_level(EnemyKind::duellists));
  for (std::int32_t phase = 0; phase < boss_phases; ++phase) {
    fight.skip_to_phase(phase);
    for (int look = 0; look < 30; ++look) {
      fight.play(0.5);
      const Motion line{duellist_position(fight.world, 0), duellist_position(fight.world, 1)};
      EXPECT_TRUE(first_contact(line, {}, fight.world.level->satellite.orbit_radius - 30));
      EXPECT_FALSE(first_contact(line, {}, fight.world.level->planet.shield_radius()));
    }
  }
}

TEST(Duellists, TakeTurnsAndEachWarnsInFull) {
  Fight fight(boss_level(EnemyKind::duellists));
  double side = 0;
  for (int shot = 0; shot < 8; ++shot) {
    ASSERT_TRUE(fight.play_until(EventType::turret_locked));
    const std::int64_t locked = fight.world.tick;
    ASSERT_TRUE(fight.play_until(EventType::turret_fired));
    EXPECT_GE(to_seconds(fight.world.tick - locked), 1.7);
    const double x = fight.all(EventType::turret_fired).back().position.x;
    EXPECT_LE(x * side, 0);
    side = x;
  }
}

// The satellite is put out of the way after each shot, so that only the geometry is on trial.
TEST(Duellists, AShotFromAGoldMarkBreaksTheRivalsBucklerAndOpensTheRival) {
  int gold = 0;
  for (int degrees = 0; degrees < 360; degrees += 10) {
    Level level = boss_level(EnemyKind::duellists);
    level.satellite.start_degrees = degrees;
    Fight fight(level);
    ASSERT_TRUE(fight.play_until(EventType::turret_fired));
    const TurretShot shot = fight.world.turret_shots.back();
    const Turret rapier = fight.world.turrets[static_cast<std::size_t>(shot.turret)];
    if (!runs_rival_through(fight.world, rapier, shot.marker)) continue;
    ++gold;
    fight.world.satellites[0].orbit = {215, angle_of(-shot.marker)};
    fight.play(3);
    ASSERT_EQ(fight.boss().stance, Stance::open) << degrees;
    EXPECT_EQ(fight.world.enemies.back().motion.to,
              duellist_position(fight.world, 1 - rapier.number));
    EXPECT_NE(buckler_of(fight.world, rapier.number), nullptr);
  }
  EXPECT_GE(gold, 3);
}

}  // namespace
}  // namespace pd::test
