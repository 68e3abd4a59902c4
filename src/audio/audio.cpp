#include "audio/audio.hpp"

namespace pd {

Music music_named(std::string_view word) {
  if (word == "title") return Music::title;
  if (word == "moon") return Music::moon;
  if (word == "seeker") return Music::seeker;
  return Music::orbit;
}

Audio::Audio() = default;
Audio::~Audio() = default;

AudioOpening Audio::open(const std::filesystem::path&, AudioFormat) {
  return {AudioOpening::Result::no_device, "this build has no sound"};
}

void Audio::update() {}
void Audio::play(std::span<const Event>) {}
void Audio::play(InterfaceSound, double) {}
void Audio::set_paused(bool) {}
void Audio::set_volumes(const Volumes&) {}

void Audio::set_music(Music music) {
  music_ = music;
}

}  // namespace pd
