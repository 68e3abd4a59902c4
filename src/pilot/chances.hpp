#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "sim/world.hpp"

namespace pd {

// A hulk is fair with this many.
inline constexpr std::int32_t fair_chances = 2;

struct HulkChances {
  std::int32_t wave = 0;     // from 0
  std::int32_t chances = 0;  // shells and missiles that some throttle could have landed on it
};

// Flies `average` once through the listed waves, with hulks that nothing can break, and follows
// each all the way down. It gives up, with those that have landed, as soon as `stop()`.
std::vector<HulkChances> count_chances(Level level, std::uint64_t seed, Difficulty difficulty,
                                       const std::function<bool()>& stop);

}  // namespace pd
