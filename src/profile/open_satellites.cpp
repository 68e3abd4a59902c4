#include "profile/open_satellites.hpp"

#include <array>
#include <utility>

#include "campaign/feats.hpp"

namespace pd {
namespace {

constexpr std::array<std::pair<Feat, const char*>, 4> stored_feats{{{Feat::burst, "burst"},
                                                                    {Feat::grazes, "grazes"},
                                                                    {Feat::bosses, "bosses"},
                                                                    {Feat::fusions, "fusions"}}};

}  // namespace

std::int64_t best_toward(const Achievements& achievements, const Module& satellite) {
  for (const auto& [feat, name] : stored_feats) {
    if (feat == satellite.feat) return achievements.best(achieved::feat, name);
  }
  return 0;
}

bool is_open(const Achievements& achievements, const Module& satellite) {
  return satellite.feat == Feat::none || achievements.best(achieved::satellite, satellite.id) > 0 ||
         best_toward(achievements, satellite) >= satellite.feat_count;
}

const Module* remembered_satellite(const Campaign& campaign, const Settings& settings,
                                   const Achievements& achievements, Player player) {
  const Module* last =
      find_satellite(campaign, player == 0 ? settings.satellite : settings.satellite_2);
  const bool will_do =
      last != nullptr && is_open(achievements, *last) && (last->one_button || !settings.one_button);
  return will_do ? last : find_satellite(campaign, {});
}

void add_feats(Achievements& earned, const Run& run, const Campaign& campaign) {
  for (const auto& [feat, name] : stored_feats)
    earned.raise(achieved::feat, name, progress_toward(run, feat));
  for (const Module& satellite : campaign.satellites) {
    if (satellite.feat != Feat::none && is_open(earned, satellite))
      earned.raise(achieved::satellite, satellite.id, 1);
  }
}

}  // namespace pd
