#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "replay/replay.hpp"

namespace pd {

inline constexpr std::size_t scores_per_table = 10;

// Names one top ten, such as "level-93c1f0a27be4d586-normal".
using ScoreTableId = std::string;

// The table for these levels, exactly as they are, on this difficulty; a daily run has one for each
// seed. Modes that stay out of the tables give an empty id, in which nothing ranks.
ScoreTableId score_table_for(const RunPlan& plan, RunMode mode);

struct ScoreEntry {
  std::string initials;
  std::int64_t points = 0;
  std::string date;  // as utc_date gives it
  bool assisted = false;
  std::string replay;  // as store_replay gives it; empty if it could not be saved
  std::string title;   // as title_of gives it, for people who read the file

  bool operator==(const ScoreEntry&) const = default;
};

using ScoreTables = std::map<ScoreTableId, std::vector<ScoreEntry>>;

// The high scores in a data directory, or in memory alone without one. Every problem returned is
// one to show the player.
class ScoreBook {
 public:
  // Starts empty: call reload().
  explicit ScoreBook(std::optional<std::filesystem::path> data_dir = std::nullopt);

  // A damaged or newer file is kept aside and named, and the scores still readable in it are used.
  Problems reload();

  // Best first; of equal scores, the older first. Valid until the next reload() or add().
  std::span<const ScoreEntry> top(const ScoreTableId& table) const;

  const ScoreEntry* best(const ScoreTableId& table) const;  // null if the table is empty

  // The place, from 0, that `points` would take. No points take no place.
  std::optional<std::size_t> rank_for(const ScoreTableId& table, std::int64_t points) const;

  // Merges with what other copies of the game have saved. A score that cannot be saved still shows,
  // and is tried again with the next.
  Problems add(const ScoreTableId& table, const ScoreEntry& entry);

  // The entry, in any table, that this stored replay is behind; null if there is none.
  const ScoreEntry* entry_for_replay(const std::string& name) const;

 private:
  Problems save();

  std::optional<std::filesystem::path> data_dir_;
  ScoreTables tables_;
  ScoreTables unsaved_;
};

}  // namespace pd
