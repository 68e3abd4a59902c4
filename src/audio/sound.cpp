#include "audio/sound.hpp"

#include <algorithm>
#include <array>

namespace pd {
namespace {

SoundRole role_of(EventType type) {
  switch (type) {
    case EventType::gun_knocked_out:
      return SoundRole::knockout;
    case EventType::turret_locked:
    case EventType::shell_locked:
    case EventType::missile_announced:
    case EventType::missile_closing:
    case EventType::boss_warned:
    case EventType::gun_restored:
    case EventType::planet_low:
      return SoundRole::warning;
    case EventType::level_cleared:
    case EventType::satellite_destroyed:
    case EventType::planet_destroyed:
      return SoundRole::fanfare;
    case EventType::bait:
    case EventType::shell_counted:
    case EventType::shell_cancelled:
    case EventType::decoy_ready:
    case EventType::satellite_wrecked:
    case EventType::satellite_revived:
    case EventType::player_joined:
    case EventType::boss_phase:
    case EventType::multiplier_raised:
    case EventType::multiplier_halved:
    case EventType::wave_started:
    case EventType::wave_cleared:
      return SoundRole::signal;
    default:
      return SoundRole::noise;
  }
}

const EnemySound* enemy_sound(Sound sound) {
  const auto index = static_cast<std::size_t>(sound);
  return index < first_enemy_sound ? nullptr : &enemy_sounds[index - first_enemy_sound];
}

}  // namespace

Sound sound_of(const Event& event) {
  const auto response = static_cast<std::size_t>(event.value);
  if (event.type == EventType::fusion_fired && response < fusion_sounds.size())
    return static_cast<Sound>(first_fusion_sound + response);
  for (std::size_t row = 0; row < enemy_sounds.size(); ++row) {
    if (enemy_sounds[row].type == event.type && enemy_sounds[row].kind == event.kind) {
      return static_cast<Sound>(first_enemy_sound + row);
    }
  }
  return sound_of(event.type);
}

Sound usual_sound(Sound sound) {
  const EnemySound* own = enemy_sound(sound);
  return own != nullptr ? sound_of(own->type) : sound;
}

std::string_view name_of(Sound sound) {
  static constexpr std::array interface_names{"move",  "confirm",    "back",    "refuse", "adjust",
                                              "start", "pause",      "resume",  "count",  "total",
                                              "medal", "high_score", "victory", "prompt"};
  static_assert(event_type_count + interface_names.size() == first_fusion_sound);
  if (const EnemySound* own = enemy_sound(sound)) return own->name;
  const auto index = static_cast<std::size_t>(sound);
  if (index < event_type_count) return name_of(static_cast<EventType>(index));
  if (index >= first_fusion_sound) return fusion_sounds[index - first_fusion_sound];
  return interface_names[index - event_type_count];
}

SoundRole role_of(Sound sound) {
  if (const EnemySound* own = enemy_sound(sound)) {
    return std::max(own->least_role, role_of(own->type));
  }
  const auto index = static_cast<std::size_t>(sound);
  if (index < event_type_count) return role_of(static_cast<EventType>(index));
  if (index >= first_fusion_sound) return SoundRole::noise;
  const bool is_fanfare =
      sound == sound_of(InterfaceSound::high_score) || sound == sound_of(InterfaceSound::victory);
  return is_fanfare ? SoundRole::fanfare : SoundRole::signal;
}

}  // namespace pd
