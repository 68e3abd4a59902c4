#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "audio/audio.hpp"
#include "sim/event.hpp"

namespace pd {

// Every event has a sound of its own, and the interface's sounds are numbered after them.
enum class Sound : std::uint8_t {};

inline constexpr std::size_t sound_count =
    event_type_count + static_cast<std::size_t>(InterfaceSound::prompt) + 1;

constexpr Sound sound_of(EventType type) {
  return static_cast<Sound>(type);
}

constexpr Sound sound_of(InterfaceSound sound) {
  return static_cast<Sound>(event_type_count + static_cast<std::size_t>(sound));
}

// The name of its file.
std::string_view name_of(Sound sound);

// In rising order of claim on a channel.
enum class SoundRole : std::uint8_t {
  noise,     // the din of battle
  signal,    // tuned, so its pitch is not varied at random
  fanfare,   // takes the place of the music
  warning,   // the music and the din make way for it
  knockout,  // a warning that also muffles the music
};

SoundRole role_of(Sound sound);

}  // namespace pd
