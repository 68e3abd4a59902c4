#pragma once

#include <filesystem>

namespace pd {

struct BenchmarkOptions {
  std::filesystem::path resource_dir;
  int width = 1280;
  int height = 720;
};

// Opens a window, measures this machine and prints one JSON object. Returns the exit status.
int run_benchmark(const BenchmarkOptions& options);

}  // namespace pd
