#pragma once

#include <string>

namespace pd {

struct BenchmarkOptions {
  int width = 1280;
  int height = 720;
  std::string part;  // empty for all
};

// Hands over to the benchmark program beside the game, which prints one JSON object.
int run_benchmark(const BenchmarkOptions& options);

}  // namespace pd
