#include "editor/handles.hpp"

#include <algorithm>
#include <cmath>

#include "editor/key_editing.hpp"
#include "math/trig.hpp"
#include "sim/arena/layout.hpp"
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

  // An eight grows and turns with its twins.
  void place_twin(Level& level, Vec2 to) const {
    ArenaRules& arena = level.arena;
    const double before = arena.twin_distance;
    set(arena.twin_distance, std::max(snapped(glm::length(to), 5), 5.0));
    set(arena.tilt_degrees, snapped(degrees_of(to), 5));
    if (arena.track == TrackShape::eight)
      set(level.satellite.orbit_radius,
          level.satellite.orbit_radius + arena.twin_distance - before);
  }

  // `to` is from the track's centre. An ellipse's other end stays as high as it is.
  void shape_track(Level& level, Grip grip, Vec2 to) const {
    ArenaRules& arena = level.arena;
    const double size = level.satellite.orbit_radius;
    const double reach = std::max(snapped(glm::length(to), 10), 10.0);
    if (grip == Grip::lobe) {
      const double aside = std::abs(cross(unit_at(to_radians(arena.tilt_degrees)), to));
      return set(arena.lobe_width, std::round(100 * aside / size) / 100);
    }
    set(arena.tilt_degrees, snapped(degrees_of(grip == Grip::high_point ? -to : to), 5));
    if (arena.track != TrackShape::ellipse) return set(level.satellite.orbit_radius, reach);
    const double low = grip == Grip::low_point ? reach : size * (1 - arena.eccentricity);
    const double high = grip == Grip::high_point ? reach : size * (1 + arena.eccentricity);
    set(level.satellite.orbit_radius, std::round((low + high) / 2));
    set(arena.eccentricity, std::round(1000 * (high - low) / (high + low)) / 1000);
  }

  void shape_belt(BeltRules& belt, Grip grip, double reach) const {
    if (grip == Grip::orbit) return set(belt.orbit_radius, snapped(reach, 5));
    set(belt.width, snapped(2 * (reach - belt.orbit_radius - belt.rock_radius), 10));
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

void add_planet_handles(std::vector<Handle>& handles, const Level& level, bool selected) {
  const Selection owner{Selectable::planet};
  const PlanetRules& planet = level.planet;
  const Vec2 centre = planet_centre(level, 0);
  if (has_twins(level)) {
    for (const Grip grip : {Grip::body, Grip::twin}) {
      handles.push_back({owner, grip, grip == Grip::body ? centre : -centre, planet.radius,
                         &level.arena.twin_distance, phrase("Drag a twin to move them both.")});
    }
  } else {
    handles.push_back({owner, Grip::body, centre, planet.radius, &planet.radius,
                       phrase("The planet. Drag its edge to resize it.")});
  }
  handles.push_back({owner, Grip::size, centre, planet.radius, &planet.radius,
                     phrase("Drag to resize the planet.")});
  if (!selected) return;
  handles.push_back({owner, Grip::keep_out, centre, planet.keep_out, &planet.keep_out,
                     phrase("Missiles never enter this circle. Drag to resize it.")});
}

void add_track_handles(std::vector<Handle>& handles, const Level& level, Vec2 centre) {
  const double& size = level.satellite.orbit_radius;
  const auto add_knob = [&](Grip grip, double phase, const double& member, Phrase hint) {
    const Vec2 at = centre + satellite_track(level, phase).offset();
    handles.push_back({{Selectable::arena}, grip, at, knob_radius, &member, hint});
  };
  if (level.arena.track == TrackShape::ellipse) {
    add_knob(Grip::low_point, 0, level.arena.eccentricity,
             phrase("Drag the orbit's low point, where the satellite is fastest."));
    add_knob(Grip::high_point, pi, level.arena.eccentricity,
             phrase("Drag the orbit's high point, where the satellite is slowest."));
  } else if (level.arena.track == TrackShape::eight) {
    add_knob(Grip::low_point, 0, size, phrase("Drag to lengthen or turn the figure of eight."));
    add_knob(Grip::lobe, pi / 4, level.arena.lobe_width,
             phrase("Drag to widen or narrow the figure of eight."));
  } else {
    handles.push_back({{Selectable::satellite},
                       Grip::orbit,
                       centre,
                       size,
                       &size,
                       phrase("Drag to change the satellite's orbit.")});
  }
}

void add_belt_handles(std::vector<Handle>& handles, const BeltRules& belt, bool selected) {
  const Selection owner{Selectable::belt};
  handles.push_back({owner,
                     Grip::orbit,
                     {0, 0},
                     belt.orbit_radius,
                     &belt.orbit_radius,
                     phrase("Drag to move the belt in or out.")});
  if (!selected) return;
  handles.push_back({owner,
                     Grip::size,
                     {0, 0},
                     belt.orbit_radius + belt.width / 2 + belt.rock_radius,
                     &belt.width,
                     phrase("Drag to widen or narrow the belt.")});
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

Vec2 track_centre(const Level& level, Moment moment) {
  const bool on_moon = level.moon && level.satellite.orbits == Centre::moon;
  return on_moon ? moon_centre(*level.moon, moment.seconds) : Vec2{0, 0};
}

std::vector<Handle> handles_of(const Level& level, Moment moment, Selection selected) {
  std::vector<Handle> handles;
  add_planet_handles(handles, level, selected.kind == Selectable::planet);
  add_track_handles(handles, level, track_centre(level, moment));
  if (level.belt.rocks > 0)
    add_belt_handles(handles, level.belt, selected.kind == Selectable::belt);
  if (level.moon) {
    add_moon_handles(handles, *level.moon, moon_centre(*level.moon, moment.seconds),
                     selected.kind == Selectable::moon);
  }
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
      if (handle.is_ring()) return dragger.resize(level.planet, handle.grip, reach);
      if (has_twins(level)) dragger.place_twin(level, handle.grip == Grip::twin ? -to : to);
      return;
    case Selectable::arena:
      return dragger.shape_track(level, handle.grip, to - track_centre(level, moment));
    case Selectable::belt:
      return dragger.shape_belt(level.belt, handle.grip, reach);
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
