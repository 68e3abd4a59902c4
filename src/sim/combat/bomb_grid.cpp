#include "sim/combat/bomb_grid.hpp"

#include <numeric>

#include "sim/world.hpp"

namespace pd {
namespace {

constexpr double rounding_margin = 1e-6;  // units: the exact test must decide every near miss

}  // namespace

void BombGrid::reserve(std::size_t bombs) {
  sorted_.reserve(bombs);
  cells_.reserve(bombs);
}

// A counting sort: each cell's start is found in the next one's place, and moves up as it fills.
void BombGrid::rebuild(std::span<const Bomb> bombs) {
  static_assert(max_bombs < UINT16_MAX);
  sorted_.resize(bombs.size());
  cells_.resize(bombs.size());
  starts_.fill(0);
  least_ = std::numeric_limits<Id>::max();
  least_in_cell_.fill(least_);
  double longest = 0;
  for (std::size_t i = 0; i < bombs.size(); ++i) {
    const Motion& motion = bombs[i].motion;
    cells_[i] = static_cast<std::uint16_t>(row_of(motion.to.y) * columns + column_of(motion.to.x));
    ++starts_[cells_[i] + 2];
    longest = std::max(longest, reach_of(motion, bombs[i].radius));
  }
  bomb_reach_ = longest + rounding_margin;
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  for (std::size_t i = bombs.size(); i-- > 0;) {
    Id& least = least_in_cell_[cells_[i]];
    least = std::min(least, bombs[i].last_blast);
    least_ = std::min(least_, least);
    sorted_[starts_[cells_[i] + 1]++] = {bombs[i].motion.to, least, static_cast<std::uint32_t>(i)};
  }
}

std::size_t BombGrid::heap_bytes() const {
  return std::span{sorted_}.size_bytes() + std::span{cells_}.size_bytes();
}

}  // namespace pd
