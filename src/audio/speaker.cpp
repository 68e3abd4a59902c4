#include "audio/speaker.hpp"

#include <SDL.h>

namespace pd {
namespace {

constexpr int buffer_frames = 512;  // 12 ms: a shot is heard in the frame that shows it
constexpr int for_ever = -1;

}  // namespace

Speaker::Speaker(const std::filesystem::path& assets_dir, AudioFormat wanted,
                 const Volumes& volumes) {
  constexpr int may_change = SDL_AUDIO_ALLOW_FREQUENCY_CHANGE | SDL_AUDIO_ALLOW_CHANNELS_CHANGE;
  if (Mix_OpenAudioDevice(wanted.frames_per_second, AUDIO_F32SYS, wanted.channels, buffer_frames,
                          nullptr, may_change) != 0) {
    opening_ = {AudioOpening::Result::no_device, SDL_GetError()};
    return;
  }
  AudioFormat given;
  Mix_QuerySpec(&given.frames_per_second, nullptr, &given.channels);
  mixer_.emplace(clips_, given, MixSettings{.volumes = volumes, .music_on = false});
  opening_ = load_recordings(assets_dir);
  Mix_SetPostMix(mix, this);
}

Speaker::~Speaker() {
  if (!mixer_) return;
  Mix_HaltMusic();
  Mix_SetPostMix(nullptr, nullptr);
  pieces_ = {};
  Mix_CloseAudio();
  Mix_Quit();
}

AudioOpening Speaker::load_recordings(const std::filesystem::path& assets_dir) {
  for (std::size_t index = 0; index < sound_count; ++index) {
    std::string problem =
        load_clip(sound_path(assets_dir, static_cast<Sound>(index)), clips_[index]);
    if (!problem.empty()) return {AudioOpening::Result::bad_asset, problem};
  }
  for (const Music music : all_music) {
    const std::string path = music_path(assets_dir, music);
    auto& piece = pieces_[static_cast<std::size_t>(music)];
    piece.reset(Mix_LoadMUSType_RW(SDL_RWFromFile(path.c_str(), "rb"), MUS_OGG, SDL_TRUE));
    if (!piece) return {AudioOpening::Result::bad_asset, cannot_load(path, SDL_GetError())};
  }
  return {};
}

void Speaker::play(const Cue& cue) {
  const std::lock_guard lock(mixer_mutex_);
  if (mixer_) mixer_->play(cue);
}

// SDL_mixer's own fades are not used: starting a piece during one blocks until it ends.
void Speaker::follow(Music music, const Volumes& volumes, bool paused) {
  if (!mixer_) return;
  std::unique_lock lock(mixer_mutex_);
  if (music != streaming_ && mixer_->music_has_faded()) {
    lock.unlock();
    Mix_HaltMusic();
    if (music != Music::none)
      Mix_PlayMusic(pieces_[static_cast<std::size_t>(music)].get(), for_ever);
    streaming_ = music;
    lock.lock();
  }
  mixer_->set({volumes, paused, music == streaming_ && music != Music::none});
}

void Speaker::mix(void* speaker, Uint8* bytes, int size) {
  Speaker& self = *static_cast<Speaker*>(speaker);
  const std::lock_guard lock(self.mixer_mutex_);
  if (self.mixer_) self.mixer_->mix({reinterpret_cast<float*>(bytes), size / sizeof(float)});
}

}  // namespace pd
