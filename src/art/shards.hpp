#pragma once

#include <array>
#include <span>

#include "math/vec.hpp"

namespace pd {

// A piece of the unit disc.
struct Shard {
  static constexpr std::size_t max_corners = 48;

  std::size_t count = 0;
  std::array<Vec2, max_corners> home{};  // its corners in the whole disc
  Vec2 home_centre{0, 0};
  std::array<Vec2, max_corners> corners{};  // and where they are now
  Vec2 centre{0, 0};

  std::span<const Vec2> outline() const { return std::span{corners}.first(count); }
};

inline constexpr std::size_t shard_count = 19;

// The disc some seconds after it broke: it cracks, holds for a moment, and flies apart.
std::array<Shard, shard_count> shatter(double seconds);

}  // namespace pd
