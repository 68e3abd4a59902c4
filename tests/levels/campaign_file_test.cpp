#include "levels/campaign_file.hpp"

#include <gmock/gmock.h>
#include <array>

#include "levels/level_file.hpp"
#include "levels/module_file.hpp"
#include "levels/module_words.hpp"
#include "support/example_campaign.hpp"

namespace pd::test {
namespace {

std::string module_problems(std::string_view text) {
  return describe(parse_module(text, "m.toml").problems);
}

// With one file's text changed.
std::string campaign_problems(std::string_view name, std::string_view old, std::string_view made) {
  RuleFiles files = example_campaign_files();
  for (RuleFile& file : files) {
    if (file.name == name) file.text.replace(file.text.find(old), old.size(), made);
  }
  return describe(parse_campaign(files, "c").problems);
}

TEST(ModuleFile, SetsThenAddsThenMultipliesInEveryTurretAndWave) {
  const Module module = parse_module(R"(name = "M"
[times]
gun.shot_speed = 2
wave.bombs = 1.25
clear_score = 3
[add]
gun.shot_speed = 50
[set]
gun.shot_speed = 400
turret.fair = true
wave.guidance = "lead"
)",
                                     "m")
                            .value.value();
  Level level{.clear_score = 5, .turrets = {{}, {}}, .waves = {{.bombs = 10}, {.bombs = 4}}};
  apply_module(level, module);
  EXPECT_EQ(level.gun.shot_speed, 900);
  EXPECT_EQ(level.clear_score, 15);
  EXPECT_EQ(level.waves[0].bombs, 13);
  EXPECT_EQ(level.waves[1].bombs, 5);
  EXPECT_EQ(level.waves[1].guidance, WaveGuidance::lead);
  EXPECT_TRUE(level.turrets[0].fair && level.turrets[1].fair);
}

TEST(ModuleFile, WhatItLeavesIsALevelThatLoads) {
  Level level{.name = "L", .waves = {{}}};
  apply_module(level, parse_module("name = 'M'\nadd.satellite.hull = -50\n"
                                   "times.satellite.degrees_per_second = -1e6\n"
                                   "times.gun.reload_seconds = 0\ntimes.wave.bombs = 1e9",
                                   "m")
                          .value.value());
  EXPECT_EQ(level.satellite.hull, 1);
  EXPECT_LT(level.satellite.degrees_per_second, 0);
  EXPECT_EQ(describe(parse_level(write_level(level), "l").problems), "");
}

TEST(ModuleFile, EachProblemHasItsPlaceAndCause) {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"", "m.toml:1:1: it needs a name"},
      {"name = 'M'\n[set]\ngun.shot_sped = 1", R"(3:5: unknown key "shot_sped" in [gun]; did you)"},
      {"name = 'M'\n[set]\ngum.shot_speed = 1", R"(3:1: unknown table "gum"; did you mean "gun")"},
      {"name = 'M'\n[set]\nsatellite.hull = 0", "3:18: hull = 0 is out of range"},
      {"name = 'M'\n[add]\nturret.fair = true", "3:15: fair is not a number"},
      {"name = 'M'\n[add]\nsatellite.hull = 'a'", "3:18: hull must be a number"},
      {"name = 'M'\n[times]\nplanet.radius = 2", "3:17: radius decides where things stand"},
      {"name = 'M'\n[set]\nwave.banner = 'a'", "3:15: banner is a level's own text"},
      {"name = 'M'\n[gun]\nshot_speed = 1", R"(2:2: unknown table "gun")"},
      {"name = 'M'\nset = 3", "2:7: set must be a table"},
      {"format = 9", "update the game"},
      {"name = 'M'\n[level3]", "2:1: [level3] needs a [level2]"},
      {"name = 'M'\n[level2]\nadd.gun.peirce = 1",
       R"(3:9: unknown key "peirce" in [gun]; did you)"},
      {"name = 'M'\n[[level2.reaction]]\ndoes = 'bolt'", "3:8: unknown does"},
      {"name = 'M'\nnumbers = '{gun.peirce}'", R"(2:11: "gun.peirce" is not a number key)"},
      {"name = 'M'\nnumbers = '{count}'", R"(2:11: "count" is not a number key)"},
  };
  for (const auto& [text, problem] : cases) {
    EXPECT_THAT(module_problems(text), testing::HasSubstr(std::string(problem))) << text;
  }
}

TEST(CampaignFile, EachProblemNamesItsFilePlaceAndCause) {
  using testing::HasSubstr;
  using testing::StartsWith;
  EXPECT_THAT(campaign_problems("campaign.toml", "\"b\"", "\"q\""),
              StartsWith(R"(c/campaign.toml:9:16: no file in sectors is called "q")"));
  EXPECT_THAT(campaign_problems("campaign.toml", "\"x\"", "\"a\""),
              HasSubstr(R"(no file in bosses is called "a")"));
  EXPECT_THAT(campaign_problems("campaign.toml", R"(["a", "b"])", "[]"),
              HasSubstr("9:10: the act needs a list"));
  EXPECT_THAT(campaign_problems("campaign.toml", "\"x\"", "[]"), HasSubstr("must name 1 to"));
  EXPECT_THAT(campaign_problems("campaign.toml", "\"x\"", "['y', 3]"),
              HasSubstr("a name in quotes"));
  EXPECT_THAT(campaign_problems("campaign.toml", "boss = \"x\"", ""), HasSubstr("needs a boss"));
  EXPECT_THAT(campaign_problems("campaign.toml", "points", "pionts"),
              HasSubstr(R"(2:1: unknown key "pionts" in [harder]; did you mean "points")"));
  EXPECT_THAT(campaign_problems("sectors/c.toml", "bombs = 0", "bombs = -1"),
              testing::MatchesRegex("c/sectors/c.toml:3:9: bombs = -1 is out of range[^\n]*"));
  EXPECT_THAT(campaign_problems("bosses/x.toml", "name", "endless = true\nname"),
              HasSubstr("is endless"));
  EXPECT_THAT(campaign_problems("modules/m2.toml", "gun", "gnu"),
              StartsWith("c/modules/m2.toml:2"));
  EXPECT_THAT(describe(parse_campaign({}, "c").problems),
              testing::AllOf(HasSubstr("c/ranks: must hold 1.toml"), HasSubstr("is missing")));
}

TEST(CampaignFile, ABadFusionOrSatelliteNamesItsFilePlaceAndCause) {
  const std::array<std::string, 3> cases[] = {
      {"fusions/z.toml", "name = 'Z'",
       "c/fusions/z.toml:1:1: a fusion needs two different modules"},
      {"fusions/z.toml", "name = 'Z'\nparts = ['m4', 'm4']", "2:9: a fusion needs two different"},
      {"fusions/z.toml", "name = 'Z'\nparts = ['m4', 'lamp']",
       R"(2:16: no module is called "lamp")"},
      {"fusions/z.toml", "name = 'Z'\nparts = ['m4', 'm0']",
       R"(2:16: "m0" is already part of the fusion "f01")"},
      {"fusions/m5.toml", "name = 'Z'\nparts = ['m4', 'm5']", "the same name as a module's"},
      {"satellites/z.toml", "name = 'Z'\nadd.planet.health = 1",
       "c/satellites/z.toml:2:21: health is shared by both"},
      {"satellites/z.toml", "name = 'Z'\nfeat = 'graze'", "2:8: unknown feat"}};
  for (const auto& [name, text, problem] : cases) {
    RuleFiles files = example_build_files();
    files.push_back({name, text});
    EXPECT_THAT(describe(parse_campaign(files, "c").problems), testing::HasSubstr(problem));
  }
}

TEST(ModuleFile, ItsCardsNumbersAreReadFromTheRules) {
  const Module module = parse_module(R"(name = "M"
add.gun.pierce = 2
[level2]
numbers = "{gun.pierce} deep, {count} bolts every {wait_seconds} s"
add.gun.pierce = 3
reaction = [{does = "bolts", count = 7, wait_seconds = 1.25}])",
                                     "m")
                            .value.value();
  Level level;
  apply_module(level, module, 2);
  EXPECT_EQ(numbers_text(module, 2, level), "5 deep, 7 bolts every 1.25 s");
}

TEST(CampaignFile, ModulesCanBeFittedToAnyLevelByName) {
  const RunPlan campaign = example_campaign(0);
  RunPlan plan{.levels = campaign.levels};
  using Names = std::vector<std::string>;
  EXPECT_THAT(fit_build(plan, *campaign.campaign, Names{"m1", "lamp"}).value(),
              testing::HasSubstr(R"(no module is called "lamp")"));
  EXPECT_THAT(fit_build(plan, *campaign.campaign, Names{"m1", "m1:1"}).value(),
              testing::HasSubstr("twice"));
  EXPECT_THAT(fit_build(plan, *campaign.campaign, Names{"m1:2"}).value(),
              testing::HasSubstr("has only one level"));
  EXPECT_THAT(fit_build(plan, *campaign.campaign, Names{}, "kite").value(),
              testing::HasSubstr(R"(no satellite is called "kite")"));
  EXPECT_FALSE(fit_build(plan, *campaign.campaign, Names{"m1", "m2"}));
  EXPECT_EQ(plan.levels[0]->gun.shots_in_flight, 5);
}

}  // namespace
}  // namespace pd::test
