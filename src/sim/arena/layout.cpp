#include "sim/arena/layout.hpp"

#include <algorithm>
#include <cmath>

namespace pd {
namespace {

// Multiples of these never fall into a pattern, so a belt looks strewn and needs no seed.
constexpr double rock_height_stride = 0.6180339887498949;
constexpr double rock_size_stride = 0.41421356237309503;
constexpr double least_rock_share = 0.65;  // of rock_radius

double strewn(std::int32_t number, double stride) {
  const double turns = 0.5 + number * stride;
  return turns - std::floor(turns);
}

}  // namespace

Track track_of(const ArenaRules& arena) {
  const double tilt = to_radians(arena.tilt_degrees);
  if (arena.track == TrackShape::ellipse) return kepler_ellipse(arena.eccentricity, tilt);
  if (arena.track == TrackShape::eight) return figure_of_eight(arena.lobe_width, tilt);
  return {};
}

Orbit satellite_track(const Level& level, double phase) {
  return {.radius = level.satellite.orbit_radius, .angle = phase, .track = track_of(level.arena)};
}

std::array<Vec2, 180> outline_of(const Orbit& orbit) {
  std::array<Vec2, 180> points;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const double phase = full_turn * static_cast<double>(i) / points.size();
    points[i] = point_at(orbit.track, phase).position * orbit.radius;
  }
  return points;
}

bool is_plain_arena(const Level& level) {
  return level.arena.track == TrackShape::circle && !has_twins(level) && level.belt.rocks == 0;
}

Orbit planet_orbit(const Level& level, std::size_t planet) {
  if (!has_twins(level)) return {};
  return {level.arena.twin_distance, to_radians(level.arena.tilt_degrees) + (planet == 0 ? 0 : pi)};
}

double height_clear_of_track(const Level& level, Vec2 point, double gap) {
  const Orbit orbit = satellite_track(level);
  if (orbit.track.is_circle() && !has_twins(level)) return orbit.radius + gap;
  const Vec2 centre = centre_under(level, point);
  const Vec2 up = direction_of(point - centre);
  double height = level.planet.keep_out + gap;
  for (const Vec2 passing : outline_of(orbit)) {
    const double aside = cross(up, passing - centre);
    if (std::abs(aside) >= gap) continue;
    height =
        std::max(height, glm::dot(up, passing - centre) + std::sqrt(gap * gap - aside * aside));
  }
  return height;
}

Vec2 round_the_planet(Vec2 from, Vec2 to, double share) {
  const double turn = angle_of({glm::dot(from, to), cross(from, to)});
  const double height = glm::length(from) + (glm::length(to) - glm::length(from)) * share;
  return rotated(direction_of(from), unit_at(turn * share)) * height;
}

// The rocks are dealt out to the clumps in turn.
Obstacle rock_of(const BeltRules& belt, std::int32_t number) {
  const std::int32_t clump = number % belt.clumps;
  const std::int32_t place = number / belt.clumps;
  const std::int32_t size = (belt.rocks - clump + belt.clumps - 1) / belt.clumps;
  const double turns = (clump + belt.fill * ((place + 0.5) / size - 0.5)) / belt.clumps;
  const double height = strewn(place + 3 * clump, rock_height_stride) - 0.5;
  const double rate = to_radians(belt.degrees_per_second);
  const double share = 1 - (1 - least_rock_share) * strewn(number, rock_size_stride);
  return {{belt.orbit_radius + belt.width * height,
           to_radians(belt.start_degrees) + full_turn * turns, rate, rate},
          belt.rock_radius * share};
}

}  // namespace pd
