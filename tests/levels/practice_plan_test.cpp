#include <gmock/gmock.h>

#include <algorithm>

#include "campaign/practice.hpp"
#include "levels/campaign_file.hpp"
#include "pilot/trial.hpp"
#include "support/paths.hpp"

namespace pd::test {
namespace {

class PracticePlan : public testing::Test {
 protected:
  RunPlan plan_for(std::string_view id) const {
    const Campaign& campaign = *whole_.campaign;
    return practice_plan(campaign, *std::ranges::find(campaign.stages, id, &Stage::id));
  }

  RunPlan whole_ = load_campaign(campaign_folder(source_dir())).value.value();
};

// A fusion took four picks.
TEST_F(PracticePlan, HasThePicksThatARunHasHadByThen) {
  const auto picks_for = [&](std::string_view id) {
    std::int32_t picks = 0;
    for (const Fitting& held : build_named(*whole_.campaign, plan_for(id).modules))
      picks += whole_.campaign->modules[held.module].is_fusion() ? 4 : held.level;
    return picks;
  };
  EXPECT_EQ(picks_for("dawn"), 1);
  EXPECT_EQ(picks_for("fortress"), 3);
  EXPECT_EQ(picks_for("snare"), 12);
  EXPECT_EQ(picks_for("hive"), 15);
  EXPECT_LE(plan_for("hive").modules.size(), 6U);
}

TEST_F(PracticePlan, LetsTheExpertClearTheLastActsHarderSectors) {
  for (const char* id : {"snare", "ambush", "blockade"}) {
    const auto clears = [level = plan_for(id).levels[0]](std::uint64_t seed) {
      return play_trial(level, PilotKind::expert, seed, Difficulty::normal, 300).outcome ==
             Outcome::cleared;
    };
    EXPECT_TRUE(clears(1) || clears(2)) << id;
  }
}

TEST_F(PracticePlan, NamesAModuleThatIsNotThere) {
  RuleFiles files = *whole_.rule_files;
  std::string& index = std::ranges::find(files, "campaign.toml", &RuleFile::name)->text;
  index.replace(index.find("\"ricochet\""), 10, "\"ricochot\"");
  EXPECT_THAT(describe(parse_campaign(files, "c").problems),
              testing::ContainsRegex("campaign.toml:[0-9]+:.*did you mean \"ricochet\""));
}

}  // namespace
}  // namespace pd::test
