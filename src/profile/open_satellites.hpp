#pragma once

// Which satellites a player has earned.

#include <cstdint>

#include "profile/achievements.hpp"
#include "profile/settings.hpp"

namespace pd {

// The most that one ranked run has done toward its feat.
std::int64_t best_toward(const Achievements& achievements, const Module& satellite);

// One that has been opened stays so, even if a later version asks more for it.
bool is_open(const Achievements& achievements, const Module& satellite);

// The one that this player chose last, if it is open and their controls can fly it, and otherwise
// the first. Null if the campaign has none.
const Module* remembered_satellite(const Campaign& campaign, const Settings& settings,
                                   const Achievements& achievements, Player player);

// How far the run has come toward each feat, and the satellites that this opens.
void add_feats(Achievements& earned, const Run& run, const Campaign& campaign);

}  // namespace pd
