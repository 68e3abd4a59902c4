#pragma once

#include <array>

#include "art/sprites.hpp"
#include "math/random.hpp"

namespace pd {

// Pieces of broken hulls. They cool to a dull grey, so that none is taken for a threat, and drift
// for a while. It is a fixed pool, in which the oldest make way.
class Wreckage {
 public:
  static constexpr double life_seconds = 14;

  // Breaks the sprite into wedges, which fly apart.
  void add(const Sprite& hull, Vec2 at, double radius, Random& random);
  // A blast throws the pieces that are near it.
  void push(Vec2 from, double reach);
  void advance(double seconds);
  void clear() { pieces_ = {}; }
  // In field space.
  void draw(Canvas& canvas, Lights lights) const;

 private:
  struct Piece {
    Sprite hull;
    std::array<Vec2, 6> corners{};  // in the hull's radii, from its centre round the wedge
    Vec2 middle{0, 0};              // about which it turns
    double radius = 0;
    Vec2 position{0, 0};
    Vec2 thrown{0, 0};  // a velocity that dies away
    Vec2 drift{0, 0};   // and one that does not
    double angle = 0;
    double spin = 0;
    double age = life_seconds;
  };

  static void draw(Canvas& canvas, const Piece& piece, Lights lights);

  std::array<Piece, 56> pieces_;
  std::size_t made_ = 0;
};

}  // namespace pd
