#pragma once

// Brings what the first release stored into today's files.

#include <span>
#include <string>
#include <vector>

#include "profile/holdings.hpp"
#include "profile/storage.hpp"

namespace pd {

// Format 1 named a table after every value in its levels. This moves each score to the table of
// those levels' rules, which its replay or one of `known` plans reveals. It also plays the replays,
// as far as there is time, to learn how far the runs got and to give the medals that they won.
Achievements upgrade_scores(Scores& scores, const Storage& storage, std::span<const RunPlan> known);

// The first release kept one unfinished run, in a file of its own.
inline constexpr const char* old_continue_file = "continue.pdreplay";

// The changes that enter it in the log, with its medals and the score of any lap that it has won.
std::vector<Change> adopt_unfinished_run(Replay replay, const std::string& initials);

}  // namespace pd
