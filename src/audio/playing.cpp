#include "audio/playing.hpp"

#include <algorithm>
#include <array>

namespace pd {
namespace {

constexpr double widest_pan = 0.85;  // a sound in one ear alone is unpleasant in headphones
constexpr double noise_semitones = 0.9;
constexpr double warning_semitones = 0.15;  // little, since warnings are known by their pitch

// Steps up a pentatonic scale, any two of which sound well together.
double scale_step(int step) {
  constexpr std::array semitones{0, 2, 4, 7, 9, 12, 14, 16};
  return semitones[std::clamp(step, 0, static_cast<int>(semitones.size()) - 1)];
}

// What the pitch tells the player.
double meaningful_semitones(const Event& event) {
  switch (event.type) {
    case EventType::bomb_destroyed:  // climbs along a chain
      return scale_step(event.value);
    case EventType::multiplier_raised:  // the first rise is to 2
      return scale_step(event.value - 2);
    case EventType::bomb_announced:  // a note for each kind
      return 2 * scale_step(event.value) - 4;
    case EventType::reaction_fired:
    case EventType::ability_used:  // modules that act together differ in pitch
      return scale_step(event.value % 8) - 9;
    case EventType::shell_counted:  // climbs to the firing
      return scale_step(3 - event.value);
    case EventType::shell_burst:
    case EventType::missile_burst:  // the more it took, the deeper
      return event.value == 0 ? 3 : -0.2 * std::min(event.value, 25);
    case EventType::mote_landed:  // climbs toward the loss of health
      return std::min(event.value, 12);
    case EventType::bomb_damaged:
    case EventType::turret_damaged:  // climbs as the last hit nears
      return scale_step(4 - event.value);
    default:
      return 0;
  }
}

double random_semitones(SoundRole role) {
  if (role == SoundRole::noise) return noise_semitones;
  return role >= SoundRole::warning ? warning_semitones : 0;
}

}  // namespace

Playing playing_for(const Event& event, double chance) {
  const Sound sound = sound_of(event);
  return {sound, widest_pan * std::clamp(event.position.x / field_half_width, -1.0, 1.0),
          meaningful_semitones(event) + chance * random_semitones(role_of(sound))};
}

Playing playing_for(InterfaceSound sound, double rise) {
  return {sound_of(sound), 0, 12 * std::clamp(rise, 0.0, 1.0)};
}

}  // namespace pd
