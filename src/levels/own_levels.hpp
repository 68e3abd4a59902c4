#pragma once

// Adding to the player's own levels, in the data directory's levels/.

#include <filesystem>
#include <string_view>

#include "io/problem.hpp"

namespace pd {

// A name that is free. "Twin Suns!" gets twin-suns.toml, and letters of other scripts stay.
std::filesystem::path new_level_file(const std::filesystem::path& data_dir, std::string_view name);

// Gives the file that has this text, which is a new one unless one had it already.
Loaded<std::filesystem::path> keep_level(const std::filesystem::path& data_dir,
                                         std::string_view name, std::string_view text);

}  // namespace pd
