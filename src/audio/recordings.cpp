#include "audio/recordings.hpp"

#include <SDL.h>

#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

#include "audio/vorbis.hpp"
#include "io/disk.hpp"
#include "platform/sdl_ptr.hpp"

namespace pd {
namespace {

using SdlFile = Owned<SDL_RWops, SDL_RWclose>;

constexpr std::string_view unreadable = "the file is missing or cannot be read";
constexpr std::size_t longest_clip_frames = 60 * mix_rate;
constexpr std::size_t max_recording_bytes = std::size_t{64} * 1024 * 1024;
constexpr Sint64 tail_bytes = 16'384;  // the last page is some 4,000 at most

std::string cannot_load(const std::string& path, std::string_view cause) {
  return "cannot load " + path + ": " + std::string(cause);
}

std::string asset_path(const std::filesystem::path& folder, std::string_view name) {
  return to_utf8((folder / name).replace_extension("ogg"));
}

std::string check_file(const std::string& path) {
  const SdlFile file(SDL_RWFromFile(path.c_str(), "rb"));
  if (!file) return cannot_load(path, unreadable);
  std::string signature(4, ' ');
  SDL_RWread(file.get(), signature.data(), 1, signature.size());
  if (signature != "OggS") return cannot_load(path, "not an Ogg Vorbis file");

  std::string tail(std::clamp<Sint64>(SDL_RWsize(file.get()), 0, tail_bytes), ' ');
  SDL_RWseek(file.get(), -std::ssize(tail), RW_SEEK_END);
  SDL_RWread(file.get(), tail.data(), 1, tail.size());
  const std::size_t last_page = tail.rfind(std::string_view("OggS\0", 5));
  constexpr char ends_stream = 4;
  const bool whole = last_page != std::string::npos && (tail[last_page + 5] & ends_stream) != 0;
  return whole ? "" : cannot_load(path, "the file is cut short");
}

}  // namespace

std::string read_recording(const std::string& path) {
  return read_file(path_from_utf8(path), max_recording_bytes).value.value_or("");
}

std::string music_path(const std::filesystem::path& assets_dir, Music music) {
  return asset_path(assets_dir / "music", name_of(music));
}

std::string sound_path(const std::filesystem::path& assets_dir, Sound sound) {
  return asset_path(assets_dir / "sounds", name_of(sound));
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
  const std::string bytes = read_recording(path);
  VorbisStream stream(bytes, 1, mix_rate);
  if (!stream || stream.frames() > longest_clip_frames) {
    return cannot_load(path, "not a short mono Vorbis stream at 44.1 kHz");
  }
  std::vector<float> samples(stream.frames());
  stream.read(samples);
  clip.samples.resize(samples.size());
  std::transform(samples.begin(), samples.end(), clip.samples.begin(), [](float sample) {
    return static_cast<std::int16_t>(std::clamp(sample, -1.0F, 1.0F) * INT16_MAX);
  });
  return {};
}

}  // namespace pd
