#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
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
    for_each_open_to(std::numeric_limits<Id>::max(), motion, radius, visit);
  }

  // The same, but it may leave out bombs that this blast or a newer one reached before this tick.
  template <class Visit>
  void for_each_open_to(Id blast, const Motion& motion, double radius, Visit visit) const {
    if (!is_any_open_to(blast)) return;
    const Vec2 centre = motion.to;
    const double reach = reach_of(motion, radius) + bomb_reach_;
    const int first_column = column_of(centre.x - reach);
    const int last_column = column_of(centre.x + reach);
    const int last_row = row_of(centre.y + reach);
    for (int row = row_of(centre.y - reach); row <= last_row; ++row) {
      for (int cell = row * columns + first_column; cell <= row * columns + last_column; ++cell) {
        if (blast <= least_in_cell_[cell]) continue;
        const std::size_t end = starts_[cell + 1];
        std::size_t i = end - 1;
        while (i > starts_[cell] && blast > sorted_[i - 1].least) --i;
        for (; i < end; ++i) {
          if (length_squared(sorted_[i].position - centre) <= reach * reach)
            visit(std::size_t{sorted_[i].index});
        }
      }
    }
  }

  bool is_any_open_to(Id blast) const { return blast > least_; }

 private:
  struct Entry {
    Vec2 position;
    Id least;  // of the last blasts of this bomb and those before it in its cell
    std::uint32_t index;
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

  std::vector<Entry> sorted_;                               // by cell
  std::array<std::uint16_t, columns * rows + 2> starts_{};  // of each cell in sorted_
  std::vector<std::uint16_t> cells_;                        // of each bomb
  std::array<Id, columns * rows> least_in_cell_{};          // of its bombs' last blasts
  Id least_ = std::numeric_limits<Id>::max();
  double bomb_reach_ = 0;
};

}  // namespace pd
