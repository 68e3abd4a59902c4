#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "profile/holdings.hpp"
#include "profile/kept_file.hpp"
#include "profile/replay_files.hpp"
#include "profile/storage.hpp"

namespace pd {

// The plans of the levels that can be played now. Only an upgrade asks.
using KnownPlans = std::function<std::vector<RunPlan>()>;

struct SaveReport {
  Holdings holdings;               // what is on the disk, with any unsaved changes made to it
  Problems news;                   // for the player: files that were mended
  std::optional<Problem> failure;  // the first
};

// Makes changes to a profile's files. It waits on the disk, so it runs on a Worker.
//
// The order of writing is what makes a kill or a full disk harmless at any point: the replay, then
// the log, which notes the scores that it owes, then the scores, and only then any removal.
class Saver {
 public:
  Saver(Storage& storage, KnownPlans known_plans);

  // Takes no lock and writes nothing. What an older version left is added to `changes`.
  SaveReport open(std::vector<Change>& changes, const std::string& initials);

  // Takes in what other copies have saved, and removes from `changes` those that reach the disk.
  SaveReport save(std::vector<Change>& changes);

 private:
  void read(std::vector<Change>& changes);
  bool has_work(const std::vector<Change>& changes) const;
  void write(std::vector<Change>& changes);
  bool write_runs(std::vector<Change>& changes);
  void prune();
  void retire_old_continue_file();
  bool succeeded(std::optional<Problem> failure);
  Holdings holdings_with(const std::vector<Change>& changes) const;
  SaveReport report(const std::vector<Change>& changes);

  Storage& storage_;
  KnownPlans known_plans_;
  ReplayWriter replays_;
  KeptFile<Scores> scores_;
  KeptFile<RunLog> log_;
  KeptFile<Achievements> achievements_;
  Loaded<std::string> old_continue_;     // its bytes, and why they are no replay if they are not
  std::vector<std::string> journalled_;  // the runs that had a journal at the start
  SaveReport report_;
};

}  // namespace pd
