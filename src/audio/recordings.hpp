#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "audio/audio.hpp"
#include "audio/voices.hpp"
#include "platform/sdl_ptr.hpp"

// The Ogg Vorbis files in assets/. What can fail returns one line on what is wrong, or nothing.
namespace pd {

// In UTF-8, as SDL wants them.
std::string music_path(const std::filesystem::path& assets_dir, Music music);
std::string sound_path(const std::filesystem::path& assets_dir, Sound sound);

// A whole file, or nothing if it cannot be read.
class FileBytes {
 public:
  explicit FileBytes(const std::string& path);

  std::string_view view() const { return {bytes_.get(), bytes_ ? size_ : 0}; }

 private:
  std::size_t size_ = 0;
  SdlText bytes_;
};

// Checks that every file is there from its first page to its last, which needs no device.
std::string check_recordings(const std::filesystem::path& assets_dir);

std::string load_clip(const std::string& path, Clip& clip);

}  // namespace pd
