#pragma once

#include <filesystem>
#include <vector>

#include "sim/rules/level.hpp"

namespace pd {

inline constexpr int max_check_seeds = 10'000;
inline constexpr double max_check_budget_seconds = 86'400;

struct CheckOptions {
  std::vector<std::filesystem::path> files;
  bool play = false;
  int seeds = 40;  // games for each pilot, from 1 to max_check_seeds
  Difficulty difficulty = Difficulty::normal;
  double budget_seconds = 40;  // of real time for the games of each level
};

// Reports every problem in each level file and, if asked, how the pilots fare on it. Returns the
// exit status, which warnings leave at success.
int run_check(const CheckOptions& options);

}  // namespace pd
