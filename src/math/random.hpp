#pragma once

#include <cstdint>

#include "math/strict_float.hpp"

namespace pd {

// SplitMix64's finaliser: every input bit changes about half of the output bits.
constexpr std::uint64_t scrambled(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31U);
}

// SplitMix64. The standard distributions differ between libraries; these do not.
// Draw one number a statement, since the order of a call's arguments is unspecified.
struct Random {
  std::uint64_t state = 0;

  std::uint64_t bits() { return scrambled(state += 0x9e3779b97f4a7c15U); }

  // In [0, 1).
  double unit() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }

  double between(double low, double high) { return low + (high - low) * unit(); }

  // In [0, count), for a positive count.
  std::int32_t below(std::int32_t count) { return static_cast<std::int32_t>(unit() * count); }

  bool chance(double probability) { return unit() < probability; }

  double sign() { return chance(0.5) ? 1.0 : -1.0; }

  // A bell curve with mean 0 and deviation 1, never beyond 3.
  double bell() {
    double sum = unit();
    sum += unit();
    sum += unit();
    return 2 * sum - 3;
  }
};

// One of many unrelated generators that a seed gives.
constexpr Random random_stream(std::uint64_t seed, std::uint64_t stream) {
  return {scrambled(scrambled(seed) + stream)};
}

}  // namespace pd
