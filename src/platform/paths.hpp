#pragma once

#include <filesystem>
#include <optional>

namespace pd {

// The folder that holds levels/, assets/ and fonts/ (regular.ttf, bold.ttf):
// share/planetary-defense beside the executable, or one folder up when installed. Needs no display.
// Throws std::runtime_error, naming the places tried, when there is none.
std::filesystem::path resource_dir();
std::filesystem::path resource_dir_near(const std::filesystem::path& executable_dir);

// The platform's place for settings, scores, replays and the player's levels. It is not created
// here, and there is none for a user without a home.
std::optional<std::filesystem::path> default_data_dir();

}  // namespace pd
