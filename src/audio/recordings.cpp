#include "audio/recordings.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <algorithm>
#include <cstdint>
#include <span>

#include "io/disk.hpp"
#include "platform/sdl_ptr.hpp"

namespace pd {
namespace {

using SdlFile = Owned<SDL_RWops, SDL_RWclose>;

constexpr std::string_view unreadable = "the file is missing or cannot be read";

std::string asset_path(const std::filesystem::path& folder, std::string_view name,
                       std::string_view extension) {
  return to_utf8((folder / name).replace_extension(extension));
}

std::string check_file(const std::string& path) {
  const SdlFile file(SDL_RWFromFile(path.c_str(), "rb"));
  if (!file) return cannot_load(path, unreadable);
  std::string signature(4, ' ');
  SDL_RWread(file.get(), signature.data(), 1, signature.size());
  return signature == "OggS" ? "" : cannot_load(path, "not an Ogg Vorbis file");
}

}  // namespace

std::string music_path(const std::filesystem::path& assets_dir, Music music) {
  return asset_path(assets_dir / "music", name_of(music), "ogg");
}

std::string sound_path(const std::filesystem::path& assets_dir, Sound sound) {
  return asset_path(assets_dir / "sounds", name_of(sound), "ogg");
}

std::string check_recordings(const std::filesystem::path& assets_dir) {
  for (std::size_t index = 0; index < sound_count; ++index) {
    std::string problem = check_file(sound_path(assets_dir, static_cast<Sound>(index)));
    if (!problem.empty()) return problem;
  }
  for (const Music music : all_music) {
    std::string problem = check_file(music_path(assets_dir, music));
    if (!problem.empty()) return problem;
  }
  return {};
}

std::string load_clip(const std::string& path, Clip& clip) {
  const Owned<Mix_Chunk, Mix_FreeChunk> chunk(Mix_LoadWAV(path.c_str()));
  if (!chunk) return cannot_load(path, SDL_GetError());
  int channels = 1;
  Mix_QuerySpec(&clip.frames_per_second, nullptr, &channels);
  const std::span mixed(reinterpret_cast<const float*>(chunk->abuf), chunk->alen / sizeof(float));
  // The effect is mono, so the first of the device's channels has all of it.
  clip.samples.resize(mixed.size() / channels);
  for (std::size_t at = 0; at < clip.samples.size(); ++at) {
    const float sample = std::clamp(mixed[at * channels], -1.0F, 1.0F);
    clip.samples[at] = static_cast<std::int16_t>(sample * INT16_MAX);
  }
  return {};
}

std::string cannot_load(const std::string& path, std::string_view cause) {
  return "cannot load " + path + ": " + std::string(cause);
}

}  // namespace pd
