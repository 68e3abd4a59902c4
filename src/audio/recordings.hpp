#pragma once

#include <array>
#include <filesystem>
#include <string>

#include "audio/audio.hpp"
#include "audio/voices.hpp"

namespace pd {

inline constexpr std::array all_music{Music::title, Music::orbit, Music::moon, Music::seeker};

std::string_view name_of(Music music);

// In UTF-8, as SDL wants it.
std::string music_path(const std::filesystem::path& assets_dir, Music music);

// Reads every effect and checks that the music is there, which needs no device.
// Returns one line on the first file that is missing or damaged, or nothing.
std::string load_recordings(const std::filesystem::path& assets_dir, Clips& clips);

std::string cannot_load(const std::string& path, std::string_view cause);

}  // namespace pd
