#pragma once

#include <filesystem>

#include "io/problem.hpp"

// A level of the player's own is never destroyed: deleting moves it to levels/deleted/.
namespace pd {

struct DeletedLevel {
  std::filesystem::path was;
  std::filesystem::path is;
};

// Refuses a file that does not lie in the data directory's levels/.
Loaded<DeletedLevel> delete_level(const std::filesystem::path& file,
                                  const std::filesystem::path& data_dir);

// Gives where it now is, which is beside its old name if another level has taken that.
Loaded<std::filesystem::path> undelete_level(const DeletedLevel& level);

}  // namespace pd
