#include "guidance/obstacle.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "math/trig.hpp"

namespace pd {
namespace {

// A pass this close counts as a touch. It also covers the rounding that builds up in a flight.
constexpr double touching_distance = 1e-3;

// A search that runs out of steps has not shown the flight clear, so it counts as a touch.
constexpr std::int32_t max_touch_steps = 2000;

// A disc's radius with every allowance, given the acceleration of the flight relative to it.
double padded(double radius, double acceleration, double step_seconds) {
  return radius + touching_distance + chord_error(acceleration, step_seconds);
}

template <class Flight>
double first_touch(const Flight& flight, const OrbitPath& path, double reach, GapSearch search) {
  search.tolerance = touching_distance;
  search.max_steps = max_touch_steps;
  const GapResult result = first_closing(
      [&](double seconds) {
        const PathPoint flier = flight.at(seconds);
        const PathPoint disc = point_on(path, seconds);
        return gap_to(disc.position - flier.position, disc.velocity - flier.velocity, reach);
      },
      search);
  if (result.verdict == GapVerdict::stays_open) return never_seconds;
  return result.seconds;
}

}  // namespace

PathPoint CircularFlight::at(double seconds) const {
  const Vec2 offset = rotated(spoke, unit_at(rate * (seconds - from)));
  return {centre + offset, left_of(offset) * rate};
}

double clear_until(const StraightFlight& flight, const OrbitPath& path, double radius,
                   double step_seconds) {
  const double acceleration = max_acceleration(path);
  const double reach = padded(radius, acceleration, step_seconds);

  // The disc never leaves this circle, so only the flight's time inside it matters.
  const double bound = max_radius(path) + reach;
  const double speed_squared = length_squared(flight.velocity);
  const double sideways = cross(flight.start, flight.velocity);
  const double discriminant = speed_squared * bound * bound - sideways * sideways;
  if (discriminant < 0) return never_seconds;
  const double nearest = flight.from - glm::dot(flight.start, flight.velocity) / speed_squared;
  const double half_crossing = std::sqrt(discriminant) / speed_squared;
  return first_touch(flight, path, reach,
                     {.from = std::max(flight.from, nearest - half_crossing),
                      .until = std::min(flight.until, nearest + half_crossing),
                      .acceleration = acceleration});
}

double clear_until(const StraightFlight& flight, Obstacles obstacles, double step_seconds) {
  StraightFlight rest = flight;
  double first = never_seconds;
  for (const Obstacle& obstacle : obstacles) {
    first = std::min(first, clear_until(rest, {{}, obstacle.orbit}, obstacle.radius, step_seconds));
    rest.until = std::min(rest.until, first);
  }
  return first;
}

double clear_until(const CircularFlight& flight, Obstacles obstacles, double step_seconds) {
  const double radius = glm::length(flight.spoke);
  const double nearest = std::abs(glm::length(flight.centre) - radius);
  const double farthest = glm::length(flight.centre) + radius;

  double until = never_seconds;
  for (const Obstacle& obstacle : obstacles) {
    const double acceleration =
        radius * flight.rate * flight.rate + max_acceleration(obstacle.orbit);
    const double reach = padded(obstacle.radius, acceleration, step_seconds);

    // All that an obstacle ever covers is a ring about the origin. Clear of that is clear for ever.
    if (nearest > max_radius(obstacle.orbit) + reach ||
        farthest < min_radius(obstacle.orbit) - reach)
      continue;

    until = std::min(until, flight.from + full_turn / std::abs(flight.rate));
    const GapSearch search{.from = flight.from, .until = until, .acceleration = acceleration};
    until = std::min(until, first_touch(flight, {{}, obstacle.orbit}, reach, search));
  }
  return until;
}

}  // namespace pd
