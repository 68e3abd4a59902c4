#include "editor/edits.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <utility>

#include "editor/key_editing.hpp"
#include "levels/level_tables.hpp"

namespace pd {
namespace {

constexpr std::array<Vec2, max_turrets> turret_places{{{-740, -190},
                                                       {740, 190},
                                                       {-740, 190},
                                                       {740, -190},
                                                       {-860, 0},
                                                       {860, 0},
                                                       {-620, -420},
                                                       {620, 420},
                                                       {-620, 420},
                                                       {620, -420},
                                                       {-860, -400},
                                                       {860, 400},
                                                       {-860, 400},
                                                       {860, -400},
                                                       {-640, 0},
                                                       {640, 0}}};

template <class Item>
auto place_in(std::vector<Item>& list, std::size_t index) {
  return list.begin() + static_cast<std::ptrdiff_t>(index);
}

std::optional<TableOrigin> as_copy(std::optional<TableOrigin> origin) {
  if (origin) origin->is_copy = true;
  return origin;
}

bool insert_wave(Draft& draft, Wave wave, std::optional<TableOrigin> origin) {
  if (draft.level.waves.size() >= max_waves) return false;
  ++draft.wave;
  draft.level.waves.insert(place_in(draft.level.waves, draft.wave), std::move(wave));
  draft.wave_origins.insert(place_in(draft.wave_origins, draft.wave), origin);
  return true;
}

bool is_free(const Level& level, Vec2 place) {
  const auto crowds = [&](const TurretRules& other) {
    return glm::length(other.position - place) < 2.5 * other.radius;
  };
  return std::none_of(level.turrets.begin(), level.turrets.end(), crowds);
}

bool place_turret(Draft& draft, TurretRules turret, std::optional<TableOrigin> origin) {
  Level& level = draft.level;
  if (level.turrets.size() >= max_turrets) return false;
  // A copy faces its original across the planet, if it can.
  const Vec2 at = turret.position;
  std::vector<Vec2> places{at, -at + 0.0, Vec2{-at.x, at.y} + 0.0, Vec2{at.x, -at.y} + 0.0};
  places.insert(places.end(), turret_places.begin(), turret_places.end());
  const auto has_room = [&](Vec2 place) { return is_free(level, place); };
  const auto place = std::find_if(places.begin(), places.end(), has_room);
  if (place != places.end()) turret.position = *place;
  level.turrets.push_back(turret);
  draft.turret_origins.push_back(origin);
  return true;
}

// The value nearest to `wanted` that leaves the level with the fewest flaws.
void fit_radius(const Level& level, double& radius, double wanted) {
  double best = wanted;
  std::size_t fewest = SIZE_MAX;
  for (int away = 0; away < 500 && fewest > 0; away += 10) {
    for (const int way : {1, -1}) {
      radius = std::clamp(wanted + way * away, 20.0, 530.0);
      const std::size_t flaws = geometry_flaws(level).size();
      if (flaws < fewest) best = radius;
      fewest = std::min(fewest, flaws);
    }
  }
  radius = best;
}

// Calls `visit(key, usual)` for each of the level's keys that the change names.
template <class Visit>
void visit_changed(Level& level, const KeyChange& change, Visit visit) {
  for (const KeyTable& table : tables_of(level)) {
    if (table.name != change.table) continue;
    for (const Key& key : table.keys) {
      if (key.name == change.key) visit(key, usual_key(table.name, key.name));
    }
  }
}

}  // namespace

bool add_wave(Draft& draft) {
  return insert_wave(draft, {.bomb_speed = draft.level.waves[draft.wave].bomb_speed}, std::nullopt);
}

bool copy_wave(Draft& draft) {
  return insert_wave(draft, draft.level.waves[draft.wave], as_copy(draft.wave_origins[draft.wave]));
}

bool delete_wave(Draft& draft) {
  if (draft.level.waves.size() == 1) return false;
  draft.level.waves.erase(place_in(draft.level.waves, draft.wave));
  draft.wave_origins.erase(place_in(draft.wave_origins, draft.wave));
  draft.wave = std::min(draft.wave, draft.level.waves.size() - 1);
  return true;
}

void move_wave(Draft& draft, std::size_t to) {
  while (draft.wave != to) {
    const std::size_t next = draft.wave < to ? draft.wave + 1 : draft.wave - 1;
    std::swap(draft.level.waves[draft.wave], draft.level.waves[next]);
    std::swap(draft.wave_origins[draft.wave], draft.wave_origins[next]);
    draft.wave = next;
  }
}

bool add_turret(Draft& draft) {
  return place_turret(draft, {.fair = true, .fairness = Fairness::any_change}, std::nullopt);
}

bool copy_turret(Draft& draft, std::size_t index) {
  return place_turret(draft, draft.level.turrets[index], as_copy(draft.turret_origins[index]));
}

void delete_turret(Draft& draft, std::size_t index) {
  draft.level.turrets.erase(place_in(draft.level.turrets, index));
  draft.turret_origins.erase(place_in(draft.turret_origins, index));
}

void add_moon(Level& level) {
  if (level.moon) return;
  MoonRules& moon = level.moon.emplace();
  fit_radius(level, moon.orbit_radius, moon.orbit_radius);
}

void delete_moon(Level& level) {
  level.moon.reset();
  if (std::exchange(level.satellite.orbits, Centre::planet) == Centre::moon) fit_orbit(level);
}

void fit_orbit(Level& level) {
  constexpr double usual_moon_orbit = 90;
  SatelliteRules& satellite = level.satellite;
  const bool on_moon = satellite.orbits == Centre::moon;
  satellite.orbit_radius = on_moon ? usual_moon_orbit : SatelliteRules{}.orbit_radius;
  if (on_moon) add_moon(level);
  fit_radius(level, satellite.orbit_radius, satellite.orbit_radius);
}

void fit_track(Level& level, TrackShape before) {
  constexpr double usual_twin_distance = 335;
  constexpr double usual_eight_size = 530;
  SatelliteRules& satellite = level.satellite;
  const double speed = satellite.degrees_per_second * satellite.orbit_radius;
  if (before == TrackShape::eight) level.arena.twin_distance = 0;
  if (level.arena.track == TrackShape::eight) {
    satellite.orbits = Centre::planet;
    if (level.arena.twin_distance == 0) level.arena.twin_distance = usual_twin_distance;
    fit_radius(level, satellite.orbit_radius, usual_eight_size);
  } else {
    fit_orbit(level);
  }
  // About as fast through space as it was.
  const double rate = std::clamp(std::round(std::abs(speed) / satellite.orbit_radius), 1.0, 360.0);
  satellite.degrees_per_second = std::copysign(rate, speed);
}

void fit_belt(Level& level) {
  fit_radius(level, level.belt.orbit_radius, level.belt.orbit_radius);
}

bool has_module(const Level& level, const Module& module) {
  Level copy = level;
  bool has_all = !module.changes.empty() || !module.reactions.empty();
  for (const ReactionRules& reaction : module.reactions)
    has_all = has_all && std::ranges::count(level.reactions, reaction) > 0;
  for (const KeyChange& change : module.changes) {
    visit_changed(copy, change, [&](const Key& key, const Key& usual) {
      has_all = has_all && value_text(key) != value_text(usual);
    });
  }
  return has_all;
}

void add_module(Level& level, const Module& module) {
  apply_module(level, module);
  for (const KeyChange& change : module.changes) {
    visit_changed(level, change, [](const Key& key, const Key& /*usual*/) {
      if (const std::optional<double> number = number_of(key)) set_number(key, *number);
    });
  }
}

void remove_module(Level& level, const Module& module) {
  for (const ReactionRules& reaction : module.reactions) std::erase(level.reactions, reaction);
  for (const KeyChange& change : module.changes) {
    visit_changed(level, change, [&](const Key& key, const Key& usual) {
      const std::optional<double> number = number_of(key);
      if (number && change.operation == Operation::add) {
        set_number(key, *number - change.value);
      } else if (number && change.operation == Operation::times && change.value != 0) {
        set_number(key, *number / change.value);
      } else {
        copy_value(usual, key);
      }
    });
  }
}

}  // namespace pd
