#pragma once

// Sorts every table that has scores under a title that a player knows, so that none is out of
// reach.

#include <array>
#include <span>
#include <string>
#include <vector>

#include "profile/scores.hpp"

namespace pd {

// One version of a level or a mode, or one day's run.
struct ScoreEdition {
  std::string label;                   // "Current", "Earlier, to 2026-12-25"
  std::array<ScoreTableId, 3> tables;  // by Difficulty
  bool current = false;
};

struct ScoreBoard {
  std::string title;
  bool by_day = false;
  std::vector<ScoreEdition> editions;  // never empty; the newest first
};

struct PlayableRun {
  RunPlan plan;
  RunMode mode = RunMode::level;
};

// A board for each of `playable`, in order, and then for whatever else has scores.
std::vector<ScoreBoard> score_boards(const Scores& scores, std::span<const PlayableRun> playable);

}  // namespace pd
