#pragma once

#include <fmt/format.h>

#include <memory>

#include "levels/campaign_file.hpp"

namespace pd::test {

// Two acts of two sectors and a boss. Every stage is over in a second, with nothing to shoot.
inline RuleFiles example_campaign_files() {
  RuleFiles files{{"campaign.toml", R"([harder]
points = 700
hull = 1
[repair]
hull = 2
health = 3
[[act]]
sectors = 2
easier = ["a", "b"]
harder = ["c", "d"]
boss = "x"
[[act]]
sectors = 2
easier = ["e", "f"]
harder = ["g", "h"]
boss = "y"
)"},
                  {"ranks/1.toml", "name = 'One'\nadd.satellite.hull = 3"},
                  {"ranks/2.toml", "name = 'Two'\nrepairs = false\nset.satellite.cue = false"}};
  for (const char id : std::string_view("abcdefghxy")) {
    files.push_back(
        {fmt::format("{}/{}.toml", id < 'x' ? "sectors" : "bosses", id),
         fmt::format("name = '{}'\n[[wave]]\nbombs = 0\nseconds = 1\nrest_seconds = 0", id)});
  }
  for (int i = 0; i < 8; ++i) {
    files.push_back(
        {fmt::format("modules/m{}.toml", i), "name = 'M'\nadd.gun.shots_in_flight = 1"});
  }
  return files;
}

// The same with three slots, three levels for each module, two fusions and two satellites.
inline RuleFiles example_build_files() {
  RuleFiles files = example_campaign_files();
  files.front().text.replace(
      0, 8,
      "slots = 3\nlean = 4\nrerolls = 1\nfly_on = true\n[boss]\nrerolls = 1\n[harder]\npicks = 1");
  for (RuleFile& file : files) {
    if (file.name == "modules/m7.toml") file.text += "\nneeds = 'gun'";
    if (file.name.starts_with("modules/"))
      file.text += "\nlevel2.add.gun.pierce = 1\nlevel3.reaction = [{does = 'bolts'}]";
  }
  files.insert(
      files.end(),
      {{"fusions/f01.toml", "name = 'F'\nparts = ['m0', 'm1']\nreaction = [{does = 'beam'}]"},
       {"fusions/f23.toml", "name = 'G'\nparts = ['m2', 'm3']\nreaction = [{does = 'fire'}]"},
       {"satellites/bare.toml",
        "name = 'B'\nlacks = 'gun'\nfeat = 'fusions'\nadd.satellite.hull = 10"},
       {"satellites/plain.toml", "name = 'P'"}});
  return files;
}

inline RunPlan example_campaign(std::uint64_t seed, RuleFiles files = example_campaign_files()) {
  RunPlan plan{.seed = seed, .rank = 1};
  plan.campaign = std::make_shared<const Campaign>(parse_campaign(files, "c").value.value());
  plan.rule_files = std::make_shared<const RuleFiles>(std::move(files));
  plan.levels = {plan.campaign->stages.front().level};
  return plan;
}

inline TickInput choosing(std::size_t choice) {
  TickInput input;
  input.choice = static_cast<std::uint8_t>(choice);
  return input;
}

}  // namespace pd::test
