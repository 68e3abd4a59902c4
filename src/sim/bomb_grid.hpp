#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "math/sweep.hpp"
#include "sim/field.hpp"

namespace pd {

struct Bomb;

// Bombs sorted into cells by position, so that a chain through thousands costs the same for each
// bomb as a chain through a few.
class BombGrid {
 public:
  void reserve(std::size_t bombs) { next_.reserve(bombs); }
  void rebuild(std::span<const Bomb> bombs);

  // Calls `visit(index)` for every bomb that may touch a circle of `radius` along `motion`.
  template <class Visit>
  void for_each_near(const Motion& motion, double radius, Visit visit) const {
    if (next_.empty()) return;
    const double reach = radius + slack_;
    const auto [left, right] = std::minmax(motion.from.x, motion.to.x);
    const auto [bottom, top] = std::minmax(motion.from.y, motion.to.y);
    const int first_column = column_of(left - reach);
    const int last_column = column_of(right + reach);
    const int last_row = row_of(top + reach);
    for (int row = row_of(bottom - reach); row <= last_row; ++row) {
      for (int column = first_column; column <= last_column; ++column) {
        for (Link link = first_[row * columns + column]; link != 0; link = next_[link - 1]) {
          visit(std::size_t{link} - 1);
        }
      }
    }
  }

 private:
  using Link = std::uint16_t;  // a bomb's index plus one; 0 ends a list

  static constexpr double cell_size = 120;  // units: about the reach of a blast
  static constexpr int columns = 16;
  static constexpr int rows = 9;

  static int column_of(double x) {
    return static_cast<int>(
        std::clamp((x + field_half_width) * (1 / cell_size), 0.0, columns - 1.0));
  }
  static int row_of(double y) {
    return static_cast<int>(std::clamp((y + field_half_height) * (1 / cell_size), 0.0, rows - 1.0));
  }

  std::array<Link, columns * rows> first_{};
  std::vector<Link> next_;
  double slack_ = 0;  // the farthest that any bomb's sweep reaches from where it is filed
};

}  // namespace pd
