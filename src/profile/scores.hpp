#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "replay/replay.hpp"

namespace pd {

inline constexpr std::size_t scores_per_table = 10;

// Names one top ten, such as "level-93c1f0a27be4d586-normal".
using ScoreTableId = std::string;

// The table for the rules of these levels, whatever their names and looks, on this difficulty. Each
// day's run and each rank has its own. Runs that stay out of the tables give an empty id.
ScoreTableId score_table_for(const RunPlan& plan, RunMode mode);

// Begins the id of every table for two players.
inline constexpr std::string_view two_player_mark = "two_";

inline bool is_for_two(const ScoreTableId& table) {
  return table.starts_with(two_player_mark);
}

// Two players sign as "ABC+DEF". A pilot's part is in small letters, which nobody can enter.
inline constexpr std::string_view pilot_initials = "bot";
std::string joined_initials(std::string_view first, std::string_view second);
std::array<std::string, 2> split_initials(std::string_view both);

// What an id says of its table. Any text is an id, since people edit the file.
struct TableName {
  std::string kind;     // "level", "arcade", "daily" or "campaign", after any two_player_mark
  std::string variant;  // a daily run's seed, or a campaign's rank
  std::string rules;    // the levels' fingerprint
  std::optional<Difficulty> difficulty;
};

TableName parse_table_id(const ScoreTableId& table);

struct ScoreEntry {
  std::string initials;  // any text, so there is room for two players'
  std::int64_t points = 0;
  std::string date;  // as utc_date gives it
  bool assisted = false;
  std::string replay;   // its name in replays/
  std::string title;    // as title_of gives it
  std::string reached;  // such as "Lap 2 · Moon · wave 3"
  std::string run;      // stays the same when the run is continued; empty in the first release

  bool operator==(const ScoreEntry&) const = default;
};

// Every top ten.
struct Scores {
  std::map<ScoreTableId, std::vector<ScoreEntry>> tables;  // none is empty

  // Best first; of equal scores, the older first.
  std::span<const ScoreEntry> top(const ScoreTableId& table) const;
  const ScoreEntry* best(const ScoreTableId& table) const;  // null if the table is empty

  // The entry that a stored replay is behind, and its place from 0.
  const ScoreEntry* entry_for_replay(const std::string& replay) const;
  std::optional<std::size_t> place_of(const ScoreTableId& table, const std::string& replay) const;

  // A run has one entry at most: entering it again moves that up, and keeps its initials.
  void enter(const ScoreTableId& table, ScoreEntry entry);

  bool operator==(const Scores&) const = default;
};

}  // namespace pd
