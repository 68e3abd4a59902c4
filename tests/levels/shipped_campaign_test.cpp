#include <gmock/gmock.h>

#include <set>

#include "levels/campaign_file.hpp"
#include "levels/level_file.hpp"
#include "support/paths.hpp"

namespace pd::test {
namespace {

RunPlan shipped_campaign(Twists twists = Twists::left_out) {
  return load_campaign(campaign_folder(source_dir()), twists).value.value();
}

// The stages that random choices lead through, without playing them.
std::vector<std::size_t> random_route(const RunPlan& plan, std::uint64_t seed) {
  const World unharmed = start_world(plan.levels[0]);
  Journey journey = begin_journey(plan.campaign, seed, 1, {});
  Random random{seed};
  while (!is_won(journey)) {
    while (!journey.offer.empty()) choose(journey, random.bits() % journey.offer.size());
    finish_stage(journey, unharmed);
  }
  return journey.route;
}

std::set<std::string> more_than_bombs(const Wave& wave) {
  std::set<std::string> sent;
  for (const auto& [name, count] : {std::pair{"skimmer", wave.skimmers},
                                    {"gunship", wave.gunships},
                                    {"battery", wave.batteries},
                                    {"minelayer", wave.minelayers},
                                    {"warden", wave.wardens},
                                    {"missile", wave.missiles}}) {
    if (count > 0) sent.insert(name);
  }
  return sent;
}

TEST(ShippedCampaign, OnEveryRouteEachEnemyComesAloneBeforeItIsMixed) {
  const RunPlan plan = shipped_campaign();
  std::set<std::vector<std::size_t>> routes;
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const std::vector<std::size_t> route = random_route(plan, seed);
    routes.insert(route);
    std::set<std::string> met;
    for (const std::size_t stage : route) {
      const Level& level = *plan.campaign->stages[stage].level;
      for (const Wave& wave : level.waves) {
        const std::set<std::string> sent = more_than_bombs(wave);
        for (const std::string& enemy : sent) {
          ASSERT_TRUE(!met.insert(enemy).second || sent.size() == 1) << level.name << ": " << enemy;
        }
      }
    }
  }
  EXPECT_GE(routes.size(), 298U);
}

TEST(ShippedCampaign, NoStageHasAWarningAndEachLoadsAtTheTopRankWithATwist) {
  RunPlan plan = shipped_campaign(Twists::included);
  for (const RuleFile& file : *plan.rule_files) {
    Problems warnings;
    parse_level(file.text, file.name, &warnings);
    EXPECT_EQ(describe(warnings), "");
  }
  for (std::size_t stage = 0; stage < plan.campaign->stages.size(); ++stage) {
    const Level level = level_for(begin_journey(plan.campaign, stage, 5, {}), stage);
    EXPECT_EQ(describe(parse_level(write_level(level), level.name).problems), "");
  }
}

}  // namespace
}  // namespace pd::test
