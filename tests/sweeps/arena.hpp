#pragma once

// Levels with nothing in them but the enemy on trial, played by the real `step`.

#include <string>
#include <vector>

#include "math/random.hpp"
#include "sim/world.hpp"

namespace pd::sweep {

struct NamedLevel {
  std::string name;
  Level level;
};

// The default planet orbit, and the default moon with a satellite at 90 units and 90 degrees a
// second. Both have the default turret and missile.
std::vector<NamedLevel> example_levels();

// Every file in levels/ and levels/extra/.
std::vector<NamedLevel> shipped_levels();

// A level of the kind that a designer might make.
Level playable_level(Random& random);

struct LevelSource {
  const char* name;
  Level (*draw)(Random& random);
};

// Playable levels, and those with every key drawn from its whole legal range.
std::vector<LevelSource> level_sources();

class Arena {
 public:
  // Keeps one wave, emptied and made to last, and starts the orbits anywhere. The throttle changes
  // at random, every `weave_seconds` on average, or never if that is 0.
  Arena(Level level, Random& random, double weave_seconds);

  // Returns whether the throttle changed.
  bool tick();
  void hold(Throttle throttle);

  World world;

 private:
  Random random_;
  double weave_seconds_;
  Throttle throttle_ = Throttle::cruise;
};

}  // namespace pd::sweep
