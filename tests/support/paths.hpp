#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace pd::test {

std::filesystem::path source_dir();
std::filesystem::path binary_dir();

// These two use the standard library alone, so they do not lean on the code under test.
void put_bytes(const std::filesystem::path& path, std::string_view bytes);
std::string bytes_at(const std::filesystem::path& path);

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
