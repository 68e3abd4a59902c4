#include "support/paths.hpp"

#include <fstream>
#include <random>
#include <sstream>
#include <string>

namespace pd::test {

std::filesystem::path source_dir() {
  return PD_SOURCE_DIR;
}

std::filesystem::path binary_dir() {
  return PD_BINARY_DIR;
}

void put_bytes(const std::filesystem::path& path, std::string_view bytes) {
  std::filesystem::create_directories(path.parent_path());
  std::ofstream(path, std::ios::binary) << bytes;
}

std::string bytes_at(const std::filesystem::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return bytes.str();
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
