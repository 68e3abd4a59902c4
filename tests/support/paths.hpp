#pragma once

#include <filesystem>

namespace pd::test {

std::filesystem::path source_dir();
std::filesystem::path binary_dir();

// A new, empty directory that is removed with everything in it.
class ScratchDir {
 public:
  ScratchDir();
  ~ScratchDir();
  ScratchDir(const ScratchDir&) = delete;
  ScratchDir& operator=(const ScratchDir&) = delete;

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace pd::test
