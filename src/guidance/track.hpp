#pragma once

// The shape of a closed track, at size 1. It maps a phase, which gains a full turn in each lap, to
// a place. An Orbit gives it a size and says how the phase moves.

#include <cstdint>

#include "math/trig.hpp"
#include "math/vec.hpp"

namespace pd {

enum class TrackShape : std::uint8_t { circle, ellipse, eight };

// Make one with kepler_ellipse or figure_of_eight. The default is the circle.
struct Track {
  TrackShape shape = TrackShape::circle;
  double form = 0;  // an ellipse's eccentricity, or the half width of an eight's lobes
  Vec2 axis{1, 0};  // the direction of phase 0

  bool is_circle() const { return shape == TrackShape::circle; }
};

inline constexpr double max_eccentricity = 0.9;
inline constexpr double least_lobe_width = 0.25;
inline constexpr double greatest_lobe_width = 1;

// The origin is at a focus and the phase is the mean anomaly, so a steady phase is a free fall.
// `tilt` is the direction of the low point. Throws std::invalid_argument outside the limit above.
Track kepler_ellipse(double eccentricity, double tilt = 0);

// Gerono's lemniscate, which crosses itself at the origin. `tilt` is the direction of one end, and
// the lobe there runs counter-clockwise. Throws std::invalid_argument outside the limits above.
Track figure_of_eight(double lobe_width, double tilt = 0);

struct TrackPoint {
  Vec2 position;
  Vec2 tangent;  // the change of position for each radian of phase
};

TrackPoint point_at(const Track& track, double phase);

// Each is reached somewhere on the lap, and never passed.
struct TrackBounds {
  double nearest = 1;  // to the origin
  double farthest = 1;
  double least_pace = 1;  // the length of the tangent
  double top_pace = 1;
  double bend = 1;  // the change of the tangent for each radian of phase
};

TrackBounds bounds_of_curve(const Track& track);

// The solvers ask for a circle's on every call, so that much is inline.
inline TrackBounds bounds_of(const Track& track) {
  return track.is_circle() ? TrackBounds{} : bounds_of_curve(track);
}

// The least phase between two passes of one place.
inline double phase_between_passes(const Track& track) {
  return track.shape == TrackShape::eight ? pi : full_turn;
}

}  // namespace pd
