#pragma once

// A pilot's aiming hand: notice, swing, fire, watch the shot, think again.

#include "pilot/limits.hpp"
#include "pilot/threats.hpp"

namespace pd {

struct GunHand {
  double aim = 0;      // radians
  double range = 300;  // from the satellite to the pointer
  Id target = 0;
  Id favourite = 0;                 // what a tactic last asked for
  double error = 0;                 // radians
  std::int32_t noticing_ticks = 0;  // until the hand starts toward a new target
  std::int32_t watching_ticks = 0;  // until it knows whether its last shot is good
};

enum class Aiming : std::uint8_t { leads, points };

// Moves the aim by one tick. Returns whether it takes an aimed shot.
bool move_hand(GunHand& hand, Shooter shooter, const Limits& limits, Aiming aiming, Random& random);

}  // namespace pd
