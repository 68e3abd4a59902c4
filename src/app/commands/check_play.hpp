#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "pilot/chances.hpp"
#include "pilot/trial.hpp"

// What the pilots' games say about a level.
namespace pd {

struct PilotRecord {
  int games = 0;  // that were played before the budget ran out
  int cleared = 0;
  int unfinished = 0;  // still going at the time limit
  double median_seconds = 0;
  double median_clear_seconds = 0;  // of the games cleared
  std::int64_t median_score = 0;
};

struct Assessment {
  bool endless = false;
  double limit_seconds = 0;
  std::array<PilotRecord, pilot_names.size()> records;
  std::vector<HulkChances> hulks;  // of every seed

  const PilotRecord& of(PilotKind kind) const { return records[static_cast<std::size_t>(kind)]; }
  int games() const;
};

// Plays seeds 1 to `seeds` with every pilot, on every core, until `out_of_time()`, which any thread
// may call. `progress(done, total)` is called on the caller's thread.
Assessment assess_level(const std::shared_ptr<const Level>& level, Difficulty difficulty, int seeds,
                        const std::function<void(int, int)>& progress,
                        const std::function<bool()>& out_of_time);

// That nobody wins the level, or that it wins itself.
std::optional<std::string> balance_warning(const Assessment& assessment);

// That some hulk gives fewer than two chances.
std::optional<std::string> hulk_warning(const Assessment& assessment);

// The table of pilots, the hulks' chances, the length and the rating, each line ended.
std::string assessment_text(const Assessment& assessment);

}  // namespace pd
