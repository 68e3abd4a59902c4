#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "replay/recorder.hpp"
#include "replay/verify.hpp"

namespace pd {

// A moment worth a mark on a timeline.
struct TimelineMark {
  std::int64_t tick = 0;
  EventType type{};  // satellite_hit, planet_hit, gun_knocked_out, wave_started or level_cleared
};

// Moves through a replay in any order. Loading plays it through once, checking it and keeping
// copies of the run, so that a seek only has to play on from the nearest copy.
class Playback {
 public:
  explicit Playback(Replay replay);

  // Loads up to `ticks` more, so that a long replay can be watched while it loads.
  void load(std::int64_t ticks = max_replay_ticks);
  bool loaded() const { return loaded_; }

  // How far one can seek: the whole replay once loaded, or up to a difference.
  std::int64_t reach() const { return reach_; }
  const std::optional<Difference>& difference() const { return difference_; }
  const std::vector<TimelineMark>& marks() const { return marks_; }

  // False, with nothing changed, at the end of what can be reached.
  bool step();
  void seek(std::int64_t tick);

  const Replay& replay() const { return replay_; }
  const Run& run() const { return run_; }

  // A run of the player's own that goes on from the present tick.
  Recorder take_over(std::int64_t unix_time) const;

 private:
  void keep_keyframe();

  Replay replay_;
  Run run_;
  Run scout_;  // runs ahead while loading
  std::vector<Run> keyframes_;
  std::int64_t keyframe_ticks_;
  std::size_t keyframe_bytes_ = 0;
  std::vector<TimelineMark> marks_;
  std::optional<Difference> difference_;
  std::int64_t reach_ = 0;
  bool loaded_ = false;
};

}  // namespace pd
