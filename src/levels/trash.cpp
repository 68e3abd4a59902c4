#include "levels/trash.hpp"

#include <string>
#include <system_error>

#include "io/disk.hpp"
#include "io/native_file.hpp"

namespace pd {
namespace {

Loaded<std::filesystem::path> move_level_file(const std::filesystem::path& from,
                                              std::filesystem::path to,
                                              const std::string& failure) {
  std::error_code error;
  if (std::filesystem::exists(std::filesystem::symlink_status(to, error))) {
    to = unused_name(to, "copy");
  }
  std::filesystem::create_directories(to.parent_path(), error);
  if (!error) error = native::replace(from, to);
  if (error) return {std::nullopt, {file_problem(from, failure + error.message())}};
  return {to, {}};
}

bool is_own_level(const std::filesystem::path& file, const std::filesystem::path& data_dir) {
  std::error_code ignored;
  return std::filesystem::equivalent(std::filesystem::absolute(file, ignored).parent_path(),
                                     data_dir / "levels", ignored);
}

}  // namespace

Loaded<DeletedLevel> delete_level(const std::filesystem::path& file,
                                  const std::filesystem::path& data_dir) {
  if (!is_own_level(file, data_dir)) {
    return {std::nullopt, {file_problem(file, "cannot be deleted: it is not among your levels")}};
  }
  const Loaded<std::filesystem::path> moved = move_level_file(
      file, data_dir / "levels" / "deleted" / file.filename(), "cannot be deleted: ");
  if (!moved.value) return {std::nullopt, moved.problems};
  return {DeletedLevel{file, *moved.value}, {}};
}

Loaded<std::filesystem::path> undelete_level(const DeletedLevel& level) {
  return move_level_file(level.is, level.was, "cannot be brought back: ");
}

}  // namespace pd
