#pragma once

#include "sim/world.hpp"

namespace pd {

// What a pilot has to go on in one look. Nothing that it decides can happen for `delay` seconds.
struct Outlook {
  const World& world;
  Player player = 0;
  double delay = 0;
  OrbitPath path;     // its own from then on, after the changes that it has already decided on
  Throttle throttle;  // which it will be holding then
  bool steady;        // it holds that throttle from now until then

  const Satellite& satellite() const { return world.satellites[player]; }

  // From the end of the delay on, if it then holds `next`.
  OrbitPath path_on(Throttle next) const {
    OrbitPath changed = path;
    changed.rider.target_rate = orbit_rate(world.level->satellite, next);
    return changed;
  }
};

}  // namespace pd
