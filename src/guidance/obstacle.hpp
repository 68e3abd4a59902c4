#pragma once

// Discs that circle the origin, and whether a flight stays out of them.

#include <algorithm>
#include <span>

#include "guidance/gap.hpp"
#include "guidance/orbit.hpp"
#include "guidance/path.hpp"
#include "math/vec.hpp"

namespace pd {

// One with an orbit of radius 0 stands still at the origin. Times count from the orbit's present.
struct Obstacle {
  Orbit orbit;
  double radius = 0;
};

using Obstacles = std::span<const Obstacle>;

// Flight at constant velocity, which is at `start` at the time `from`.
struct StraightFlight {
  Vec2 start{0, 0};
  Vec2 velocity{0, 0};
  double from = 0;
  double until = never_seconds;

  PathPoint at(double seconds) const { return {start + velocity * (seconds - from), velocity}; }
};

// Flight round a circle, at `centre + spoke` at the time `from`.
struct CircularFlight {
  Vec2 centre{0, 0};
  Vec2 spoke{0, 0};
  double rate = 0;  // radians a second, counter-clockwise
  double from = 0;

  PathPoint at(double seconds) const;
};

// Each of these returns a time before which the flight is clear, or infinity if it stays clear.
// They hold for a simulation that moves everything along chords, `step_seconds` at a time, and err
// only on the safe side, by about the chord error.

// Against a disc of `radius` whose centre follows `path`.
double clear_until(const StraightFlight& flight, const OrbitPath& path, double radius,
                   double step_seconds);

double clear_until(const StraightFlight& flight, Obstacles obstacles, double step_seconds);

// A circle that might be blocked on a later lap is reported clear for one.
double clear_until(const CircularFlight& flight, Obstacles obstacles, double step_seconds);

inline bool is_clear(const StraightFlight& flight, Obstacles obstacles, double step_seconds) {
  return std::all_of(obstacles.begin(), obstacles.end(), [&](const Obstacle& obstacle) {
    return clear_until(flight, {{}, obstacle.orbit}, obstacle.radius, step_seconds) ==
           never_seconds;
  });
}

}  // namespace pd
