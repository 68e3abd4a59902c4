#pragma once

#include <cmath>
#include <optional>

#include "math/vec.hpp"

namespace pd {

// A straight move, such as one object's over one tick.
struct Motion {
  Vec2 from{0, 0};
  Vec2 to{0, 0};

  Vec2 at(double fraction) const { return from + (to - from) * fraction; }
  void move_to(Vec2 next) { *this = {to, next}; }
};

inline Motion still_at(Vec2 position) {
  return {position, position};
}

// The fraction of their moves at which two points first come within `reach`, if they do.
inline std::optional<double> first_contact(const Motion& a, const Motion& b, double reach) {
  const Vec2 gap = a.from - b.from;
  const double clearance = length_squared(gap) - reach * reach;
  if (clearance <= 0) return 0.0;
  const Vec2 drift = (a.to - b.to) - gap;
  const double closing = -glm::dot(gap, drift);
  if (2 * closing < clearance) return std::nullopt;  // parting, or too far to meet in this move
  const double discriminant = closing * closing - length_squared(drift) * clearance;
  if (discriminant < 0) return std::nullopt;
  const double fraction = clearance / (closing + std::sqrt(discriminant));
  if (fraction > 1) return std::nullopt;
  return fraction;
}

}  // namespace pd
