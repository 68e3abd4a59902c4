#pragma once

#include <filesystem>
#include <string>

#include "audio/audio.hpp"
#include "audio/voices.hpp"

// The Ogg Vorbis files in assets/. What can fail returns one line on what is wrong, or nothing.
namespace pd {

// In UTF-8, as SDL wants them.
std::string music_path(const std::filesystem::path& assets_dir, Music music);
std::string sound_path(const std::filesystem::path& assets_dir, Sound sound);

// Empty if the file cannot be read.
std::string read_recording(const std::string& path);

// Checks that every file is there from its first page to its last, which needs no device.
std::string check_recordings(const std::filesystem::path& assets_dir);

std::string load_clip(const std::string& path, Clip& clip);

}  // namespace pd
