#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "profile/scores.hpp"

namespace pd {

inline constexpr std::size_t kept_replays = 50;

// A run shorter than this is a false start: it is pruned first.
inline constexpr std::int64_t trivial_run_ticks = 10 * ticks_per_second;

// One sitting at a run, which is one file in replays/. Continue starts a new sitting under a new
// name, so no two copies of the game ever write the same replay.
struct LoggedRun {
  ScoreEntry score;    // as it would enter its table
  ScoreTableId table;  // empty for a run that stays out of them
  std::int64_t ticks = 0;
  bool unfinished = false;  // it is being played, or waits under Continue
  bool continued = false;   // a later sitting's replay holds all of this one
  bool unscored = false;    // its score has yet to be entered

  const std::string& name() const { return score.replay; }

  bool operator==(const LoggedRun&) const = default;
};

// A new sitting, named after the start of its run and a `tag` that tells it from any other.
LoggedRun start_logging(const Replay& replay, std::uint32_t tag);

// Brings the points, the length and how far it got up to date, and the table if a second player has
// joined. Otherwise it allocates nothing once the level's name and the splits have room.
void note_progress(LoggedRun& logged, const Run& run);

// The campaign, or a lap of Arcade. From then on a run's score is in its table, though the run goes
// on.
bool has_won(const Run& run);

// Each mode has one slot under Continue.
struct ContinueSlot {
  RunMode mode = RunMode::level;
  bool for_two = false;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the comparison with 0 for a pointer
  auto operator<=>(const ContinueSlot&) const = default;
};

ContinueSlot continue_slot(const ScoreTableId& table);

// A sitting as one copy of the game last saw it. If it has grown since, another copy is playing it,
// and it is left alone.
struct SeenRun {
  std::string name;
  std::int64_t ticks = 0;
};

// The runs that this installation recorded.
struct RunLog {
  std::vector<LoggedRun> runs;  // in the order last played, since clocks get set back

  const LoggedRun* find(const std::string& name) const;

  // Adds or updates a sitting. The first to go on from `continues` takes its place and its entry.
  void put(LoggedRun run, const SeenRun& continues);
  void end(const SeenRun& seen, const std::string& initials);

  void enter_owed_scores(Scores& scores);

  // Drops the runs that are not worth their room and gives their names. Those that are unfinished
  // or `is_wanted` stay, and so do 50 others.
  std::vector<std::string> prune(const std::function<bool(const std::string&)>& is_wanted);

  bool operator==(const RunLog&) const = default;
};

}  // namespace pd
