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

// Orbit, Moon and Seeker.
std::vector<NamedLevel> arcade_levels();

// Those and the levels in levels/extra/.
std::vector<NamedLevel> shipped_levels();

// A level of the kind that a designer might make.
Level playable_level(Random& random);

// One with an ellipse, twins or a belt, or several of them.
Level playable_arena(Random& random);

struct LevelSource {
  const char* name;
  Level (*draw)(Random& random);
  int cost = 1;  // a sweep of the guns plays this many times fewer
};

// Playable levels and arenas, and levels with every key drawn from its whole legal range.
std::vector<LevelSource> level_sources();

// Up to three turrets that start at once and reload quickly, as do the guns of any warship. Where
// and how they shoot is kept.
Level with_eager_guns(Level level, Random& random);

// Each gun gets any kind of fairness, or brackets. `share` of the turrets make a promise at all.
Level with_any_fairness(Level level, Random& random, double share);

// Each level is played this long, so that a sweep sees many levels.
inline constexpr int ticks_per_level = 6 * ticks_per_second;

// What an arena holds besides one satellite and the level's turrets.
struct Extras {
  bool partner = false;
  bool decoys = false;  // dropped at random, whatever the meter says
  int gunships = 0;
  int batteries = 0;
  Ammo ammo = Ammo::shot;  // of every gun
};

bool is_in_flight(const World& world, Id shot);
bool has_hit(const World& world, Id shot);  // in the last tick

// So that a copy can be played on with nothing new in it.
void silence_guns(World& world);

class Arena {
 public:
  // Keeps one wave, emptied and made to last, and starts the orbits anywhere. The throttle changes
  // at random, every `weave_seconds` on average, or never if that is 0.
  Arena(const Level& given, Random& random, double weave_seconds, Extras extras = {});

  // Returns whether the first player's throttle changed.
  bool tick();
  void hold(Throttle throttle);

  World world;

 private:
  Random random_;
  double weave_seconds_;
  bool decoys_;
  TickInput input_;
};

}  // namespace pd::sweep
