#include "levels/level_flaws.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "levels/arena_flaws.hpp"
#include "sim/arena/layout.hpp"
#include "sim/enemies/enemy_table.hpp"
#include "sim/field.hpp"

namespace pd {
namespace {

using Flaws = std::vector<Flaw>;

template <class Body>
void check_keep_out(std::string_view name, const Body& body, Flaws& flaws) {
  if (body.keep_out > body.radius) return;
  flaws.push_back({fmt::format("the {}'s keep_out ({:g}) must be larger than its radius ({:g})",
                               name, body.keep_out, body.radius),
                   {&body.keep_out, &body.radius}});
}

void check_moon(const Level& level, const MoonRules& moon, Flaws& flaws) {
  const PlanetRules& planet = level.planet;
  const double planets_reach = level.arena.twin_distance + planet.keep_out;
  check_keep_out("moon", moon, flaws);
  if (moon.orbit_radius - moon.keep_out <= planets_reach) {
    flaws.push_back(
        {fmt::format("the moon's keep-out circle ({:g}) meets the planet's ({:g}); the "
                     "moon's orbit_radius is {:g} and must be above {:g}",
                     moon.keep_out, planet.keep_out, moon.orbit_radius,
                     planets_reach + moon.keep_out),
         {&moon.orbit_radius, &moon.keep_out, &planet.keep_out, &level.arena.twin_distance}});
  }
  if (moon.orbit_radius + moon.radius > field_half_height) {
    flaws.push_back({fmt::format("the moon leaves the field: it reaches {:g} from the planet's "
                                 "centre, and the field ends at {:g}",
                                 moon.orbit_radius + moon.radius, field_half_height),
                     {&moon.orbit_radius, &moon.radius}});
  }
}

template <class Body>
void check_orbit_clears(std::string_view name, const Body& body, const SatelliteRules& satellite,
                        Flaws& flaws) {
  if (satellite.orbit_radius <= body.keep_out) {
    flaws.push_back({fmt::format("the satellite's orbit is inside the {}'s keep-out circle; its "
                                 "orbit_radius is {:g} and must be above {:g}",
                                 name, satellite.orbit_radius, body.keep_out),
                     {&satellite.orbit_radius, &body.keep_out, &satellite.orbits}});
  } else if (satellite.orbit_radius - satellite.radius <= body.radius) {
    flaws.push_back(
        {fmt::format("the satellite scrapes the {}; its orbit_radius is {:g} and must "
                     "be above {:g}, the two radii together",
                     name, satellite.orbit_radius, body.radius + satellite.radius),
         {&satellite.orbit_radius, &satellite.radius, &body.radius, &satellite.orbits}});
  }
}

void check_planet_orbit(const Level& level, Flaws& flaws) {
  const SatelliteRules& satellite = level.satellite;
  if (level.arena.track == TrackShape::circle && !has_twins(level))
    check_orbit_clears("planet", level.planet, satellite, flaws);
  if (!level.moon) return;
  const MoonRules& moon = *level.moon;
  const Band keep_out = around(moon.orbit_radius, moon.keep_out);
  const Band body = around(moon.orbit_radius, moon.radius);
  if (meet(track_band(level, 0), keep_out)) {
    flaws.push_back(
        {fmt::format("the satellite's orbit (radius {:g}) crosses the moon's keep-out "
                     "circle, which sweeps {}",
                     satellite.orbit_radius, text_of(keep_out)),
         {&satellite.orbit_radius, &moon.orbit_radius, &moon.keep_out, &satellite.orbits}});
  } else if (meet(track_band(level, satellite.radius), body)) {
    flaws.push_back({fmt::format("the satellite (radius {:g}) scrapes the moon, which sweeps {}",
                                 satellite.radius, text_of(body)),
                     {&satellite.orbit_radius, &satellite.radius, &moon.orbit_radius, &moon.radius,
                      &satellite.orbits}});
  }
}

void check_moon_orbit(const Level& level, const MoonRules& moon, Flaws& flaws) {
  const SatelliteRules& satellite = level.satellite;
  const PlanetRules& planet = level.planet;
  if (level.arena.track == TrackShape::circle) check_orbit_clears("moon", moon, satellite, flaws);
  const Band path = track_band(level, 0);
  const double inner = path.inner - level.arena.twin_distance;
  const std::string sweeps = "the satellite's orbit round the moon sweeps " + text_of(path);
  if (inner <= planet.keep_out) {
    flaws.push_back(
        {fmt::format("{}, and so enters the planet's keep-out circle ({:g})", sweeps,
                     planet.keep_out),
         {&satellite.orbit_radius, &moon.orbit_radius, &planet.keep_out, &satellite.orbits}});
  } else if (inner - satellite.radius <= planet.radius) {
    flaws.push_back(
        {fmt::format("{}, and so scrapes the planet", sweeps),
         {&satellite.orbit_radius, &satellite.radius, &moon.orbit_radius, &planet.radius}});
  }
  if (path.outer > field_half_height) {
    flaws.push_back(
        {fmt::format("{}, and so leaves the field, which ends at {:g}", sweeps, field_half_height),
         {&satellite.orbit_radius, &moon.orbit_radius, &satellite.orbits}});
  }
}

void check_turret(const Level& level, std::size_t index, Flaws& flaws) {
  const TurretRules& turret = level.turrets[index];
  const SatelliteRules& satellite = level.satellite;
  const Band stands = around(glm::length(turret.position), turret.radius);
  const auto collides = [&](const std::string& what, std::vector<const void*> values) {
    values.insert(values.begin(), {&turret.position, &turret.radius});
    flaws.push_back({fmt::format("turret {} at [{:g}, {:g}] (radius {:g}) {}", index + 1,
                                 turret.position.x, turret.position.y, turret.radius, what),
                     std::move(values)});
  };
  if (glm::length(above_planet(level, turret.position)) - turret.radius <= level.planet.radius) {
    return collides(fmt::format("is inside the planet (radius {:g})", level.planet.radius),
                    {&level.planet.radius});
  }
  const Band path = track_band(level, satellite.radius);
  std::vector<const void*> path_values{&satellite.orbit_radius, &satellite.radius,
                                       &satellite.orbits};
  if (level.moon) {
    const MoonRules& moon = *level.moon;
    const Band swept = around(moon.orbit_radius, moon.radius);
    if (meet(stands, swept)) {
      return collides("is in the way of the moon, which sweeps " + text_of(swept),
                      {&moon.orbit_radius, &moon.radius});
    }
    if (satellite.orbits == Centre::moon) path_values.push_back(&moon.orbit_radius);
  } else if (satellite.orbits == Centre::moon) {
    return;
  }
  // An ellipse or an eight leaves room within the band that it sweeps.
  const bool fills_band =
      satellite.orbits == Centre::moon || level.arena.track == TrackShape::circle;
  if (meet(stands, path) && (fills_band || distance_to_track(level, turret.position) <=
                                               turret.radius + satellite.radius)) {
    collides("is on the satellite's orbit, which sweeps " + text_of(path), path_values);
  }
}

bool ever_aims_by_line(const Level& level, const TurretRules& turret) {
  return std::any_of(level.waves.begin(), level.waves.end(), [&](const Wave& wave) {
    return wave.aim == WaveAim::line || (wave.aim == WaveAim::own && turret.aim == Aim::line);
  });
}

void note_odd_turret(const Level& level, std::size_t index, Flaws& flaws) {
  const TurretRules& turret = level.turrets[index];
  if (turret.root == Root::latest && !ever_aims_by_line(level, turret)) {
    flaws.push_back({R"(root = "latest" has no effect without aim = "line")", {&turret.root}});
  }
  for (std::size_t i = 0; i < index; ++i) {
    const TurretRules& other = level.turrets[i];
    if (glm::length(turret.position - other.position) >= turret.radius + other.radius) continue;
    flaws.push_back(
        {fmt::format("turret {} overlaps turret {}", index + 1, i + 1), {&turret.position}});
    break;
  }
}

void note_no_end(const Level& level, Flaws& flaws) {
  const ScoreRules& score = level.score;
  bool threatens = !level.turrets.empty();
  bool pays = threatens && score.turret > 0;
  for (const EnemyInfo& info : enemy_table()) {
    const auto sends = [&](const Wave& wave) { return wave.*info.count.value > 0; };
    if (info.count.value == nullptr || std::none_of(level.waves.begin(), level.waves.end(), sends))
      continue;
    threatens = true;
    pays = pays || info.stats(level).points > 0 ||
           (info.kind == EnemyKind::cluster && score.piece > 0);
  }
  pays = pays || (threatens && score.chain + score.graze + score.bait > 0);
  if (level.endless && !threatens) {
    flaws.push_back({"the level never ends: it is endless and has no enemy", {&level.endless}});
  } else if (!level.endless && level.clear_score > 0 && !pays) {
    flaws.push_back({"the level can never be cleared: nothing in it scores toward clear_score",
                     {&level.clear_score}});
  }
}

}  // namespace

std::vector<Flaw> geometry_flaws(const Level& level) {
  Flaws flaws;
  check_keep_out("planet", level.planet, flaws);
  if (level.moon) check_moon(level, *level.moon, flaws);
  if (level.satellite.orbits == Centre::planet) {
    check_planet_orbit(level, flaws);
  } else if (level.moon) {
    check_moon_orbit(level, *level.moon, flaws);
  } else {
    flaws.push_back({"the satellite orbits the moon, but the level has no [moon]",
                     {&level.satellite.orbits, &level.moon}});
  }
  for (std::size_t i = 0; i < level.turrets.size(); ++i) check_turret(level, i, flaws);
  check_arena(level, flaws);
  return flaws;
}

std::vector<Flaw> oddities(const Level& level) {
  Flaws flaws;
  if (level.endless && level.clear_score > 0) {
    flaws.push_back({"clear_score has no effect in an endless level", {&level.clear_score}});
  }
  note_no_end(level, flaws);
  for (std::size_t i = 0; i < level.turrets.size(); ++i) note_odd_turret(level, i, flaws);
  for (const Wave& wave : level.waves) {
    if (wave.aim != WaveAim::own && level.turrets.empty()) {
      flaws.push_back({"aim has no effect in a level with no [[turret]]", {&wave.aim}});
    }
  }
  return flaws;
}

}  // namespace pd
