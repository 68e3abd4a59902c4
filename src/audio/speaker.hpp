#pragma once

#include <SDL_mixer.h>

#include <array>
#include <filesystem>
#include <mutex>
#include <optional>

#include "audio/mixer.hpp"
#include "audio/recordings.hpp"
#include "platform/sdl_ptr.hpp"

namespace pd {

// The open device. SDL_mixer streams the music, and each buffer then passes through our Mixer on
// SDL's audio thread. There can be only one at a time.
class Speaker {
 public:
  // Unless `opening()` says it is playing, it can only be destroyed.
  Speaker(std::filesystem::path assets_dir, AudioFormat wanted, const Volumes& volumes);
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  const AudioOpening& opening() const { return opening_; }

  void play(const Playing& playing);

  // Takes the next step toward playing `music`.
  void follow(std::optional<Music> music, const Volumes& volumes, bool paused);

 private:
  AudioOpening load_recordings();
  void load_an_arrival(std::optional<Music> wanted);
  std::string load_next_clip();
  std::string load_piece(Music music);
  static void mix(void* speaker, Uint8* bytes, int size);

  AudioOpening opening_;
  std::filesystem::path assets_dir_;
  Clips clips_;
  std::size_t loaded_clips_ = 0;
  std::array<Owned<Mix_Music, Mix_FreeMusic>, all_music.size()> pieces_;  // by Music
  std::optional<Music> streaming_;

  // Never held across a call to SDL_mixer, whose own lock the audio thread takes first.
  std::mutex mixer_mutex_;
  std::optional<Mixer> mixer_;
};

}  // namespace pd
