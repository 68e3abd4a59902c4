#pragma once

#include "pilot/eye.hpp"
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
  Eye eye;

  const Satellite& satellite() const { return world.satellites[player]; }
  const Loadout& loadout() const { return loadout_of(world, player); }

  // From the end of the delay on, if it then holds `next`.
  OrbitPath path_on(Throttle next) const { return with_throttle(world, player, path, next); }

  // From `seconds` later still, if it holds `first` until then and `next` after.
  OrbitPath path_on(Throttle first, double seconds, Throttle next) const {
    return with_throttle(world, player, path_on(first).after(seconds), next);
  }
};

}  // namespace pd
