#pragma once

#include <SDL_audio.h>

#include <bitset>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

#include "audio/mixer.hpp"
#include "audio/music_stream.hpp"
#include "audio/recordings.hpp"

namespace pd {

// The open device. SDL's audio thread decodes the music and passes it through the Mixer.
class Speaker {
 public:
  // Unless `opening()` says it is playing, it can only be destroyed.
  Speaker(std::filesystem::path assets_dir, const Volumes& volumes);
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  const AudioOpening& opening() const { return opening_; }

  void play(const Playing& playing);

  // Takes the next step toward playing `music`.
  void follow(std::optional<Music> music, MusicLayers layers, const Volumes& volumes, bool paused);

  // One line on an effect that could not be decoded, or nothing.
  std::string take_problem() { return std::exchange(problem_, {}); }

 private:
  void decode(std::size_t clip);
  bool has_arrived(Music music) const;
  void start(std::optional<Music> music);
  static void mix(void* speaker, Uint8* bytes, int size);

  AudioOpening opening_;
  std::filesystem::path assets_dir_;
  SDL_AudioDeviceID device_ = 0;
  Clips clips_;
  std::bitset<sound_count> decoded_;
  std::string problem_;
  std::optional<Music> streaming_;

  std::mutex mutex_;  // for the rest
  Mixer mixer_;
  std::unique_ptr<MusicStream> stream_;  // null in silence
  MusicLayers layers_;
};

}  // namespace pd
