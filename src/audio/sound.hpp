#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "audio/audio.hpp"
#include "audio/enemy_sounds.hpp"
#include "audio/sound_role.hpp"
#include "sim/event.hpp"

namespace pd {

// Every event type has a sound. The interface's are numbered after those, then the enemies' own.
enum class Sound : std::uint8_t {};

inline constexpr std::size_t first_enemy_sound =
    event_type_count + static_cast<std::size_t>(InterfaceSound::prompt) + 1;
inline constexpr std::size_t sound_count = first_enemy_sound + enemy_sounds.size();
static_assert(sound_count <= 256);

constexpr Sound sound_of(EventType type) {
  return static_cast<Sound>(type);
}

constexpr Sound sound_of(InterfaceSound sound) {
  return static_cast<Sound>(event_type_count + static_cast<std::size_t>(sound));
}

// Its enemy's own, or else its type's.
Sound sound_of(const Event& event);

// The sound that an enemy's own replaces. Of any other, itself.
Sound usual_sound(Sound sound);

// The name of its file.
std::string_view name_of(Sound sound);

SoundRole role_of(Sound sound);

}  // namespace pd
