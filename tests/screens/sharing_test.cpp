#include "screens/sharing.hpp"

#include <gtest/gtest.h>

#include "levels/level_file.hpp"
#include "screens/sitting.hpp"

namespace pd::test {
namespace {

TEST(Links, NameWhatEveryoneHasAndCarryWhatTheyDoNot) {
  Sitting sitting;
  sitting.start();
  const RunStarter& starter = sitting.context().starter;
  const auto link_for = [&](RunPlan plan) {
    plan.seed = 7;
    pd::Run run = start_run(std::move(plan));
    run.banked = 1250;
    return link_to(run, starter);
  };

  EXPECT_EQ(link_for(starter.arcade_plan(Difficulty::easy)).query,
            "arcade&seed=7&difficulty=easy&beat=1250");
  const Link moon = link_for(level_plan(starter.arcade_levels[1].level, Difficulty::hard));
  EXPECT_EQ(moon.query, "level=2&seed=7&difficulty=hard&beat=1250");
  EXPECT_EQ(moon.level_text, "");

  RunPlan campaign = starter.campaign_plan(Difficulty::normal).value.value();
  campaign.modules = {"lance:3", "siren"};
  campaign.satellites = {"javelin", "sentinel"};
  EXPECT_EQ(
      link_for(campaign).query,
      "campaign&rank=1&seed=7&difficulty=normal&beat=1250&modules=lance:3,siren&satellite=javelin");

  // A changed copy with the same name is not the shipped level.
  Level changed = *starter.arcade_levels[1].level;
  changed.planet.health += 1;
  const Link own = link_for(level_plan(std::make_shared<Level>(changed), Difficulty::normal));
  EXPECT_EQ(own.query, "seed=7&difficulty=normal&beat=1250");
  EXPECT_EQ(fingerprint_of(parse_level(own.level_text, "link").value.value_or(Level{})),
            fingerprint_of(changed));
}

}  // namespace
}  // namespace pd::test
