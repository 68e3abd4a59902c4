#include "campaign/feats.hpp"

#include <algorithm>
#include <span>

namespace pd {

std::int32_t progress_toward(const Run& run, Feat feat) {
  if (!run.journey) return 0;
  const Journey& journey = *run.journey;
  const Campaign& campaign = *journey.campaign;
  switch (feat) {
    case Feat::burst:
      return exploits_of(run).best_burst;
    case Feat::grazes:
      return exploits_of(run).grazes;
    case Feat::bosses:
      return static_cast<std::int32_t>(
          std::ranges::count_if(std::span(journey.route).first(journey.stages_cleared),
                                [&](std::size_t stage) { return campaign.stages[stage].boss; }));
    case Feat::fusions:
      return static_cast<std::int32_t>(std::ranges::count_if(
          journey.modules,
          [&](const Fitting& held) { return campaign.modules[held.module].is_fusion(); }));
    case Feat::none:
      break;
  }
  return 0;
}

}  // namespace pd
