#pragma once

// One of the campaign's own stages by itself.

#include "campaign/run.hpp"

namespace pd {

// What a run might hold by then: as many of Campaign::practice_modules as it has had picks, of
// those that the satellite can use. A sector counts as the middle one of its act.
Build practice_build(const Campaign& campaign, const Stage& stage,
                     const Module* satellite = nullptr);

// At the first rank.
RunPlan practice_plan(const Campaign& campaign, const Stage& stage, const Build& build,
                      const Module* satellite = nullptr);

inline RunPlan practice_plan(const Campaign& campaign, const Stage& stage) {
  return practice_plan(campaign, stage, practice_build(campaign, stage));
}

}  // namespace pd
