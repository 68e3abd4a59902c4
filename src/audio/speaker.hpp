#pragma once

#include <SDL_audio.h>

#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>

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

 private:
  std::string load_next_clip();
  bool has_arrived(Music music) const;
  void start(std::optional<Music> music);
  static void mix(void* speaker, Uint8* bytes, int size);

  AudioOpening opening_;
  std::filesystem::path assets_dir_;
  SDL_AudioDeviceID device_ = 0;
  Clips clips_;
  std::size_t loaded_clips_ = 0;
  std::optional<Music> streaming_;

  std::mutex mutex_;  // for the rest
  Mixer mixer_;
  std::unique_ptr<MusicStream> stream_;  // null in silence
  MusicLayers layers_;
};

}  // namespace pd
