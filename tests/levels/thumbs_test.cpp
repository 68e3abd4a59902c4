#include <gtest/gtest.h>

#include "campaign/journey.hpp"
#include "levels/campaign_file.hpp"
#include "sim/world.hpp"
#include "support/paths.hpp"

namespace pd::test {
namespace {

// Thumbs rest in the lower corners of a phone.
TEST(Sectors, NoGunStandsInTheLowerHalf) {
  const auto campaign = load_campaign(campaign_folder(source_dir())).value.value().campaign;
  int anchored = 0;
  for (const Stage& stage : campaign->stages) {
    Level level = *stage.level;
    for (const TurretRules& turret : level.turrets) EXPECT_GT(turret.position.y, 100) << stage.id;
    if (!kinds_in(level)[static_cast<std::size_t>(EnemyKind::battery)]) continue;
    level.satellite.hull = level.planet.health = 9999;
    World world = start_world(std::make_shared<const Level>(level));
    while (world.outcome == Outcome::playing) {
      step(world, {});
      for (const Event& event : world.events) {
        if (event.type != EventType::enemy_armed || event.kind != EnemyKind::battery) continue;
        ++anchored;
        EXPECT_GT(event.position.y, 100) << stage.id;
      }
    }
  }
  EXPECT_GE(anchored, 6);
}

}  // namespace
}  // namespace pd::test
