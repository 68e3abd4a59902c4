#pragma once

#include <cstdint>
#include <filesystem>
#include <stdexcept>
#include <string>

namespace pd {

struct MeasureOptions {
  std::filesystem::path resource_dir;
  int width = 0;
  int height = 0;
  std::string part;                                // empty for all
  std::uint64_t (*count_allocations)() = nullptr;  // so far, on this thread
};

struct UnknownPart : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Measures this machine and gives one JSON object. The parts that draw open a window.
std::string measure_machine(const MeasureOptions& options);

}  // namespace pd
