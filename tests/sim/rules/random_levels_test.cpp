#include <gtest/gtest.h>

#include <algorithm>

#include "campaign/run.hpp"
#include "pilot/pilot.hpp"
#include "support/random_level.hpp"
#include "support/rounds.hpp"

namespace pd::test {
namespace {

// Roughly what a tick costs.
std::size_t crowd_in(const World& world) {
  return world.bombs.size() + world.blasts.size() + world.shots.size() +
         10 * (world.enemies.size() + world.missiles.size());
}

TEST(RandomLevels, PlayWithFiniteNumbersAndWithinTheLimits) {
  int kills = 0;
  std::size_t fullest = 0;
  for (std::uint64_t seed = 0; seed < rounds(150); ++seed) {
    Random random{seed};
    Level level = random_level(random);
    add_random_gear(level, random);
    for (Wave& wave : level.waves) wave.rest_seconds = std::min(wave.rest_seconds, 1.0);
    auto run = start_run({.levels = {std::make_shared<const Level>(level)},
                          .seed = seed,
                          .difficulty = static_cast<Difficulty>(seed % 3),
                          .arcade = true});
    Pilot pilot = make_pilot(static_cast<PilotKind>(random.below(6)), seed);
    // A level that fills the sky ends early, or a few such would take nearly all of the time.
    std::size_t work = 0;
    for (int tick = 0; tick < 1500 && work < 300'000 && !is_over(run); ++tick) {
      step(run, fly(pilot, run.world));
      work += crowd_in(run.world);
      fullest = std::max(fullest, run.world.bombs.size() + run.world.blasts.size());
      ASSERT_TRUE(all_finite(run.world) && run.world.score.points >= 0)
          << "seed " << seed << ", tick " << tick;
      ASSERT_LE(run.world.bombs.size() + run.world.blasts.size(), max_bombs);
      ASSERT_LE(run.world.missiles.size(), max_missiles);
      ASSERT_LE(run.world.turret_shots.size(), max_turret_shots);
    }
    kills += run.world.score.kills;
  }
  EXPECT_GT(kills, rounds(100)) << "the levels were too quiet to show anything";
  EXPECT_EQ(fullest, max_bombs) << "no level reached the limit";
}

}  // namespace
}  // namespace pd::test
