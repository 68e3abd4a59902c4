#pragma once

#include <array>
#include <cstdint>

#include "sim/enemies/enemy_kind.hpp"
#include "sim/field.hpp"

namespace pd {

// Thins out things that lie on top of one another, where drawing them all would fill the field many
// times over. One is left out only if another of its kind is drawn less than its radius away, so no
// threat is ever unseen.
class Crowd {
 public:
  // `area` is the square units that all of them would fill.
  explicit Crowd(double area);

  // Whether to draw this one. All of a kind must have one radius.
  bool admits(EnemyKind kind, Vec2 at, double radius);

 private:
  struct Drawn {
    float x;
    float y;
    std::uint16_t next;  // in its bucket, counting from 1
    EnemyKind kind;
  };

  static constexpr std::size_t buckets = 1024;

  double spacing_;  // in radii
  std::uint16_t count_ = 0;
  std::array<std::uint16_t, buckets> first_{};
  std::array<Drawn, 2048> drawn_{};
};

}  // namespace pd
