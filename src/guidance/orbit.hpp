#pragma once

#include <algorithm>
#include <cmath>

#include "guidance/track.hpp"
#include "math/trig.hpp"

namespace pd {

// Motion on a circle, or on another track. The rate moves toward `target_rate` at a steady `ramp`,
// then holds.
struct Orbit {
  double radius = 0;       // the size of the track
  double angle = 0;        // radians; the phase on the track
  double rate = 0;         // radians a second
  double target_rate = 0;  // radians a second
  double ramp = 0;         // radians a second, each second
  Track track{};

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

  Vec2 offset() const {
    if (radius == 0) return {0, 0};
    return radius * (track.is_circle() ? unit_at(angle) : point_at(track, angle).position);
  }

  Vec2 velocity() const {
    return rate * (track.is_circle() ? left_of(offset()) : radius * point_at(track, angle).tangent);
  }

  // The distance that a radian of phase covers here.
  double units_per_radian() const {
    return track.is_circle() ? radius : radius * glm::length(point_at(track, angle).tangent);
  }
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
