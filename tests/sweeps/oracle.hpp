#pragma once

// Second opinions. Nothing here calls the solvers or the game's trigonometry: positions come from
// the C library, and searches creep forward on a speed limit alone.

#include <optional>
#include <vector>

#include "sim/world.hpp"

namespace pd::oracle {

struct Disc {
  Vec2 centre;
  double radius;
  double keep_out;  // 0 for a rock
};

// Where things will be, `seconds` from now, if the throttle stays as it is.
Vec2 moon_at(const World& world, double seconds);
std::vector<Disc> bodies_at(const World& world, double seconds);
Vec2 satellite_at(const World& world, double seconds);

// A player keeps the present throttle for `delay`, and then holds this one.
struct Plan {
  Player player = 0;
  Throttle throttle = Throttle::cruise;
  double delay = 0;
};

struct Meeting {
  double seconds;
  Vec2 point;
};

std::optional<Meeting> earliest_meeting(const World& world, const TurretRules& turret, Plan plan);

// When a shot at `point` first comes within `margin` of a body, which may be moving, on its way.
std::optional<double> stop_on_the_way(const World& world, const TurretRules& turret, Vec2 point,
                                      double margin);

// Whether it gets there, or to the satellite, with that margin to spare.
bool flight_is_clear(const World& world, const TurretRules& turret, Vec2 point, double margin);

// Whether a body is between the turret and the satellite now.
bool is_hidden(const World& world, const TurretRules& turret);

// Whether the shot misses, or is stopped or leaves the field first.
bool escapes(const World& world, const TurretShot& shot, Plan plan);

// Whether it would miss by `margin` even if nothing stopped it.
bool clears(const World& world, const TurretShot& shot, Plan plan, double margin);

// The least time for a missile with no turn limit to hit, going round the planet's keep-out.
double ideal_missile_seconds(const World& world, Vec2 start);

// How near the straight move from `from` to `to` comes to the origin.
double least_distance(Vec2 from, Vec2 to);

}  // namespace pd::oracle
