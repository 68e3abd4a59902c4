#include <gmock/gmock.h>

#include <algorithm>
#include <set>
#include <string>
#include <vector>

#include "campaign/feats.hpp"
#include "campaign/run.hpp"
#include "support/example_campaign.hpp"

namespace pd::test {
namespace {

using testing::ElementsAre;

class BuildRun {
 public:
  explicit BuildRun(std::vector<std::string> modules = {}, std::uint64_t seed = 1,
                    SatelliteIds satellites = {}, std::uint8_t players = 1) {
    RunPlan plan = example_campaign(seed, example_build_files());
    plan.modules = std::move(modules);
    plan.satellites = std::move(satellites);
    plan.players = players;
    run = start_run(std::move(plan));
  }

  Journey& journey() { return run.journey.value(); }
  std::vector<std::string> held() { return names_of(*journey().campaign, journey().modules); }

  std::vector<std::string> offered(ChoiceKind kind) {
    std::vector<std::string> names;
    for (const Choice& choice : journey().offer) {
      if (choice.kind == kind) names.emplace_back(name_of(journey(), choice));
    }
    return names;
  }

  void clear_sector(std::size_t which = 0) {
    step(run, choosing(which));
    while (!is_choosing(run) && !is_over(run)) step(run, {});
  }

  void take(ChoiceKind kind) {
    const auto& offer = journey().offer;
    step(run, choosing(std::ranges::find(offer, kind, &Choice::kind) - offer.begin()));
  }

  // Whatever the draw was.
  void take_module(std::size_t module) {
    journey().offer.at(0).index = module;
    step(run, choosing(0));
  }

  pd::Run run;
};

TEST(Build, TakingAHeldModuleRaisesItAndEachLevelAddsToThoseBefore) {
  BuildRun game({"m4:2"});
  game.clear_sector();
  game.take_module(4);
  EXPECT_THAT(game.held(), ElementsAre("m4:3"));
  game.clear_sector();
  EXPECT_EQ(game.run.world.level->gun.shots_in_flight, 4);
  EXPECT_EQ(game.run.world.level->gun.pierce, 1);
  EXPECT_EQ(game.run.world.level->reactions.size(), 1U);
}

TEST(Build, WithEverySlotFullANewModuleReplacesTheOneChosen) {
  BuildRun game({"m4", "m5:2", "m6"});
  game.clear_sector();
  game.take_module(0);
  EXPECT_THAT(game.offered(ChoiceKind::drop), ElementsAre("m4", "m5", "m6"));
  step(game.run, choosing(1));
  EXPECT_THAT(game.held(), ElementsAre("m4", "m0", "m6"));
  EXPECT_EQ(game.offered(ChoiceKind::sector).size(), 2U);
}

TEST(Build, TwoPartsAtLevelTwoFuseIntoOneSlotAndItCostsNoPick) {
  BuildRun game({"m0:2", "m4", "m1"});
  game.clear_sector(1);
  game.take_module(1);
  EXPECT_THAT(game.offered(ChoiceKind::fusion), ElementsAre("f01"));
  game.take(ChoiceKind::fusion);
  EXPECT_THAT(game.held(), ElementsAre("f01", "m4"));
  EXPECT_EQ(progress_toward(game.run, Feat::fusions), 1);
  EXPECT_EQ(game.offered(ChoiceKind::module).size(), 3U) << "the harder sector's second pick";
  const Level level = level_for(game.journey(), 0);
  EXPECT_EQ(level.gun.pierce, 2);
  EXPECT_EQ(level.reactions.size(), 3U);
  EXPECT_TRUE(level.reactions.back().grand);
  EXPECT_EQ(level.givers.at(Cause::pierce), "f01");
}

TEST(Build, AFusionThatIsTurnedDownIsOfferedAgainAfterTheNextPick) {
  BuildRun game({"m0:2", "m1:2"});
  game.clear_sector(1);
  for (int pick = 0; pick < 2; ++pick) {
    game.take_module(4);
    EXPECT_THAT(game.offered(ChoiceKind::fusion), ElementsAre("f01"));
    game.take(ChoiceKind::keep);
  }
  EXPECT_THAT(game.held(), ElementsAre("m0:2", "m1:2", "m4:2"));
}

TEST(Build, OffersLeanToTheBuildAndLeaveOutWhatIsFinishedOrUseless) {
  std::multiset<std::string> seen;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    BuildRun game({"f01", "m2", "m4:3"}, seed, {"bare"});
    game.clear_sector();
    seen.insert(game.offered(ChoiceKind::module).at(0));
  }
  EXPECT_THAT(std::set(seen.begin(), seen.end()), ElementsAre("m2", "m3", "m5", "m6"));
  EXPECT_NEAR(seen.count("m2") + seen.count("m3"), 80, 12);  // 4 + 4 lots of 10
}

TEST(Build, ARerollShowsOtherModulesAndABossGivesAnother) {
  BuildRun game;
  game.clear_sector();
  const std::vector<std::string> first = game.offered(ChoiceKind::module);
  game.take(ChoiceKind::reroll);
  EXPECT_THAT(
      game.offered(ChoiceKind::module),
      testing::AllOf(testing::SizeIs(3), testing::Each(testing::Not(testing::AnyOfArray(first)))));
  EXPECT_TRUE(game.offered(ChoiceKind::reroll).empty());
  while (game.journey().stages_cleared < 3) step(game.run, {});
  EXPECT_EQ(game.offered(ChoiceKind::reroll).size(), 1U);
}

TEST(Build, HarderSectorsMayPayAPickAndARerollInTurn) {
  RuleFiles files = example_build_files();
  files.front().text.insert(0, "picks_every = 2\n");
  pd::Run run = start_run(example_campaign(1, files));
  std::string paid;
  while (!is_over(run)) {
    const std::vector<Choice>& offer = run.journey.value().offer;
    if (!offer.empty() && offer[0].kind == ChoiceKind::sector)
      paid += std::string(offer[1].reward.picks, 'p') + std::string(offer[1].reward.rerolls, 'r');
    step(run, {});
  }
  EXPECT_EQ(paid, "prpr");
}

TEST(Build, EachPlayerFliesTheirOwnSatellite) {
  BuildRun game({}, 1, {"", "bare"}, 2);
  step(game.run, {});
  EXPECT_EQ(game.run.world.satellites[0].full_hull, 6);
  EXPECT_EQ(game.run.world.satellites[1].full_hull, 16);
}

TEST(Build, AWonRunStaysOverUnlessItFliesOnIntoLapsOfTheLastAct) {
  BuildRun game;
  while (!is_over(game.run)) step(game.run, {});
  const std::int64_t won_at = game.run.tick;
  step(game.run, {});
  EXPECT_EQ(game.run.tick, won_at);
  step(game.run, fly_on_input());
  std::string laps;
  while (game.journey().stages_cleared < 9) {
    ASSERT_FALSE(is_over(game.run));
    step(game.run, {});
    if (game.run.world.tick == 1)
      laps += game.run.world.level->name + std::to_string(game.run.world.setup.lap);
  }
  EXPECT_THAT(laps, testing::MatchesRegex("(e1f2|f1e2)[ef]3"));
  EXPECT_TRUE(is_won(game.journey()));
  EXPECT_EQ(progress_toward(game.run, Feat::bosses), 2);
}

}  // namespace
}  // namespace pd::test
