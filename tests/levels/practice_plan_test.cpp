#include <gmock/gmock.h>

#include <algorithm>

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

TEST_F(PracticePlan, HasAModuleForEachStageBeforeIt) {
  EXPECT_EQ(plan_for("dawn").modules.size(), 1U);
  EXPECT_EQ(plan_for("fortress").modules.size(), 3U);
  EXPECT_EQ(plan_for("snare").modules.size(), 9U);
  EXPECT_EQ(plan_for("hive").modules.size(), 11U);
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
