#pragma once

// Small curves for shading and animation.

#include <algorithm>
#include <cmath>

#include "math/trig.hpp"

namespace pd {

inline double saturated(double x) {
  return std::min(std::max(0.0, x), 1.0);
}

inline double squared(double x) {
  return x * x;
}

inline double fraction_of(double x) {
  return x - std::floor(x);
}

// 0 at `from`, 1 at `to` and level at both. `from` may be the greater.
inline double smooth_step(double from, double to, double x) {
  const double t = saturated((x - from) / (to - from));
  return t * t * (3 - 2 * t);
}

// From 0 to 1, fast and then slow.
inline double settled(double t) {
  const double left = 1 - saturated(t);
  return 1 - left * left * left;
}

// Between 0 and 1. Keep `hertz` under three wherever it drives brightness.
inline double throb(double seconds, double hertz) {
  return 0.5 + 0.5 * std::sin(full_turn * hertz * seconds);
}

}  // namespace pd
