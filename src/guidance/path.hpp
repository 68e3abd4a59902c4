#pragma once

// Orbits as the solvers see them: a state at any time, and bounds that hold at every time.

#include <algorithm>
#include <cmath>

#include "guidance/orbit.hpp"
#include "math/vec.hpp"

namespace pd {

struct PathPoint {
  Vec2 position{0, 0};
  Vec2 velocity{0, 0};
};

inline PathPoint point_on(const Orbit& orbit, double seconds) {
  if (orbit.radius == 0) return {};
  const Orbit later = orbit.after(seconds);
  if (!orbit.track.is_circle()) {
    const TrackPoint point = point_at(orbit.track, later.angle);
    return {point.position * orbit.radius, point.tangent * (orbit.radius * later.rate)};
  }
  const Vec2 offset = later.offset();
  return {offset, left_of(offset) * later.rate};
}

inline PathPoint point_on(const OrbitPath& path, double seconds) {
  const PathPoint carrier = point_on(path.carrier, seconds);
  const PathPoint rider = point_on(path.rider, seconds);
  return {carrier.position + rider.position, carrier.velocity + rider.velocity};
}

inline double max_rate(const Orbit& orbit) {
  return std::max(std::abs(orbit.rate), std::abs(orbit.target_rate));
}

inline double max_speed(const Orbit& orbit) {
  return orbit.radius * max_rate(orbit) * bounds_of(orbit.track).top_pace;
}

inline double max_speed(const OrbitPath& path) {
  return max_speed(path.carrier) + max_speed(path.rider);
}

inline double max_acceleration(const Orbit& orbit) {
  const double rate = max_rate(orbit);
  const double ramp = orbit.rate == orbit.target_rate ? 0 : orbit.ramp;
  const TrackBounds bounds = bounds_of(orbit.track);
  return orbit.radius * (rate * rate * bounds.bend + ramp * bounds.top_pace);
}

inline double max_acceleration(const OrbitPath& path) {
  return max_acceleration(path.carrier) + max_acceleration(path.rider);
}

inline double min_radius(const Orbit& orbit) {
  return orbit.radius * bounds_of(orbit.track).nearest;
}

inline double max_radius(const Orbit& orbit) {
  return orbit.radius * bounds_of(orbit.track).farthest;
}

// The path stays within this distance of the origin.
inline double max_radius(const OrbitPath& path) {
  return max_radius(path.carrier) + max_radius(path.rider);
}

// A simulation moves things along chords from tick to tick. This is how far that can stray from a
// smooth path with the given acceleration.
inline double chord_error(double acceleration, double step_seconds) {
  return acceleration * step_seconds * step_seconds / 8;
}

}  // namespace pd
