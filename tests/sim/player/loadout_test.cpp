#include <gtest/gtest.h>

#include "levels/campaign_file.hpp"
#include "pilot/pilot.hpp"
#include "sim/arena.hpp"
#include "support/paths.hpp"
#include "support/rounds.hpp"

namespace pd::test {
namespace {

TEST(Loadout, EachPlayerFliesAndShootsByTheirOwn) {
  Loadout second;
  second.satellite = {.degrees_per_second = 1, .hull = 7};
  second.gun.shot_speed = 300;
  Arena arena(quiet_level(),
              {.players = 2, .loadouts = {nullptr, std::make_shared<Loadout>(second)}});
  step(arena.world, {Input{.fire = true}, Input{.fire = true}});
  EXPECT_EQ(arena.world.satellites[0].hull, 3);
  EXPECT_EQ(arena.world.satellites[1].hull, 7);
  EXPECT_EQ(arena.world.shots.at(0).velocity.x, 1000);
  EXPECT_EQ(arena.world.shots.at(1).velocity.x, 300);
}

// Whatever still read the level's own would see nonsense, and the two games would part. Only the
// orbit is the level's.
TEST(Loadout, NeitherTheRulesNorThePilotsReadTheLevelsWhenPlayersHaveTheirOwn) {
  const auto campaign = load_campaign(campaign_folder(source_dir())).value.value().campaign;
  for (const Stage& stage : campaign->stages) {
    Level level = *stage.level;
    for (const Module& module : campaign->modules) apply_module(level, module);
    const auto own = std::make_shared<const Loadout>(level);
    Level poisoned = level;
    static_cast<Loadout&>(poisoned) = {
        .satellite = {.orbit_radius = level.satellite.orbit_radius,
                      .degrees_per_second = -3,
                      .radius = 99,
                      .boost = 9,
                      .invulnerable_seconds = 0,
                      .cue = false},
        .gun = {.shot_speed = 1, .shot_radius = 99, .shots_in_flight = 1}};
    Arena plain(level, {.players = 2});
    Arena other(poisoned, {.players = 2, .loadouts = {own, own}});
    for (Arena* arena : {&plain, &other}) {
      Pilots pilots = make_pilots(PilotKind::novice, 1);
      while (arena->world.tick < to_ticks(rounds(20)) && arena->world.outcome == Outcome::playing)
        step(arena->world, fly(pilots, arena->world));
    }
    EXPECT_EQ(hash_of(plain.world), hash_of(other.world)) << stage.id;
  }
}

}  // namespace
}  // namespace pd::test
