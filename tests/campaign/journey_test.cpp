#include <gmock/gmock.h>

#include <set>
#include <string>

#include "campaign/run.hpp"
#include "support/example_campaign.hpp"

namespace pd::test {
namespace {

void play_stage_out(pd::Run& run) {
  while (!is_choosing(run) && !is_over(run)) step(run, {});
}

// The first letter of each stage's name, always taking this choice.
std::string route_taking(RunPlan plan, std::size_t choice) {
  pd::Run run = start_run(std::move(plan));
  std::string route;
  while (!is_over(run)) {
    step(run, choosing(choice));
    if (run.world.tick == 1) route += run.world.level->name;
  }
  return route;
}

pd::Run run_after_damage(RunPlan plan, std::size_t sector_choice) {
  pd::Run run = start_run(std::move(plan));
  step(run, choosing(sector_choice));
  run.world.satellites[0].hull -= 4;
  run.world.planet.health -= 5;
  play_stage_out(run);
  return run;
}

TEST(Journey, PlaysEachActsSectorsOnceAndThenItsBoss) {
  std::set<std::string> routes;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    EXPECT_THAT(route_taking(example_campaign(seed), 1), testing::MatchesRegex("(cd|dc)x(gh|hg)y"));
    routes.insert(route_taking(example_campaign(seed), 0));
  }
  EXPECT_THAT(routes, testing::ElementsAre("abxefy", "abxfey", "baxefy", "baxfey"));
}

TEST(Journey, TheSeedPicksOneOfAnActsBossesAtTheStartAndLeavesTheSectorsAlone) {
  RuleFiles files = example_campaign_files();
  std::string& index = files.front().text;
  index.replace(index.find("\"x\""), 3, R"(["x", "y"])");
  std::set<char> met;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const std::string named =
        boss_of(start_run(example_campaign(seed, files)).journey.value(), 0).name;
    std::string route = route_taking(example_campaign(seed), 0);
    route[2] = named[0];
    EXPECT_EQ(route_taking(example_campaign(seed, files), 0), route);
    met.insert(named[0]);
  }
  EXPECT_THAT(met, testing::ElementsAre('x', 'y'));
}

TEST(Journey, NeverOffersAModuleTwiceOverAndEveryOneTakenCounts) {
  pd::Run run = start_run(example_campaign(3));
  std::set<std::size_t> taken;
  while (!is_over(run)) {
    const std::vector<Choice> offer = run.journey.value().offer;
    if (!offer.empty() && offer[0].kind == ChoiceKind::module) {
      std::set<std::size_t> all = taken;
      for (const Choice& choice : offer) all.insert(choice.index);
      EXPECT_EQ(all.size(), taken.size() + 3);
      taken.insert(offer[0].index);
    }
    step(run, {});
  }
  EXPECT_EQ(run.world.outcome, Outcome::cleared);
  EXPECT_EQ(run.stage, 5);
  EXPECT_EQ(run.world.level->gun.shots_in_flight, 3 + 5);
}

TEST(Journey, DamageCarriesOverAndARepairMendsIt) {
  for (const bool repair : {false, true}) {
    pd::Run run = run_after_damage(example_campaign(1), 0);
    ASSERT_EQ(run.journey.value().offer.at(3).kind, ChoiceKind::repair);
    step(run, choosing(repair ? 3 : 0));
    step(run, choosing(0));
    EXPECT_EQ(run.world.satellites[0].hull, repair ? 4 : 2);
    EXPECT_EQ(run.world.planet.health, repair ? 8 : 5);
  }
}

TEST(Journey, TheHarderSectorPaysItsReward) {
  const pd::Run easier = run_after_damage(example_campaign(1), 0);
  const pd::Run harder = run_after_damage(example_campaign(1), 1);
  EXPECT_EQ(score_of(harder), score_of(easier) + 700);
  EXPECT_EQ(harder.journey.value().hull_lost[0], 3);
}

TEST(Journey, ARankKeepsTheRulesBeforeItAndMayForbidAllMending) {
  RunPlan plan = example_campaign(1);
  plan.rank = 2;
  const pd::Run run = run_after_damage(plan, 1);
  EXPECT_EQ(run.world.satellites[0].full_hull, 6);
  EXPECT_FALSE(run.world.level->satellite.cue);
  EXPECT_EQ(run.journey.value().offer.size(), 3U);
  EXPECT_EQ(run.journey.value().hull_lost[0], 4);
}

TEST(Journey, TheSeedPicksOneTwist) {
  RuleFiles files = example_campaign_files();
  files.push_back({"twists/a.toml", "name = 'A'\nadd.planet.health = 1"});
  files.push_back({"twists/b.toml", "name = 'B'\nadd.planet.health = 2"});
  std::set<std::int32_t> healths;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    pd::Run run = start_run(example_campaign(seed, files));
    step(run, {});
    healths.insert(run.world.planet.health);
  }
  EXPECT_THAT(healths, testing::ElementsAre(11, 12));
}

TEST(Journey, ASectorThatMixesUnmetEnemiesWaitsUntilTheyHaveComeAlone) {
  RuleFiles files = example_campaign_files();
  for (RuleFile& file : files) {
    if (file.name == "sectors/a.toml") file.text += "\nskimmers = 1\nmissiles = 1";
  }
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const Journey journey = start_run(example_campaign(seed, files)).journey.value();
    EXPECT_EQ(name_of(journey, journey.offer[0]), "b");
  }
}

TEST(Journey, TwoPlayersTakeTurnsAndAWreckComesBack) {
  RunPlan plan = example_campaign(1);
  plan.players = 2;
  pd::Run run = start_run(plan);
  EXPECT_EQ(chooser(run), 0);
  step(run, {});
  run.world.satellites[1].hull = 0;
  play_stage_out(run);
  EXPECT_EQ(chooser(run), 1);
  while (is_choosing(run)) step(run, {});
  EXPECT_EQ(run.world.satellites[1].hull, 1);
  play_stage_out(run);
  EXPECT_EQ(chooser(run), 0);
}

}  // namespace
}  // namespace pd::test
