#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/problem.hpp"
#include "sim/rules/level.hpp"

namespace pd {

enum class LevelSource : std::uint8_t { shipped, extra, sector, boss, user, file };

struct LevelEntry {
  std::filesystem::path path;
  LevelSource source = LevelSource::file;
  std::string name;                    // the file's name if the level is broken
  std::shared_ptr<const Level> level;  // null if it is broken
  Problems problems;
};

// By its name alone.
bool is_level_file(const std::filesystem::path& path);

// By its name, or else by being text of a size that a level may have.
bool could_be_a_level(const std::filesystem::path& path);

LevelEntry open_level(const std::filesystem::path& path, LevelSource source = LevelSource::file);

// Always three, in Arcade's order. A missing one is there as broken.
std::vector<LevelEntry> shipped_levels(const std::filesystem::path& resource_dir);

// The shipped levels, the extra ones, then those in the data directory's levels/.
std::vector<LevelEntry> list_levels(const std::filesystem::path& resource_dir,
                                    const std::optional<std::filesystem::path>& data_dir);

// `wanted` is UTF-8: 1, 2, 3, a file, or the name of a listed level or of its file, in any case.
// A stage of the campaign is named as "sectors/siege" or "bosses/hive".
// With no such level the entry is a broken one that says so.
LevelEntry find_level(std::string_view wanted, const std::filesystem::path& resource_dir,
                      const std::optional<std::filesystem::path>& data_dir);

}  // namespace pd
