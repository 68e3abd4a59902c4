#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "math/random.hpp"
#include "profile/medals.hpp"
#include "profile/saver.hpp"
#include "profile/settings.hpp"
#include "profile/worker.hpp"

namespace pd {

struct ProfileSetup {
  std::shared_ptr<Storage> storage;  // null when there is nowhere to save
  bool saves_in_background = true;
  KnownPlans known_plans = [] { return std::vector<RunPlan>(); };
  IsBuiltIn is_built_in = [](const Level&) { return false; };
};

// What the player should be told about their files.
struct SavingNews {
  Problems mended;
  std::optional<Problem> failure;  // once, when saving stops working
};

// What a player owns, as the frame's thread sees it. A change shows at once and reaches the disk
// soon after; only `catch_up` and `finish_saving` wait for a write or for another copy of the game.
class Profile {
 public:
  Profile(Settings chosen, ProfileSetup setup);

  Settings settings;  // whoever runs the game applies and saves changes

  // References last until the next call that is not const.
  const Scores& scores() const { return holdings_.scores; }
  const Achievements& achievements() const { return holdings_.achievements; }
  std::vector<LoggedRun> unfinished_runs() const;  // the last played first
  std::vector<std::string> replay_names() const;   // this game's, newest first, and then the rest
  // No value and no problem if it is not there.
  Loaded<Replay> load_replay(const std::string& name) const;

  // Rises whenever any of those may have changed.
  std::int64_t revision() const { return revision_; }

  // The replay of the last run whose score this copy of the game entered.
  const std::string& last_scored() const { return last_scored_; }

  bool can_save() const { return saver_.has_value(); }
  bool is_failing() const { return failure_ || write_back_.is_failing(); }
  std::uint32_t new_run_tag() { return static_cast<std::uint32_t>(tags_.bits()); }

  void change(Change change);
  void note_achievements(const Run& run, RunMode mode);

  // For the save every few seconds, which must not allocate. It shows once it has been made. While
  // `is_saving`, the last one given may be being read, and no other is taken.
  bool is_saving() const { return started_; }
  void autosave(const std::shared_ptr<const SaveRun>& save);

  void refresh();   // takes in what other copies have saved
  void catch_up();  // the same, and waits for it

  // Once a frame. What could not be saved is tried again every few seconds.
  SavingNews update(double seconds);

  // Waits for the disk. Gives the cause if something earned is not on it.
  std::optional<Problem> finish_saving();

 private:
  const SaveRun* unsaved_run(const std::string& name) const;
  void follow_write_back();
  void exchange_with_worker();
  void collect();

  std::shared_ptr<Storage> storage_;
  IsBuiltIn is_built_in_;
  Holdings holdings_;
  std::int64_t revision_ = 0;
  std::string last_scored_;
  Random tags_;
  SavingNews news_;
  std::optional<Problem> failure_;
  double failing_seconds_ = 0;

  std::vector<Change> waiting_;   // made since the worker last started
  std::vector<Change> unsaved_;   // what it was started on
  std::vector<Change> unstored_;  // written, but a page may yet have to take them back
  WriteBack write_back_;
  bool wants_pass_ = false;
  bool started_ = false;

  // The worker's while it is busy.
  std::optional<Saver> saver_;
  std::vector<Change> batch_;
  SaveReport report_;
  Worker worker_;
};

}  // namespace pd
