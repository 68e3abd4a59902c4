#include "support/paths.hpp"

#include <random>
#include <string>

namespace pd::test {

std::filesystem::path source_dir() {
  return PD_SOURCE_DIR;
}

std::filesystem::path binary_dir() {
  return PD_BINARY_DIR;
}

ScratchDir::ScratchDir() {
  std::random_device entropy;
  do {
    path_ = std::filesystem::temp_directory_path() / ("pd-test-" + std::to_string(entropy()));
  } while (!std::filesystem::create_directory(path_));
}

ScratchDir::~ScratchDir() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace pd::test
