#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <span>
#include <vector>

#include "math/sweep.hpp"
#include "sim/field.hpp"

namespace pd {

struct Bomb;

// Bombs sorted into cells by position, so that a chain through thousands costs about the same for
// each bomb as a chain through a few.
class BombGrid {
 public:
  void reserve(std::size_t bombs);
  void rebuild(std::span<const Bomb> bombs);
  std::size_t heap_bytes() const;

  // Calls `visit(index)` for every bomb that may touch a circle of `radius` along `motion`.
  // Replays depend on the order: cells left to right, rows upward, a cell's newest bomb first.
  template <class Visit>
  void for_each_near(const Motion& motion, double radius, Visit visit) const {
    if (sorted_.empty()) return;
    const Vec2 centre = motion.to;
    const double reach = reach_of(motion, radius) + bomb_reach_;
    const int first_column = column_of(centre.x - reach);
    const int last_column = column_of(centre.x + reach);
    const int last_row = row_of(centre.y + reach);
    for (int row = row_of(centre.y - reach); row <= last_row; ++row) {
      const std::size_t end = starts_[row * columns + last_column + 1];
      for (std::size_t i = starts_[row * columns + first_column]; i < end; ++i) {
        if (length_squared(sorted_[i].position - centre) <= reach * reach) visit(sorted_[i].index);
      }
    }
  }

 private:
  struct Entry {
    Vec2 position;
    std::size_t index;
  };

  static constexpr double cell_size = 120;  // units: about the reach of a blast
  static constexpr int columns = 16;
  static constexpr int rows = 9;

  static int column_of(double x) {
    return std::clamp(static_cast<int>((x + field_half_width) * (1 / cell_size)), 0, columns - 1);
  }
  static int row_of(double y) {
    return std::clamp(static_cast<int>((y + field_half_height) * (1 / cell_size)), 0, rows - 1);
  }

  // No part of the swept circle is farther than this from where it ends.
  static double reach_of(const Motion& motion, double radius) {
    const Vec2 move = motion.to - motion.from;
    return radius + std::abs(move.x) + std::abs(move.y);
  }

  std::vector<Entry> sorted_;  // by cell, so neighbours in a row are one run
  std::array<std::uint16_t, columns * rows + 1> starts_{};  // of each cell in sorted_
  std::vector<std::uint16_t> cells_;                        // of each bomb
  double bomb_reach_ = 0;
};

}  // namespace pd
