#pragma once

#include <filesystem>
#include <vector>

namespace pd {

struct VerifyOptions {
  std::vector<std::filesystem::path> files;
};

// Plays each replay with no display and prints a JSON line for each that comes out as recorded.
// Returns the exit status.
int run_verify(const VerifyOptions& options);

}  // namespace pd
