#include "audio/audio.hpp"

#include <SDL.h>

#include <atomic>

#include "audio/speaker.hpp"
#include "platform/page.hpp"
#include "platform/sdl_ptr.hpp"

namespace pd {
namespace {

constexpr Uint64 reopen_interval_ms = 2000;  // a device that keeps failing must not stall play

// Notices devices coming and going. SDL reports them from its own threads.
struct DeviceWatch {
  std::atomic<bool> added = false;
  std::atomic<bool> removed = false;

  DeviceWatch() { SDL_AddEventWatch(notice, this); }
  ~DeviceWatch() { SDL_DelEventWatch(notice, this); }

  static int notice(void* watch, SDL_Event* event) {
    DeviceWatch& self = *static_cast<DeviceWatch*>(watch);
    if (event->type == SDL_AUDIODEVICEADDED && event->adevice.iscapture == 0) self.added = true;
    if (event->type == SDL_AUDIODEVICEREMOVED && event->adevice.iscapture == 0) self.removed = true;
    return 0;
  }
};

}  // namespace

struct Audio::Output {
  std::filesystem::path assets_dir;
  Subsystem subsystem{SDL_INIT_AUDIO};
  DeviceWatch devices;
  std::unique_ptr<Speaker> speaker;  // null while there is no device
  Uint64 next_reopen_ms = 0;
  std::minstd_rand random;

  AudioOpening open_speaker(const Volumes& volumes) {
    speaker.reset();
    devices.added = devices.removed = false;
    speaker = std::make_unique<Speaker>(assets_dir, volumes);
    AudioOpening opening = speaker->opening();
    if (opening.result != AudioOpening::Result::playing) speaker.reset();
    return opening;
  }

  void follow_devices(const Volumes& volumes) {
    const bool changed = speaker ? devices.removed : devices.added;
    if (!changed || SDL_GetTicks64() < next_reopen_ms) return;
    open_speaker(volumes);
    next_reopen_ms = SDL_GetTicks64() + reopen_interval_ms;
  }
};

Audio::Audio() = default;
Audio::~Audio() = default;

AudioOpening Audio::open(const std::filesystem::path& assets_dir) {
  output_.reset();
  const std::string problem = is_in_page() ? "" : check_recordings(assets_dir);
  if (!problem.empty()) return {AudioOpening::Result::bad_asset, problem};

  auto output = std::make_unique<Output>();
  if (!output->subsystem) return {AudioOpening::Result::no_device, SDL_GetError()};
  output->assets_dir = assets_dir;
  output_ = std::move(output);
  return output_->open_speaker(volumes_);
}

std::string Audio::update() {
  if (!output_) return {};
  output_->follow_devices(volumes_);
  if (!output_->speaker) return {};
  output_->speaker->follow(music_, layers_, volumes_, paused_);
  return output_->speaker->take_problem();
}

void Audio::play(std::span<const Event> events) {
  if (!output_ || !output_->speaker) return;
  for_each_playing(events, output_->random,
                   [this](const Playing& playing) { output_->speaker->play(playing); });
}

void Audio::play(InterfaceSound sound, double rise) {
  if (output_ && output_->speaker) output_->speaker->play(playing_for(sound, rise));
}

}  // namespace pd
