#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "io/problem.hpp"
#include "sim/rules/level.hpp"

namespace pd {

inline constexpr std::int64_t level_format = 1;
inline constexpr std::size_t max_level_bytes = std::size_t{512} * 1024;

// A level that is safe to play, or every problem with it in the file's order. `warnings` gets what
// is legal but unlikely to be meant.
Loaded<Level> parse_level(std::string_view bytes, const std::string& file,
                          Problems* warnings = nullptr);
Loaded<Level> load_level(const std::filesystem::path& path, Problems* warnings = nullptr);

// For the editor: the level may lack a name or room to play.
Loaded<Level> parse_unfinished_level(std::string_view bytes, const std::string& file);

// TOML that reads back as exactly this level. It has every key of each table that the level
// changes.
std::string write_level(const Level& level);

// Changes with any value, but not with comments, layout, or a key that stands at its default: so
// not with the keys that later versions add.
std::uint64_t fingerprint_of(const Level& level);

}  // namespace pd
