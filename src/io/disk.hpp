#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/problem.hpp"

namespace pd {

std::filesystem::path path_from_utf8(std::string_view text);
std::string to_utf8(const std::filesystem::path& path);

// A problem with a file as a whole.
Problem file_problem(const std::filesystem::path& path, std::string cause);

// True only if nothing is there: a file that cannot be read is not missing.
bool is_missing(const std::filesystem::path& path);

// Whether writing to one path would overwrite the other, however each is spelt or linked.
bool is_same_file(const std::filesystem::path& one, const std::filesystem::path& other);

// What a folder holds, hidden files aside, in order of name. Nothing if it cannot be read.
std::vector<std::filesystem::path> list_folder(const std::filesystem::path& folder);

// The cause to give for a file over its limit.
std::string too_large(std::uintmax_t bytes, std::size_t max_bytes);

// The bytes of an ordinary file. Folders, pipes, devices and larger files are refused unread.
Loaded<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes);

bool file_starts_with(const std::filesystem::path& path, std::string_view prefix);

// Replaces the file in one step, making its folder if need be. Whatever happens part-way, the
// path holds either all the old bytes or all the new. Links and permissions are kept, and a
// read-only file is refused. Only a file with hard links is overwritten where it lies.
[[nodiscard]] std::optional<Problem> write_file(const std::filesystem::path& path,
                                                std::string_view bytes);

// Adds to the end of a file that exists. A failure or a kill may leave only some of the bytes
// there.
[[nodiscard]] std::optional<Problem> append_to_file(const std::filesystem::path& path,
                                                    std::string_view bytes);

// A free name beside the file, such as "scores.damaged-1.toml" for the label "damaged".
std::filesystem::path unused_name(const std::filesystem::path& path, std::string_view label);

// Keeps other copies of the game out of a read-change-write of `path`. The system lets go if the
// holder dies. Waits a few seconds at most; check problem() before going on.
class FileLock {
 public:
  explicit FileLock(const std::filesystem::path& path);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

  const std::optional<Problem>& problem() const { return problem_; }

 private:
  std::intptr_t handle_ = -1;
  std::optional<Problem> problem_;
};

}  // namespace pd
