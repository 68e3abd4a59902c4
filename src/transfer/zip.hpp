#pragma once

// Zips in memory. Nothing here touches the disk, so a name is only text.

#include <cstddef>
#include <map>
#include <string>
#include <string_view>

#include "io/problem.hpp"

namespace pd {

inline constexpr std::size_t max_zip_bytes = std::size_t{256} * 1024 * 1024;  // packed or not
inline constexpr std::size_t max_zipped_file_bytes = std::size_t{48} * 1024 * 1024;
inline constexpr std::size_t max_zipped_files = 20'000;

using NamedFiles = std::map<std::string, std::string>;

// The same files give the same bytes. Refuses what `unzip` would. `file` is for problems.
Loaded<std::string> zip(const NamedFiles& files, const std::string& file);

// Every entry, or the cause. The sizes are judged before anything is unpacked.
Loaded<NamedFiles> unzip(std::string_view bytes, const std::string& file);

// By its first bytes.
bool looks_like_a_zip(std::string_view bytes);

}  // namespace pd
