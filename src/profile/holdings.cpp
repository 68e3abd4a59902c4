#include "profile/holdings.hpp"

namespace pd {

const SaveRun* run_saved_by(const Change& change) {
  const auto* save = std::get_if<std::shared_ptr<const SaveRun>>(&change);
  return save != nullptr ? save->get() : nullptr;
}

bool apply_to_log(RunLog& log, const Change& change) {
  if (const SaveRun* save = run_saved_by(change)) {
    log.put(save->run, save->continues);
    return true;
  }
  const auto* ending = std::get_if<EndRun>(&change);
  if (ending != nullptr) log.end(ending->run, ending->initials);
  return ending != nullptr;
}

void apply_change(Holdings& holdings, const Change& change) {
  apply_to_log(holdings.log, change);
  holdings.log.enter_owed_scores(holdings.scores);
  if (const auto* earned = std::get_if<Achievements>(&change)) holdings.achievements.merge(*earned);
  const auto* signing = std::get_if<SignScore>(&change);
  if (signing == nullptr || !holdings.scores.tables.contains(signing->table)) return;
  for (ScoreEntry& entry : holdings.scores.tables[signing->table]) {
    if (entry.run == signing->run) entry.initials = signing->initials;
  }
}

}  // namespace pd
