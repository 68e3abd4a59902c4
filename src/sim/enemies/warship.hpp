#pragma once

// What gunships, batteries and minelayers share. A warship flies in to an ellipse round the planet,
// works there, and leaves when its wave is over. So it never holds a wave up, and cannot be kept.

#include "sim/world.hpp"

namespace pd {

// It leaves with the wave, so it comes early, or it would have no time to work.
inline constexpr double warship_entry_share = 0.1;

WarshipDuty duty_of(const Enemy& warship);

// False for a warship that is coming or going, whose path may yet change.
bool keeps_its_course(const Enemy& enemy);

// The point of its ellipse at `angle`, as if that were a circle.
inline Vec2 warship_orbit_at(const WarshipRules& rules, double angle) {
  return unit_at(angle) * Vec2{rules.orbit_x, rules.orbit_y};
}

void enter_warship(World& world, Enemy& warship, const WarshipRules& rules);

// One tick's flight round the ellipse, and in to it or away from it.
Vec2 fly_warship(Enemy& warship, const WarshipRules& rules);

bool has_reached_orbit(const Enemy& warship);

// Moves it on through its duties, and lets its guns fire only while it works.
void work_warship(World& world, Enemy& warship, bool on_station, bool spent = false);

}  // namespace pd
