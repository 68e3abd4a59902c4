#pragma once

// Flies missiles in an arena and judges every tick of every flight.

#include <functional>
#include <vector>

#include "sweeps/arena.hpp"

namespace pd::sweep {

struct Flights {
  int launched = 0;
  int refused = 0;     // launches with no escape
  int cuts = 0;        // flights that entered a keep-out circle
  int off_limits = 0;  // flights with a tick at the wrong speed or past the turn limit
  int shivers = 0;     // flights that swerved left and right four times in a tenth of a second
  int guarded = 0;     // flights in which the guard overrode the steering
  std::vector<double> hit_seconds;
  std::vector<double> hit_over_ideal;  // only in levels with no moon

  int hits() const { return static_cast<int>(hit_seconds.size()); }
};

// Launches `count` missiles over a few seconds, and plays until all are gone. If `unguarded` is
// given, each also gets a twin that flies the five steps alone, from the same start at the same
// satellite.
void fly_salvo(Arena& arena, int count, const std::function<Vec2()>& launch_point, Flights& flights,
               Flights* unguarded = nullptr);

}  // namespace pd::sweep
