#pragma once

#include <cstdint>
#include <vector>

#include "replay/replay.hpp"

namespace pd {

inline constexpr std::int64_t max_rewind_ticks = 10 * ticks_per_second;

inline bool can_rewind(RunMode mode) {
  return mode == RunMode::practice || mode == RunMode::taken_over;
}

// Plays a run and keeps its replay. Past max_replay_ticks the run goes on unrecorded.
class Recorder {
 public:
  Recorder(RunPlan plan, RunMode mode, std::int64_t unix_time = 0);

  // Goes on from `run`, which must be the state of `replay` at some tick. Later inputs are dropped.
  Recorder(Replay replay, const Run& run);

  // Allocates nothing in a run's first hour, and then once each time its length doubles.
  void step(TickInput input);

  // Takes back up to `ticks`, also once the run is over, and says how many. Only practice and
  // taken-over runs rewind, and never to more than ten seconds before the furthest tick reached.
  std::int64_t rewind(std::int64_t ticks);
  std::int64_t rewindable_ticks() const;

  void mark_assisted() { replay_.assisted = true; }
  bool assisted() const { return replay_.assisted; }
  RunMode mode() const { return replay_.mode; }
  const Run& run() const { return run_; }

  // A copy of the run so far.
  Replay replay() const;

  // Brings an earlier copy up to date, in the time that the new ticks take. After its first call it
  // allocates no more often than `step`.
  void update_copy(Replay& copy) const;

 private:
  void prepare();
  Run& snapshot_for(std::int64_t tick);

  Replay replay_;
  Run run_;
  std::vector<Run> snapshots_;  // a ring, one for each second that can be rewound into
  std::int64_t earliest_tick_ = 0;
};

// Plays a replay to its end to go on from there, as Continue does. Fails if it does not verify.
Loaded<Recorder> resume_run(const Replay& replay);

}  // namespace pd
