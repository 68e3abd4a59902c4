#pragma once

// Where a level's rules put its track, its planets and its rocks.

#include <array>
#include <cstddef>
#include <cstdint>

#include "guidance/obstacle.hpp"
#include "guidance/orbit.hpp"
#include "sim/rules/level.hpp"

namespace pd {

inline constexpr std::size_t max_planets = 2;
inline constexpr std::int32_t max_rocks = 48;

Track track_of(const ArenaRules& arena);

// The satellites' track about its own centre, standing at `phase`.
Orbit satellite_track(const Level& level, double phase = 0);

inline bool has_twins(const Level& level) {
  return level.arena.twin_distance > 0;
}

// Points round a track, close enough to stand for it.
std::array<Vec2, 180> outline_of(const Orbit& orbit);

// One centred planet, a circle and no belt.
bool is_plain_arena(const Level& level);

inline std::size_t planet_count(const Level& level) {
  return has_twins(level) ? 2 : 1;
}

// A planet stands still on its orbit.
Orbit planet_orbit(const Level& level, std::size_t planet);

inline Vec2 planet_centre(const Level& level, std::size_t planet) {
  return has_twins(level) ? planet_orbit(level, planet).offset() : Vec2{0, 0};
}

// The nearest planet, which is the one that things at `point` fall on.
inline std::size_t planet_under(const Level& level, Vec2 point) {
  return has_twins(level) && glm::dot(point, planet_centre(level, 0)) < 0 ? 1 : 0;
}

inline Vec2 centre_under(const Level& level, Vec2 point) {
  return planet_centre(level, planet_under(level, point));
}

// `point` as seen from that planet's centre.
inline Vec2 above_planet(const Level& level, Vec2 point) {
  return point - centre_under(level, point);
}

// The least height over that planet's centre, toward `point`, from which up a thing keeps `gap`
// away from a track that no moon carries.
double height_clear_of_track(const Level& level, Vec2 point, double gap);

// This `share` of the way from one point to another, in bearing and in height over the middle.
Vec2 round_the_planet(Vec2 from, Vec2 to, double share);

// The orbit and the size of one of the belt's rocks.
Obstacle rock_of(const BeltRules& belt, std::int32_t number);

}  // namespace pd
