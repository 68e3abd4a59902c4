// Any bytes as campaign.toml are either refused with a printable cause, or a campaign with an end.

#include "fuzz/fuzzing.hpp"
#include "levels/campaign_file.hpp"

using namespace pd;
using namespace pd::test;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  // As few other files as will do, since each is read again for every input.
  const RuleFiles files{{"campaign.toml", std::string(as_text(data, size))},
                        {"ranks/1.toml", "name = 'One'"},
                        {"modules/m.toml", "name = 'M'\n[level2]"},
                        {"modules/n.toml", "name = 'N'\n[level2]"},
                        {"modules/o.toml", "name = 'O'"},
                        {"fusions/mn.toml", "name = 'MN'\nparts = ['m', 'n']"},
                        {"sectors/a.toml", "name = 'A'\n[[wave]]"},
                        {"bosses/x.toml", "name = 'X'\n[[wave]]"}};
  Loaded<Campaign> loaded = parse_campaign(files, "fuzz");
  require_value_or_cause(loaded);
  if (!loaded.value) return 0;

  const auto campaign = std::make_shared<const Campaign>(std::move(*loaded.value));
  require(stages_in_order(*campaign).size() == 2, "every stage is listed once");
  Random random{size};
  Journey journey = begin_journey(campaign, size, 1, {});
  World damaged = start_world(campaign->stages.front().level, {});
  damaged.planet.health = 1;
  for (std::size_t left = stage_count(*campaign); left > 0; --left) {
    while (!journey.offer.empty()) choose(journey, random.bits() % journey.offer.size());
    finish_stage(journey, damaged);
  }
  require(is_won(journey) && journey.route.size() == stage_count(*campaign), "the route ends");
  return 0;
}
