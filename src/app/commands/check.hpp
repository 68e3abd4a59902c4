#pragma once

#include <filesystem>
#include <vector>

#include "sim/level.hpp"

namespace pd {

inline constexpr int max_check_seeds = 10'000;

struct CheckOptions {
  std::vector<std::filesystem::path> files;
  bool play = false;
  int seeds = 40;  // games for each pilot, from 1 to max_check_seeds
  Difficulty difficulty = Difficulty::normal;
};

// Reports every problem in each level file and, if asked, how the pilots fare on it. Returns the
// exit status, which warnings leave at success.
int run_check(const CheckOptions& options);

}  // namespace pd
