#pragma once

// The planets, the moon and the belt, in field space.

#include "art/subject.hpp"
#include "scene/effects/effects.hpp"

namespace pd {

Subject subject_of(const World& world);

// `broken_for` counts the seconds since the planet was lost.
void draw_bodies(const Frame& frame, double broken_for);

// Rings each rock that a mark which is showing would break.
void draw_doomed_rocks(const Frame& frame);

// Calls `draw(planet)` for each, with that planet's centre as the origin.
void for_each_planet(const Frame& frame, auto draw) {
  const Level& level = *frame.world.level;
  for (std::size_t planet = 0; planet < planet_count(level); ++planet) {
    const auto centred = frame.canvas.moved(planet_centre(level, planet));
    draw(planet);
  }
}

// One planet's part of Planet::shield.
inline std::span<const std::uint8_t> shield_of(const World& world, std::size_t planet) {
  const std::size_t count = world.planet.shield.size() / planet_count(*world.level);
  return std::span(world.planet.shield).subspan(planet * count, count);
}

}  // namespace pd
