#pragma once

// What gunships, batteries and minelayers share. A craft flies in to an ellipse round the planet,
// works there, and leaves when its wave is over. So it never holds a wave up, and cannot be kept.

#include "sim/world.hpp"

namespace pd {

// A craft's Enemy::state.
enum class CraftStage : std::uint8_t { arriving, working, leaving };

inline CraftStage stage_of(const Enemy& craft) {
  return static_cast<CraftStage>(craft.state);
}

// The point of its ellipse at `angle`, as if that were a circle.
inline Vec2 craft_orbit_at(const CraftRules& rules, double angle) {
  return unit_at(angle) * Vec2{rules.orbit_x, rules.orbit_y};
}

void enter_craft(World& world, Enemy& craft, const CraftRules& rules);

// One tick's flight round the ellipse, and in to it or away from it.
Vec2 fly_craft(Enemy& craft, const CraftRules& rules);

bool has_reached_orbit(const Enemy& craft);

// Moves it on through its stages, and lets its guns fire only while it works.
void work_craft(World& world, Enemy& craft, bool on_station, bool spent = false);

}  // namespace pd
