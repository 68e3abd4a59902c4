#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "sim/world.hpp"

namespace pd {

enum class PilotKind : std::uint8_t { idle, weave, spray, novice, average, expert };

inline constexpr std::array<std::string_view, 6> pilot_names{"idle",   "weave",   "spray",
                                                             "novice", "average", "expert"};

// All that tells the three playing pilots apart. Levels are tuned to these, never the reverse.
struct Limits {
  double reaction_seconds;  // before turning to a new target, judging a shot or starting a dodge
  double error_degrees;     // standard deviation, drawn afresh for each shot
  double aim_degrees_per_second;
};

constexpr Limits limits_of(PilotKind kind) {
  if (kind == PilotKind::expert) return {0.15, 1, 720};
  if (kind == PilotKind::average) return {0.28, 3, 480};
  return {0.45, 6, 300};
}

// A program that plays. It uses only what the screen shows, and one pilot can play level after
// level.
struct Pilot {
  PilotKind kind = PilotKind::idle;
  Random random;
  Vec2 pointer{0, 0};  // where a person's reticle would be, for drawing

  double aim = 0;      // radians
  double range = 300;  // from the satellite to the pointer
  Throttle throttle = Throttle::cruise;
  std::int32_t throttle_ticks = 0;  // until it next thinks about the throttle
  Throttle wanted = Throttle::cruise;
  std::int32_t wanted_ticks = 0;  // until it next thinks about where to be
  Id target = 0;
  double error = 0;                 // radians
  std::int32_t noticing_ticks = 0;  // until the hand starts toward a new target
  std::int32_t watching_ticks = 0;  // until it knows whether its last shot is good
};

Pilot make_pilot(PilotKind kind, std::uint64_t seed);

// The input for the world's next tick.
Input fly(Pilot& pilot, const World& world);

}  // namespace pd
