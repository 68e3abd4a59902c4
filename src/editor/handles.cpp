#include "editor/handles.hpp"

#include <algorithm>
#include <cmath>

#include "editor/key_editing.hpp"
#include "math/trig.hpp"
#include "sim/field.hpp"

namespace pd {
namespace {

constexpr double ring_reach = 13;
constexpr double knob_radius = 16;

Vec2 moon_centre(const MoonRules& moon, double seconds) {
  const double degrees = moon.start_degrees + moon.degrees_per_second * seconds;
  return unit_at(to_radians(degrees)) * moon.orbit_radius;
}

double degrees_of(Vec2 point) {
  return std::atan2(point.y, point.x) * 180 / pi;
}

// Sets members through their keys, which know the ranges.
class Dragger {
 public:
  Dragger(Level& level, bool fine) : tables_(tables_of(level)), fine_(fine) {}

  double snapped(double value, double step) const {
    return fine_ ? std::round(value) : std::round(value / step) * step;
  }

  void set(const double& member, double value) const {
    for (const KeyTable& table : tables_) {
      for (const Key& key : table.keys) {
        const auto* number = std::get_if<NumberKey>(&key.slot);
        if (number != nullptr && number->value == &member) set_number(key, value);
      }
    }
  }

  // The keep-out circle keeps its distance from the surface.
  template <class Body>
  void resize(Body& body, Grip grip, double radius) const {
    if (grip == Grip::keep_out) return set(body.keep_out, snapped(radius, 2));
    const double margin = body.keep_out - body.radius;
    set(body.radius, snapped(radius, 2));
    set(body.keep_out, body.radius + margin);
  }

  void place_moon(MoonRules& moon, Vec2 to, double seconds) const {
    set(moon.orbit_radius, snapped(glm::length(to), 5));
    const double start = degrees_of(to) - moon.degrees_per_second * seconds;
    set(moon.start_degrees, snapped(std::remainder(start, 360), 5));
  }

  Vec2 on_field(Vec2 to) const {
    const Vec2 corner{field_half_width, field_half_height};
    return glm::clamp(Vec2{snapped(to.x, 10), snapped(to.y, 10)}, -corner, corner) + 0.0;
  }

  void aim_wave(Wave& wave, Grip grip, Vec2 to) const {
    if (grip == Grip::spread) {
      const double off_middle = std::remainder(degrees_of(to) - wave.from_degrees, 360);
      return set(wave.arc_degrees, snapped(2 * std::abs(off_middle), 10));
    }
    set(wave.from_degrees, snapped(degrees_of(to), 5));
    if (wave.arc_degrees == 360) set(wave.arc_degrees, 120);  // a whole circle has no direction
  }

 private:
  std::vector<KeyTable> tables_;
  bool fine_;
};

void add_moon_handles(std::vector<Handle>& handles, const MoonRules& moon, Vec2 centre,
                      bool selected) {
  const Selection owner{Selectable::moon};
  handles.push_back({owner,
                     Grip::orbit,
                     {0, 0},
                     moon.orbit_radius,
                     &moon.orbit_radius,
                     phrase("Drag to change the moon's orbit.")});
  handles.push_back({owner, Grip::body, centre, moon.radius, &moon.orbit_radius,
                     phrase("Drag the moon to move it.")});
  if (!selected) return;
  handles.push_back(
      {owner, Grip::size, centre, moon.radius, &moon.radius, phrase("Drag to resize the moon.")});
  handles.push_back({owner, Grip::keep_out, centre, moon.keep_out, &moon.keep_out,
                     phrase("Missiles never enter this circle. Drag to resize it.")});
}

void add_wave_handles(std::vector<Handle>& handles, const Wave& wave) {
  const auto on_arc = [](double degrees) { return unit_at(to_radians(degrees)) * wave_arc_radius; };
  handles.push_back({{Selectable::wave},
                     Grip::bearing,
                     on_arc(wave.from_degrees),
                     knob_radius,
                     &wave.from_degrees,
                     phrase("Drag to choose the side that this wave comes from.")});
  handles.push_back({{Selectable::wave},
                     Grip::spread,
                     on_arc(wave.from_degrees + std::max(wave.arc_degrees, 10.0) / 2),
                     knob_radius,
                     &wave.arc_degrees,
                     phrase("Drag to narrow or widen the arc that this wave comes from.")});
}

}  // namespace

std::vector<Handle> handles_of(const Level& level, Moment moment, Selection selected) {
  const PlanetRules& planet = level.planet;
  const SatelliteRules& satellite = level.satellite;
  const Vec2 origin{0, 0};
  const Vec2 moon = level.moon ? moon_centre(*level.moon, moment.seconds) : origin;
  std::vector<Handle> handles{{{Selectable::planet},
                               Grip::body,
                               origin,
                               planet.radius,
                               &planet.radius,
                               phrase("The planet. Drag its edge to resize it.")},
                              {{Selectable::planet},
                               Grip::size,
                               origin,
                               planet.radius,
                               &planet.radius,
                               phrase("Drag to resize the planet.")},
                              {{Selectable::satellite},
                               Grip::orbit,
                               satellite.orbits == Centre::moon ? moon : origin,
                               satellite.orbit_radius,
                               &satellite.orbit_radius,
                               phrase("Drag to change the satellite's orbit.")}};
  if (selected.kind == Selectable::planet) {
    handles.push_back({{Selectable::planet},
                       Grip::keep_out,
                       origin,
                       planet.keep_out,
                       &planet.keep_out,
                       phrase("Missiles never enter this circle. Drag to resize it.")});
  }
  if (level.moon) add_moon_handles(handles, *level.moon, moon, selected.kind == Selectable::moon);
  if (selected.kind == Selectable::wave) add_wave_handles(handles, level.waves[moment.wave]);
  for (std::size_t i = 0; i < level.turrets.size(); ++i) {
    const TurretRules& turret = level.turrets[i];
    const Selection owner{Selectable::turret, i};
    handles.push_back({owner, Grip::body, turret.position, turret.radius, &turret.position,
                       phrase("Drag the turret to move it. Hold Shift to leave the grid.")});
    if (selected != owner) continue;
    handles.push_back({owner, Grip::size, turret.position, turret.radius, &turret.radius,
                       phrase("Drag to resize the turret.")});
  }
  return handles;
}

std::optional<Handle> handle_at(const std::vector<Handle>& handles, Vec2 point,
                                double least_reach) {
  const double reach = std::max(ring_reach, least_reach);
  std::optional<Handle> best;
  double least = reach;
  for (const Handle& handle : handles) {
    const double outside = glm::length(point - handle.centre) - handle.radius;
    // A body beats a ring that runs through it, except at its very edge.
    const double off_body = outside < -handle.radius / 4 ? -1 : std::max(outside, 0.0) + reach / 2;
    const double distance = handle.is_ring() ? std::abs(outside) : off_body;
    if (distance > least) continue;
    least = distance;
    best = handle;
  }
  return best;
}

void drag_handle(Level& level, Moment moment, const Handle& handle, Vec2 to, bool fine) {
  const Dragger dragger(level, fine);
  const double reach = glm::length(to - handle.centre);
  switch (handle.owner.kind) {
    case Selectable::planet:
      if (handle.is_ring()) dragger.resize(level.planet, handle.grip, reach);
      return;
    case Selectable::satellite:
      return dragger.set(level.satellite.orbit_radius, dragger.snapped(reach, 5));
    case Selectable::moon:
      if (!level.moon) return;
      if (handle.grip == Grip::body) return dragger.place_moon(*level.moon, to, moment.seconds);
      if (handle.grip != Grip::orbit) return dragger.resize(*level.moon, handle.grip, reach);
      return dragger.set(level.moon->orbit_radius, dragger.snapped(reach, 5));
    case Selectable::turret: {
      if (handle.owner.turret >= level.turrets.size()) return;  // the file was read again
      TurretRules& turret = level.turrets[handle.owner.turret];
      if (handle.is_ring()) return dragger.set(turret.radius, dragger.snapped(reach, 2));
      turret.position = dragger.on_field(to);
      return;
    }
    case Selectable::wave:
      return dragger.aim_wave(level.waves[moment.wave], handle.grip, to);
  }
}

}  // namespace pd
