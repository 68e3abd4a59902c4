#include "audio/speaker.hpp"

#include <SDL.h>

#include <algorithm>
#include <utility>

#include "io/disk.hpp"
#include "platform/page.hpp"

namespace pd {
namespace {

constexpr int buffer_frames = 512;        // 12 ms: a shot is heard in the frame that shows it
constexpr int page_buffer_frames = 2048;  // a page mixes between frames, so it must outlast one

}  // namespace

Speaker::Speaker(std::filesystem::path assets_dir, const Volumes& volumes)
    : assets_dir_(std::move(assets_dir)), mixer_(clips_, {.volumes = volumes, .music_on = false}) {
  SDL_AudioSpec spec{};
  spec.freq = mix_rate;
  spec.format = AUDIO_F32SYS;
  spec.channels = 2;
  spec.samples = is_in_page() ? page_buffer_frames : buffer_frames;
  spec.callback = mix;
  spec.userdata = this;
  device_ = SDL_OpenAudioDevice(nullptr, 0, &spec, nullptr, 0);
  if (device_ == 0) {
    opening_ = {AudioOpening::Result::no_device, SDL_GetError()};
    return;
  }
  SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
}

// In a page the file may not have arrived yet, and then the sound is silent.
void Speaker::decode(std::size_t clip) {
  if (decoded_[clip]) return;
  const std::string path = sound_path(assets_dir_, static_cast<Sound>(clip));
  if (is_in_page() && is_missing(path)) return;
  decoded_[clip] = true;
  if (std::string problem = load_clip(path, clips_[clip]); !problem.empty()) {
    problem_ = std::move(problem);
  }
}

void Speaker::play(const Playing& playing) {
  decode(static_cast<std::size_t>(playing.sound));
  const std::lock_guard lock(mutex_);
  mixer_.play(playing);
}

// Decoding every effect at once would freeze the title, so each frame does one.
void Speaker::follow(std::optional<Music> music, MusicLayers layers, const Volumes& volumes,
                     bool paused) {
  if (music && !has_arrived(*music)) music.reset();
  std::unique_lock lock(mutex_);
  const bool changes = music != streaming_ && mixer_.music_has_faded();
  layers_ = layers;
  lock.unlock();
  if (changes) {
    start(music);
  } else if (!decoded_.all()) {
    std::size_t next = 0;
    while (decoded_[next]) ++next;
    decode(next);
  }
  lock.lock();
  mixer_.set({volumes, paused, music && music == streaming_});
}

bool Speaker::has_arrived(Music music) const {
  return !is_in_page() || music == streaming_ || !is_missing(music_path(assets_dir_, music));
}

// Files are read, and the old piece is freed, outside the lock, so that the device never waits.
void Speaker::start(std::optional<Music> music) {
  streaming_ = music;
  auto stream = music ? std::make_unique<MusicStream>(music_path(assets_dir_, *music)) : nullptr;
  if (stream && !*stream) stream.reset();
  const std::lock_guard lock(mutex_);
  stream_.swap(stream);
}

void Speaker::mix(void* speaker, Uint8* bytes, int size) {
  Speaker& self = *static_cast<Speaker*>(speaker);
  const std::span samples(reinterpret_cast<float*>(bytes), size / sizeof(float));
  const std::lock_guard lock(self.mutex_);
  if (self.stream_) {
    self.stream_->read(samples, self.layers_);
  } else {
    std::fill(samples.begin(), samples.end(), 0.0F);
  }
  self.mixer_.mix(samples);
}

}  // namespace pd
