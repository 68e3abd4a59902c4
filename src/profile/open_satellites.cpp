#include "profile/open_satellites.hpp"

#include <string>

#include "campaign/feats.hpp"
#include "levels/module_file.hpp"

namespace pd {

std::int64_t best_toward(const Achievements& achievements, const Module& satellite) {
  const std::string word(feat_words[static_cast<std::size_t>(satellite.feat)]);
  return achievements.best(achieved::feat, word);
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
  for (std::size_t feat = 0; feat < feat_words.size(); ++feat) {
    earned.raise(achieved::feat, std::string(feat_words[feat]),
                 progress_toward(run, static_cast<Feat>(feat)));
  }
  for (const Module& satellite : campaign.satellites) {
    if (satellite.feat != Feat::none && is_open(earned, satellite))
      earned.raise(achieved::satellite, satellite.id, 1);
  }
}

}  // namespace pd
