#pragma once

namespace pd {

// All that tells the playing pilots apart. Levels are tuned to these, never the reverse.
struct Limits {
  double reaction_seconds;  // from seeing anything to acting on it
  double error_degrees;     // standard deviation of its aim, and of its guess at a shot's direction
  double aim_degrees_per_second;
  int looks_per_second;  // at what is coming and at the cue
};

inline constexpr Limits novice_limits{0.45, 6, 300, 3};
inline constexpr Limits average_limits{0.28, 3, 480, 4};
inline constexpr Limits expert_limits{0.15, 1, 720, 6};

}  // namespace pd
