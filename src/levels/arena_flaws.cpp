#include "levels/arena_flaws.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "guidance/path.hpp"
#include "sim/arena/layout.hpp"
#include "sim/enemies/enemy_table.hpp"
#include "sim/field.hpp"

namespace pd {
namespace {

bool is_carried(const Level& level) {
  return level.moon && level.satellite.orbits == Centre::moon;
}

void check_twins(const Level& level, std::vector<Flaw>& flaws) {
  const ArenaRules& arena = level.arena;
  const PlanetRules& planet = level.planet;
  if (arena.twin_distance <= planet.keep_out) {
    flaws.push_back({fmt::format("the twins' keep-out circles meet; twin_distance is {:g} and must "
                                 "be above the planet's keep_out, {:g}",
                                 arena.twin_distance, planet.keep_out),
                     {&arena.twin_distance, &planet.keep_out}});
  } else if (!in_field(planet_centre(level, 0), -planet.keep_out)) {
    flaws.push_back({"the twins' keep-out circles leave the field",
                     {&arena.twin_distance, &arena.tilt_degrees, &planet.keep_out}});
  }
}

// The keys that shape the track, the likeliest culprit first.
std::vector<const void*> track_values(const Level& level) {
  const ArenaRules& arena = level.arena;
  std::vector<const void*> values{&level.satellite.orbit_radius, &arena.track, &arena.twin_distance,
                                  &arena.tilt_degrees, &level.satellite.orbits};
  if (arena.track == TrackShape::ellipse) values.insert(values.begin(), &arena.eccentricity);
  if (arena.track == TrackShape::eight) values.insert(values.begin() + 1, &arena.lobe_width);
  return values;
}

template <class Rules>
void check_track_clears(const Level& level, std::string_view name, const Rules& body,
                        double nearest, std::vector<Flaw>& flaws) {
  const double needed = std::max(body.keep_out, body.radius + level.satellite.radius);
  if (nearest > needed) return;
  flaws.push_back({fmt::format("the satellite's track comes within {:.0f} of the {}'s centre, and "
                               "must stay more than {:g} from it to clear its keep-out circle and "
                               "its surface",
                               nearest, name, needed),
                   track_values(level)});
  flaws.back().values.insert(flaws.back().values.end(),
                             {&body.keep_out, &body.radius, &level.satellite.radius});
}

void check_track(const Level& level, std::vector<Flaw>& flaws) {
  if (is_carried(level)) {
    return check_track_clears(level, "moon", *level.moon, distance_to_track(level, {0, 0}), flaws);
  }
  const double nearest = std::min(distance_to_track(level, planet_centre(level, 0)),
                                  distance_to_track(level, planet_centre(level, 1)));
  check_track_clears(level, "planet", level.planet, nearest, flaws);
  const auto outline = outline_of(satellite_track(level));
  if (!std::all_of(outline.begin(), outline.end(), [](Vec2 point) { return in_field(point); }))
    flaws.push_back({"the satellite's track leaves the field", track_values(level)});
}

void check_belt(const Level& level, std::vector<Flaw>& flaws) {
  const BeltRules& belt = level.belt;
  const Band swept = around(belt.orbit_radius, belt.width / 2 + belt.rock_radius);
  const auto keep_apart = [&](Band other, std::string_view what, std::vector<const void*> values) {
    if (!meet(swept, other)) return;
    values.insert(values.begin(),
                  {&belt.orbit_radius, &belt.width, &belt.rock_radius, &belt.rocks});
    flaws.push_back({fmt::format("the belt, which sweeps {}, runs into {}", text_of(swept), what),
                     std::move(values)});
  };
  keep_apart({0, level.arena.twin_distance + level.planet.keep_out}, "the planet's keep-out circle",
             {&level.planet.keep_out, &level.arena.twin_distance});
  keep_apart(track_band(level, level.satellite.radius), "the satellite's track",
             track_values(level));
  if (const auto& moon = level.moon) {
    keep_apart(around(moon->orbit_radius, moon->radius), "the moon",
               {&moon->orbit_radius, &moon->radius});
  }
  for (std::size_t i = 0; i < level.turrets.size(); ++i) {
    const TurretRules& turret = level.turrets[i];
    keep_apart(around(glm::length(turret.position), turret.radius), fmt::format("turret {}", i + 1),
               {&turret.position, &turret.radius});
  }
}

// A boss's trick is laid out round one planet and a circle.
void check_no_boss(const Level& level, std::vector<Flaw>& flaws) {
  for (const EnemyInfo& info : enemy_table()) {
    if (!info.is_boss() || info.count.value == nullptr) continue;
    for (const Wave& wave : level.waves) {
      if (wave.*info.count.value == 0) continue;
      flaws.push_back(
          {fmt::format("{} is a boss, which needs one planet, a circular track and no belt",
                       info.count.key),
           {&(wave.*info.count.value), &level.arena.track, &level.arena.twin_distance,
            &level.belt.rocks}});
    }
  }
}

}  // namespace

std::string text_of(Band band) {
  return fmt::format("{:g} to {:g} from the planet's centre", std::max(0.0, band.inner),
                     band.outer);
}

Band track_band(const Level& level, double reach) {
  const Orbit track = satellite_track(level);
  if (is_carried(level)) return around(level.moon->orbit_radius, max_radius(track) + reach);
  return {min_radius(track) - reach, max_radius(track) + reach};
}

double distance_to_track(const Level& level, Vec2 point) {
  const Orbit track = satellite_track(level);
  if (track.track.is_circle()) return std::abs(glm::length(point) - track.radius);
  const auto outline = outline_of(track);
  double least = never_seconds;
  Vec2 from = outline.back();
  for (const Vec2 to : outline) {
    const Vec2 side = to - from;
    const double share = std::clamp(glm::dot(point - from, side) / length_squared(side), 0.0, 1.0);
    least = std::min(least, glm::distance(point, from + side * share));
    from = to;
  }
  return least;
}

void check_arena(const Level& level, std::vector<Flaw>& flaws) {
  if (is_plain_arena(level)) return;
  const ArenaRules& arena = level.arena;
  if (has_twins(level)) check_twins(level, flaws);
  if (arena.track == TrackShape::eight && (!has_twins(level) || is_carried(level))) {
    flaws.push_back({R"(track = "eight" goes round twin planets, so it needs a twin_distance and )"
                     R"(orbits = "planet")",
                     {&arena.track, &arena.twin_distance, &level.satellite.orbits}});
  } else if (arena.track != TrackShape::circle || (has_twins(level) && !is_carried(level))) {
    check_track(level, flaws);
  }
  if (level.belt.rocks > 0) check_belt(level, flaws);
  check_no_boss(level, flaws);
}

}  // namespace pd
