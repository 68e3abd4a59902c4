#pragma once

#include <algorithm>
#include <cmath>

#include "math/trig.hpp"

namespace pd {

// Motion on a circle. The rate moves toward `target_rate` at a steady `ramp`, then holds.
struct Orbit {
  double radius = 0;
  double angle = 0;        // radians
  double rate = 0;         // radians a second
  double target_rate = 0;  // radians a second
  double ramp = 0;         // radians a second, each second

  // Exact, so many short steps and one long step agree to rounding.
  Orbit after(double seconds) const {
    Orbit next = *this;
    if (rate == target_rate || ramp <= 0) {
      next.angle += rate * seconds;
      return next;
    }
    const double needed = std::abs(target_rate - rate) / ramp;
    const double ramping = std::min(seconds, needed);
    next.rate =
        seconds >= needed ? target_rate : rate + std::copysign(ramp, target_rate - rate) * seconds;
    next.angle += (rate + next.rate) / 2 * ramping + next.rate * (seconds - ramping);
    return next;
  }

  Vec2 offset() const { return radius == 0 ? Vec2{0, 0} : radius * unit_at(angle); }
  Vec2 velocity() const { return rate * left_of(offset()); }
};

// A rider circling a carrier that circles the origin. A carrier of radius 0 is the origin itself.
struct OrbitPath {
  Orbit carrier;
  Orbit rider;

  OrbitPath after(double seconds) const { return {carrier.after(seconds), rider.after(seconds)}; }
  Vec2 position() const { return carrier.offset() + rider.offset(); }
  Vec2 velocity() const { return carrier.velocity() + rider.velocity(); }
};

}  // namespace pd
