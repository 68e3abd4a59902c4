#pragma once

#include <bitset>
#include <random>
#include <span>

#include "audio/sound.hpp"

namespace pd {

// One playing of a sound.
struct Playing {
  Sound sound{};
  double pan = 0;  // -1 is left, 1 is right
  double semitones = 0;
};

// `chance`, from -1 to 1, varies the pitch so that a sound heard often does not tire the ear.
Playing playing_for(const Event& event, double chance);
Playing playing_for(InterfaceSound sound, double rise);

// Calls `play(playing)` for the events of one tick. Copies of a sound that start together are only
// louder, so the last of each speaks for the rest; but no warning is left out.
template <typename Play>
void for_each_playing(std::span<const Event> events, std::minstd_rand& random, Play play) {
  std::bitset<sound_count> heard;
  for (std::size_t left = events.size(); left > 0; --left) {
    const Event& event = events[left - 1];
    const Sound sound = sound_of(event);
    const auto index = static_cast<std::size_t>(sound);
    if (heard[index] && role_of(sound) < SoundRole::warning) continue;
    heard[index] = true;
    play(playing_for(event, std::uniform_real_distribution(-1.0, 1.0)(random)));
  }
}

}  // namespace pd
