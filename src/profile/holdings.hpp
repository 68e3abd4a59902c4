#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "profile/achievements.hpp"
#include "profile/run_log.hpp"
#include "profile/scores.hpp"

namespace pd {

// All that a player has earned.
struct Holdings {
  Scores scores;
  Achievements achievements;
  RunLog log;
  std::vector<std::string> replay_files;  // all in replays/, whoever put them there
};

// A sitting as it now stands.
struct SaveRun {
  LoggedRun run;
  Replay replay;
  SeenRun continues;
  bool in_mid_play = false;  // so only its newest ticks need be written
};

struct EndRun {
  SeenRun run;
  std::string initials;
};

struct SignScore {
  ScoreTableId table;
  std::string run;  // as in its entry
  std::string initials;
};

// The only way to alter holdings. A change is made at once to those in memory, and later, under the
// lock, to whatever is on the disk by then.
using Change = std::variant<std::shared_ptr<const SaveRun>, EndRun, SignScore, Achievements>;

// Null if the change is of another kind.
const SaveRun* run_saved_by(const Change& change);

// The log's part alone; false if the change has none.
bool apply_to_log(RunLog& log, const Change& change);
void apply_change(Holdings& holdings, const Change& change);

}  // namespace pd
