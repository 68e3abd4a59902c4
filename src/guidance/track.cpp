#include "guidance/track.hpp"

#include <cmath>
#include <stdexcept>

#include "math/strict_float.hpp"

namespace pd {
namespace {

// Halley's method cubes the error, so a step this small leaves none that a double can hold.
constexpr double last_kepler_step = 1e-6;
constexpr std::int32_t max_kepler_steps = 12;

// The cosine and sine of the E for which E - e sin E is the mean anomaly.
Vec2 solve_kepler(double mean_anomaly, double e) {
  const double mean = wrapped(mean_anomaly);
  const Vec2 guess = unit_at(mean);
  double anomaly = mean + e * guess.y / std::sqrt(1 - 2 * e * guess.x + e * e);
  for (std::int32_t steps = 1;; ++steps) {
    const Vec2 unit = unit_at(anomaly);
    const double error = anomaly - e * unit.y - mean;
    const double slope = 1 - e * unit.x;
    const double step = -error / (slope - error * e * unit.y / (2 * slope));
    if (std::abs(step) < last_kepler_step || steps == max_kepler_steps)
      return rotated(unit, {1 - step * step / 2, step});
    anomaly += step;
  }
}

TrackPoint on_ellipse(double e, double phase) {
  const Vec2 unit = solve_kepler(phase, e);
  const double minor = std::sqrt(1 - e * e);
  return {{unit.x - e, minor * unit.y}, Vec2{-unit.y, minor * unit.x} / (1 - e * unit.x)};
}

TrackPoint on_eight(double width, double phase) {
  const Vec2 unit = unit_at(phase);
  const Vec2 twice = rotated(unit, unit);
  return {{unit.x, width * twice.y}, {-unit.y, 2 * width * twice.x}};
}

// The longest that (cos t, height sin 2t) ever is.
double reach_of_eight(double height) {
  return height <= 0.5 ? 1 : height + 1 / (4 * height);
}

}  // namespace

Track kepler_ellipse(double eccentricity, double tilt) {
  const bool closes = eccentricity >= 0 && eccentricity <= max_eccentricity && std::isfinite(tilt);
  if (!closes) throw std::invalid_argument("an ellipse needs an eccentricity from 0 to 0.9");
  return {TrackShape::ellipse, eccentricity, unit_at(tilt)};
}

Track figure_of_eight(double lobe_width, double tilt) {
  const bool is_smooth =
      lobe_width >= least_lobe_width && lobe_width <= greatest_lobe_width && std::isfinite(tilt);
  if (!is_smooth) throw std::invalid_argument("an eight needs a lobe width from 0.25 to 1");
  return {TrackShape::eight, lobe_width, unit_at(tilt)};
}

TrackPoint point_at(const Track& track, double phase) {
  if (track.is_circle()) {
    const Vec2 unit = unit_at(phase);
    return {unit, left_of(unit)};
  }
  const TrackPoint upright = track.shape == TrackShape::ellipse ? on_ellipse(track.form, phase)
                                                                : on_eight(track.form, phase);
  return {rotated(upright.position, track.axis), rotated(upright.tangent, track.axis)};
}

TrackBounds bounds_of_curve(const Track& track) {
  if (track.is_circle()) return {};
  if (track.shape == TrackShape::ellipse) {
    const double low = 1 - track.form;
    const double high = 1 + track.form;
    return {low, high, std::sqrt(low / high), std::sqrt(high / low), 1 / (low * low)};
  }
  const double width = track.form;
  return {0, reach_of_eight(width), std::sqrt(0.5 - 1 / (64 * width * width)),
          std::sqrt(1 + 4 * width * width), reach_of_eight(4 * width)};
}

}  // namespace pd
