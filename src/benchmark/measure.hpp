#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace pd {

struct MeasureOptions {
  std::filesystem::path resource_dir;
  int width = 0;
  int height = 0;
  std::uint64_t (*count_allocations)() = nullptr;  // so far, on this thread
};

// Opens a window, measures this machine and gives one JSON object.
std::string measure_machine(const MeasureOptions& options);

}  // namespace pd
