#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "profile/profile.hpp"
#include "replay/recorder.hpp"
#include "replay/rival.hpp"

namespace pd {

// Sees that one sitting at a run is never lost: saves it as it goes, enters its score when it ends
// or is won, and leaves it under Continue otherwise. It never ends another run.
class RunKeeper {
 public:
  static constexpr double autosave_seconds = 5;

  // `continues` is the sitting that this one goes on from, if any.
  RunKeeper(Profile& profile, const Recorder& recorder, SeenRun continues = {});

  // Once a frame of play, after its ticks. `now` dates the score.
  void follow(const Recorder& recorder, double seconds, std::int64_t now);

  void save(const Recorder& recorder);   // if it has moved on since the last
  void end(const Recorder& recorder);    // for good, over or not
  void leave(const Recorder& recorder);  // to Continue, if it can be continued

  void set_partner_is_pilot(bool is_pilot) { partner_is_pilot_ = is_pilot; }

  bool is_ranked() const { return !table().empty(); }
  const ScoreTableId& table() const { return table_; }
  const std::string& name() const { return draft_->run.name(); }
  const Rival& best_before() const { return best_before_; }  // with a score of 0 for none

  // From 0, once its score is in the top ten.
  std::optional<std::size_t> place() const { return profile_->scores().place_of(table(), name()); }

  enum class Fate : std::uint8_t {
    none,         // it is unranked or over, and such runs never wait
    not_begun,    // nothing has been played, so nothing is kept
    cannot_save,  // there is no storage, or it is failing
    waits,        // under Continue
  };

  // What leaving now would do.
  Fate fate_if_left(const Run& run) const;

 private:
  void look_at_table();
  void fill(SaveRun& save, const Recorder& recorder);
  void post(const Recorder& recorder);

  Profile* profile_;
  std::shared_ptr<SaveRun> draft_;  // filled again for each autosave, with room to spare
  // Making a report allocates, so an autosave carries that of the last whole save.
  RunReport report_;
  bool report_is_newer_ = false;  // than the draft's
  ScoreTableId table_;
  Rival best_before_;
  std::int64_t now_;
  std::int64_t saved_tick_;
  double unsaved_seconds_ = 0;
  bool partner_is_pilot_ = false;
  bool stored_ = false;
  bool ended_ = false;
};

// The runs under Continue that must make way for a new run of this plan, the last played first.
std::vector<LoggedRun> runs_ended_by(const Profile& profile, const RunPlan& plan, RunMode mode);

// A run from Continue, ready to be played on.
struct ResumedRun {
  Recorder recorder;
  SeenRun from;
};

// Goes on from wherever the run has got to, which is further than `shown` if another copy of the
// game has played it since. No value and no problem if that copy has ended it. One that cannot be
// played on is ended instead, so that its score stands and it is not offered again.
Loaded<ResumedRun> resume_unfinished(Profile& profile, const LoggedRun& shown);

}  // namespace pd
