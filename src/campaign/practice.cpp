#include "campaign/practice.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace pd {
namespace {

// On a route that takes the harder sector every other time.
std::int32_t picks_before(const Campaign& campaign, const Stage& stage) {
  const auto index = static_cast<std::size_t>(&stage - campaign.stages.data());
  std::int32_t sectors = 0;
  std::int32_t bosses = 0;
  for (const Act& act : campaign.acts) {
    const bool offered =
        std::ranges::count(act.easier, index) + std::ranges::count(act.harder, index) > 0;
    sectors += offered ? act.sectors / 2 : act.sectors;
    if (offered || std::ranges::count(act.bosses, index) > 0) break;
    ++bosses;
  }
  return sectors +
         sectors * (campaign.easier.picks + campaign.harder.picks) / (2 * campaign.picks_every) +
         bosses * (1 + campaign.boss.picks);
}

}  // namespace

Build practice_build(const Campaign& campaign, const Stage& stage, const Module* satellite) {
  Build build;
  std::int32_t picks = picks_before(campaign, stage);
  for (const std::string& id : campaign.practice_modules) {
    const std::optional<std::size_t> module = find_module(campaign, id);
    if (!module || !can_use(campaign, satellite, *module) || is_fused(campaign, build, *module))
      continue;
    if (picks-- == 0) break;
    take_module(campaign, build, *module);
    for (const std::size_t fusion : ready_fusions(campaign, build)) fuse(campaign, build, fusion);
  }
  return build;
}

RunPlan practice_plan(const Campaign& campaign, const Stage& stage, const Build& build,
                      const Module* satellite) {
  Level level = *stage.level;
  apply_module(level, campaign.ranks.front());
  apply_build(level, campaign, build, satellite);
  const std::string id = satellite != nullptr ? satellite->id : "";
  return {.levels = {std::make_shared<const Level>(std::move(level))},
          .modules = names_of(campaign, build),
          .satellites = {id, id}};
}

}  // namespace pd
