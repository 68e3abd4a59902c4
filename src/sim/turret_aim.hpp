#pragma once

// A turret's judgement of one shot: where it meets the satellite, and whether to take it.

#include "sim/level.hpp"
#include "sim/turret.hpp"

namespace pd {

// The shot that would leave now. Its verdict is never `unfair`.
Sighting take_sighting(const World& world, const Turret& turret);

// Whether some change of throttle, made `rules.fair_seconds` from now, escapes a shot at `point`.
bool can_be_dodged(const World& world, const Turret& turret, Vec2 point);

Vec2 shot_velocity(const Turret& turret, const TurretRules& rules, Vec2 point);

}  // namespace pd
