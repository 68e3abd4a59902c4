#include "audio/recordings.hpp"

#include <SDL.h>

#include <cstring>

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

std::string load_clip(const std::string& path, Clip& clip) {
  const SdlFile file(SDL_RWFromFile(path.c_str(), "rb"));
  if (!file) return cannot_load(path, unreadable);
  SDL_AudioSpec spec{};
  Uint8* bytes = nullptr;
  Uint32 size = 0;
  if (SDL_LoadWAV_RW(file.get(), 0, &spec, &bytes, &size) == nullptr) {
    return cannot_load(path, std::string("not a WAV file: ") + SDL_GetError());
  }
  const Owned<Uint8, SDL_FreeWAV> owner(bytes);
  if (spec.format != AUDIO_S16SYS || spec.channels != 1 || size < sizeof(std::int16_t)) {
    return cannot_load(path, "a sound must hold 16-bit mono samples");
  }
  clip.frames_per_second = spec.freq;
  clip.samples.resize(size / sizeof(std::int16_t));
  std::memcpy(clip.samples.data(), bytes, clip.samples.size() * sizeof(std::int16_t));
  return {};
}

std::string check_music(const std::string& path) {
  const SdlFile file(SDL_RWFromFile(path.c_str(), "rb"));
  if (!file) return cannot_load(path, unreadable);
  std::string signature(4, ' ');
  SDL_RWread(file.get(), signature.data(), 1, signature.size());
  return signature == "OggS" ? "" : cannot_load(path, "not an Ogg Vorbis file");
}

}  // namespace

std::string_view name_of(Music music) {
  constexpr std::array names{"none", "title", "orbit", "moon", "seeker"};
  return names[static_cast<std::size_t>(music)];
}

std::string music_path(const std::filesystem::path& assets_dir, Music music) {
  return asset_path(assets_dir / "music", name_of(music), "ogg");
}

std::string load_recordings(const std::filesystem::path& assets_dir, Clips& clips) {
  for (std::size_t index = 0; index < sound_count; ++index) {
    const std::string_view name = name_of(static_cast<Sound>(index));
    std::string problem = load_clip(asset_path(assets_dir / "sounds", name, "wav"), clips[index]);
    if (!problem.empty()) return problem;
  }
  for (const Music music : all_music) {
    std::string problem = check_music(music_path(assets_dir, music));
    if (!problem.empty()) return problem;
  }
  return {};
}

std::string cannot_load(const std::string& path, std::string_view cause) {
  return "cannot load " + path + ": " + std::string(cause);
}

}  // namespace pd
