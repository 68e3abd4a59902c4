#pragma once

// Where a gun's shot meets its target, and whether it gets there.

#include "sim/guns/turret.hpp"
#include "sim/rules/level.hpp"

namespace pd {

// The shot, or the two of a bracket, that would leave now. Its verdict is never `unfair`.
Sighting take_sighting(const World& world, const Turret& turret);

Vec2 shot_velocity(const Turret& turret, const TurretRules& rules, Vec2 point);

}  // namespace pd
