#include "audio/speaker.hpp"

#include <SDL.h>

#include <utility>

#include "io/disk.hpp"
#include "platform/page.hpp"

namespace pd {
namespace {

constexpr int buffer_frames = 512;        // 12 ms: a shot is heard in the frame that shows it
constexpr int page_buffer_frames = 2048;  // a page mixes between frames, so it must outlast one
constexpr int for_ever = -1;

}  // namespace

Speaker::Speaker(std::filesystem::path assets_dir, AudioFormat wanted, const Volumes& volumes)
    : assets_dir_(std::move(assets_dir)) {
  constexpr int may_change = SDL_AUDIO_ALLOW_FREQUENCY_CHANGE | SDL_AUDIO_ALLOW_CHANNELS_CHANGE;
  if (Mix_OpenAudioDevice(wanted.frames_per_second, AUDIO_F32SYS, wanted.channels,
                          is_in_page() ? page_buffer_frames : buffer_frames, nullptr,
                          may_change) != 0) {
    opening_ = {AudioOpening::Result::no_device, SDL_GetError()};
    return;
  }
  AudioFormat given;
  Mix_QuerySpec(&given.frames_per_second, nullptr, &given.channels);
  mixer_.emplace(clips_, given, MixSettings{.volumes = volumes, .music_on = false});
  if (!is_in_page()) opening_ = load_recordings();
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

AudioOpening Speaker::load_recordings() {
  std::string problem;
  while (problem.empty() && loaded_clips_ < sound_count) problem = load_next_clip();
  for (const Music music : all_music) {
    if (problem.empty()) problem = load_piece(music);
  }
  return problem.empty() ? AudioOpening{} : AudioOpening{AudioOpening::Result::bad_asset, problem};
}

// A page downloads the files while the game runs, and a frame has time to decode only one. Until
// then, or if it is damaged, that sound is silent.
void Speaker::load_an_arrival(std::optional<Music> wanted) {
  if (wanted && !pieces_[static_cast<std::size_t>(*wanted)] &&
      !is_missing(music_path(assets_dir_, *wanted))) {
    load_piece(*wanted);
  } else if (loaded_clips_ < sound_count &&
             !is_missing(sound_path(assets_dir_, static_cast<Sound>(loaded_clips_)))) {
    load_next_clip();
  }
}

std::string Speaker::load_next_clip() {
  const std::size_t index = loaded_clips_++;
  return load_clip(sound_path(assets_dir_, static_cast<Sound>(index)), clips_[index]);
}

std::string Speaker::load_piece(Music music) {
  const std::string path = music_path(assets_dir_, music);
  auto& piece = pieces_[static_cast<std::size_t>(music)];
  piece.reset(Mix_LoadMUSType_RW(SDL_RWFromFile(path.c_str(), "rb"), MUS_OGG, SDL_TRUE));
  return piece ? "" : cannot_load(path, SDL_GetError());
}

void Speaker::play(const Playing& playing) {
  const std::lock_guard lock(mixer_mutex_);
  if (mixer_) mixer_->play(playing);
}

// SDL_mixer's own fades are not used: starting a piece during one blocks until it ends.
void Speaker::follow(std::optional<Music> music, const Volumes& volumes, bool paused) {
  if (!mixer_) return;
  if (is_in_page()) load_an_arrival(music);
  if (music && !pieces_[static_cast<std::size_t>(*music)]) music.reset();
  std::unique_lock lock(mixer_mutex_);
  if (music != streaming_ && mixer_->music_has_faded()) {
    lock.unlock();
    Mix_HaltMusic();
    if (music) Mix_PlayMusic(pieces_[static_cast<std::size_t>(*music)].get(), for_ever);
    streaming_ = music;
    lock.lock();
  }
  mixer_->set({volumes, paused, music && music == streaming_});
}

void Speaker::mix(void* speaker, Uint8* bytes, int size) {
  Speaker& self = *static_cast<Speaker*>(speaker);
  const std::lock_guard lock(self.mixer_mutex_);
  if (self.mixer_) self.mixer_->mix({reinterpret_cast<float*>(bytes), size / sizeof(float)});
}

}  // namespace pd
