#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "audio/audio.hpp"
#include "audio/enemy_sounds.hpp"
#include "audio/sound_role.hpp"
#include "sim/event.hpp"

namespace pd {

// Every event type has a sound. The interface's are numbered after those, then the fusions' and the
// enemies' own.
enum class Sound : std::uint8_t {};

// By Response. Those beyond have the usual sound of `fusion_fired`.
inline constexpr std::array fusion_sounds{"fusion_ring",  "fusion_splinters", "fusion_seekers",
                                          "fusion_bolts", "fusion_beam",      "fusion_shells",
                                          "fusion_mines", "fusion_fire",      "fusion_frost",
                                          "fusion_well",  "fusion_orbiters",  "fusion_scrap"};

inline constexpr std::size_t first_fusion_sound =
    event_type_count + static_cast<std::size_t>(InterfaceSound::prompt) + 1;
inline constexpr std::size_t first_enemy_sound = first_fusion_sound + fusion_sounds.size();
inline constexpr std::size_t sound_count = first_enemy_sound + enemy_sounds.size();
static_assert(sound_count <= 256);

constexpr Sound sound_of(EventType type) {
  return static_cast<Sound>(type);
}

constexpr Sound sound_of(InterfaceSound sound) {
  return static_cast<Sound>(event_type_count + static_cast<std::size_t>(sound));
}

// Its enemy's or its fusion's own, or else its type's.
Sound sound_of(const Event& event);

// The sound that an enemy's own replaces. Of any other, itself.
Sound usual_sound(Sound sound);

// The name of its file.
std::string_view name_of(Sound sound);

SoundRole role_of(Sound sound);

}  // namespace pd
