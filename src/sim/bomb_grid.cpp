#include "sim/bomb_grid.hpp"

#include "sim/world.hpp"

namespace pd {

void BombGrid::rebuild(std::span<const Bomb> bombs) {
  static_assert(max_bombs < UINT16_MAX);
  first_.fill(0);
  next_.resize(bombs.size());
  slack_ = 0;
  for (std::size_t i = 0; i < bombs.size(); ++i) {
    const Motion& motion = bombs[i].motion;
    Link& first = first_[row_of(motion.to.y) * columns + column_of(motion.to.x)];
    next_[i] = first;
    first = static_cast<Link>(i + 1);
    const Vec2 move = motion.to - motion.from;
    slack_ = std::max(slack_, bombs[i].radius + std::max(std::abs(move.x), std::abs(move.y)));
  }
}

}  // namespace pd
