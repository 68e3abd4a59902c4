#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "profile/run_progress.hpp"
#include "profile/run_report.hpp"
#include "profile/score_tables.hpp"

namespace pd {

inline constexpr std::size_t scores_per_table = 10;

// Two players sign as "ABC+DEF". A pilot's part is in small letters, which nobody can enter.
inline constexpr std::string_view pilot_initials = "bot";
std::string joined_initials(std::string_view first, std::string_view second);
std::array<std::string, 2> split_initials(std::string_view both);

struct ScoreEntry {
  std::string initials;  // any text, so there is room for two players'
  std::int64_t points = 0;
  std::string date;  // as utc_date gives it
  bool assisted = false;
  std::string replay;  // its name in replays/
  std::string title;   // as title_of gives it
  RunProgress reached;
  std::string run;  // stays the same when the run is continued; empty in the first release
  RunReport report;
  std::string splits;  // as write_splits gives them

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
