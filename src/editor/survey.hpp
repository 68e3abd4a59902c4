#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "campaign/run.hpp"
#include "editor/time_slice.hpp"
#include "pilot/pilot.hpp"

namespace pd {

inline constexpr std::array surveyed_pilots{PilotKind::novice, PilotKind::average,
                                            PilotKind::expert};
inline constexpr int survey_seeds = 20;

struct PilotTally {
  int cleared = 0;
  std::vector<double> seconds;  // of each game, shortest first

  int games() const { return static_cast<int>(seconds.size()); }
  double clear_share() const { return seconds.empty() ? 0 : 1.0 * cleared / games(); }
  double median_seconds() const { return seconds.empty() ? 0 : seconds[seconds.size() / 2]; }
};

// What the sky held over a short stretch of a wave, in all the games that got there.
struct Stretch {
  std::int64_t ticks = 0;
  std::int64_t empty_ticks = 0;
  std::int64_t threat_ticks = 0;

  double threats() const {
    return ticks == 0 ? 0 : static_cast<double>(threat_ticks) / static_cast<double>(ticks);
  }
  bool is_empty() const { return 4 * empty_ticks > 3 * ticks; }
};

struct WaveSurvey {
  double stretch_seconds = 1;
  std::vector<Stretch> stretches;
  std::vector<double> deaths;  // seconds into the wave

  // Whether this stretch is in a spell of nothing that outlasts a breath.
  bool is_lull(std::size_t stretch) const;
};

// The games that `check --play` plays on a level, played a little in each frame.
class Survey {
 public:
  // Starts again, unless the level plays as the last one did.
  void rate(const Level& level);
  void stop() { *this = {}; }
  void advance(const TimeSlice& slice);

  bool is_running() const { return game_.has_value(); }
  double progress() const { return 1.0 * games_ / (survey_seeds * surveyed_pilots.size()); }

  const std::array<PilotTally, surveyed_pilots.size()>& tallies() const { return tallies_; }
  const std::vector<WaveSurvey>& waves() const { return waves_; }
  std::optional<int> rating() const;  // once every pilot has played

 private:
  struct Game {
    Run run;
    Pilot pilot;
  };

  void start_game();
  void note_tick(const World& world);
  void end_game(const Run& run);

  std::shared_ptr<const Level> level_;
  std::uint64_t fingerprint_ = 0;
  std::int64_t limit_ticks_ = 0;
  std::optional<Game> game_;
  int games_ = 0;
  std::array<PilotTally, surveyed_pilots.size()> tallies_;
  std::vector<WaveSurvey> waves_;
};

}  // namespace pd
