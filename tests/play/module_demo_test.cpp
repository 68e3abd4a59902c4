#include "play/module_demo.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "levels/campaign_file.hpp"
#include "sim/abilities/reactions.hpp"
#include "support/paths.hpp"

namespace pd::test {
namespace {

// Something has happened that a satellite with no module could not have done.
bool is_a_modules_work(const Event& event) {
  return event.type == EventType::ability_used ||
         (event.cause != Cause::gun && event.cause != Cause::enemy_fire);
}

TEST(ModuleDemo, ShowsWhatEachLevelAndFusionAddsWithinTwoSeconds) {
  const auto campaign = load_campaign(campaign_folder(source_dir())).value.value().campaign;
  int shown = 0;
  for (std::size_t i = 0; i < campaign->modules.size(); ++i) {
    const Module& module = campaign->modules[i];
    for (std::int32_t level = 1; level <= module.top_level(); ++level) {
      const auto& added = level == 1 ? module.reactions : module.upgrades[level - 2].reactions;
      ModuleDemo demo(*campaign, Fitting{i, level}, find_satellite(*campaign, {}));
      const World& world = demo.world();
      if (world.level->givers.empty()) continue;  // it only bends a shot or widens a burst
      const auto is_the_effect = [&](const Event& event) {
        const ReactionRules* reaction = reaction_of(world, 0, event.cause);
        return added.empty() ? is_a_modules_work(event)
                             : reaction != nullptr && std::ranges::count(added, *reaction) > 0;
      };
      bool seen = false;
      for (int ticks = to_ticks(2); ticks > 0 && !seen; --ticks) {
        demo.advance(tick_seconds);
        seen = std::ranges::any_of(world.events, is_the_effect);
      }
      EXPECT_TRUE(seen) << module.id << ':' << level;
      shown += seen ? 1 : 0;
    }
  }
  EXPECT_GT(shown, campaign->modules.size());
}

}  // namespace
}  // namespace pd::test
