#pragma once

#include <cstdint>

#include "guidance/seeker.hpp"
#include "math/hash.hpp"
#include "math/sweep.hpp"
#include "sim/event.hpp"

namespace pd {

struct World;

struct Missile {
  Id id = 0;
  Motion motion;
  Vec2 heading{1, 0};
  std::int32_t fuel_ticks = 0;
  Player target = 0;
  double pace = 1;       // times the level's speed and turn rate
  bool closing = false;  // near enough to the satellite to sound the alarm
  bool gone = false;
  Seeker seeker;                           // `motion` and `heading` follow its pose
  std::int32_t ticks_since_override = -1;  // by the guard, for showing; negative before the first
};

Event event_for(EventType type, const Missile& missile);

// A late phase of a tick. Adds the missile, which first moves in the next tick, or returns false
// when no heading from here has an escape.
bool launch_missile(World& world, Id id, Vec2 position);
// The same, after this player and not the next in turn, at `pace` times the usual speed.
bool launch_missile(World& world, Id id, Vec2 position, Player target, double pace = 1);

double speed_of(const World& world, const Missile& missile);

// Steers and moves every missile, after the moon and the satellite have moved, and bursts those
// that are spent.
void fly_missiles(World& world);

void hash_into(Hasher& hasher, const Missile& missile);

}  // namespace pd
