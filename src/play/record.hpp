#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "play/run_starter.hpp"
#include "profile/profile.hpp"
#include "replay/recorder.hpp"
#include "ui/notices.hpp"

namespace pd {

// What one run leaves behind: its replay, a high score, or a place under Continue.
class RunRecord {
 public:
  RunRecord(Profile& profile, Notices& notices, const RunStarter& starter,
            const Recorder& recorder);

  // For a run that is over. Stores the replay and sees whether the score ranks.
  void finish(const Recorder& recorder);

  // For a run that is left, over or not. A score still awaiting initials gets the last ones used.
  void close(const Recorder& recorder, bool may_continue);

  bool is_ranked() const { return !table_.empty(); }
  std::int64_t best_before() const { return best_before_; }

  // What leaving now, in mid-run, would do, in words for the player.
  std::string_view fate_if_left() const;

  // From 0, once the run has finished in the top ten.
  std::optional<std::size_t> place() const { return place_; }
  bool awaits_initials() const { return unsigned_.has_value(); }
  void sign(const std::string& initials);

 private:
  std::string store(const Replay& replay);

  Profile* profile_;
  Notices* notices_;
  const RunStarter* starter_;
  ScoreTableId table_;
  std::int64_t best_before_ = 0;
  bool displaces_ = false;  // another run is waiting under Continue
  bool stored_ = false;
  std::optional<std::size_t> place_;
  std::optional<ScoreEntry> unsigned_;
};

}  // namespace pd
