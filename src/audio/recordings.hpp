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

// Checks that every file is there, which needs no device.
std::string check_recordings(const std::filesystem::path& assets_dir);

// Decodes an effect at the device's rate. SDL_mixer must be open, for samples of AUDIO_F32SYS.
std::string load_clip(const std::string& path, Clip& clip);

std::string cannot_load(const std::string& path, std::string_view cause);

}  // namespace pd
