#pragma once

// How two profiles' scores, waiting runs and settings become one. Merging again changes nothing.

#include <functional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "profile/run_log.hpp"
#include "profile/settings_file.hpp"

namespace pd {

using TableEntry = std::pair<ScoreTableId, ScoreEntry>;

struct ScoreMerge {
  int entered = 0;
  std::vector<TableEntry> outranked;  // of either side, which found no place in a top ten
};

ScoreMerge merge_scores(Scores& own, const Scores& theirs);

// Whether the first sitting's replay is the start of the second's, or all of it.
using LeadsTo = std::function<bool(const LoggedRun& earlier, const LoggedRun& later)>;

struct RunMerge {
  int waiting = 0;              // that are new under Continue, or have got further
  std::set<std::string> stale;  // their replays that one of our own holds already
};

// Only their unfinished runs join the log. The rest stay out of it, so that they neither are pruned
// nor push our own out. A run that has been played on differently on each side waits twice.
RunMerge merge_runs(RunLog& own, const RunLog& theirs, const LeadsTo& ours_leads_to_theirs,
                    const LeadsTo& theirs_leads_to_ours);

// Theirs fill in whatever is still at its default, except where and how large the window is.
Settings merged_settings(Settings own, const Settings& theirs, const BindingRules& rules);

}  // namespace pd
