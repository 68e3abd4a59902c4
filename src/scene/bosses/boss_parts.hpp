#pragma once

// What the pictures of the bosses share. A boss is a list of pieces, which slide apart as it
// opens and fly off as its cores are broken.

#include <algorithm>
#include <optional>

#include "scene/arena/track.hpp"
#include "scene/enemies/looks.hpp"
#include "text/tr.hpp"

namespace pd {

// Places are from the boss's centre, with +x toward the planet.
struct Piece {
  const Shape* shape = nullptr;
  Vec2 place{0, 0};
  double radius = 0;
  Vec2 facing{1, 0};
  std::int32_t lost_with = 0;  // the core whose breaking takes it off, counting from 1
  double delay = 0;            // after that; only for the last core, when the boss lies still
  Vec2 slide{0, 0};            // as it opens
  bool mirrored = false;
  Color tint = white;
};

// A boss in one frame, or its likeness in a menu.
struct Rig {
  Canvas& canvas;
  Color color;
  Vec2 at{0, 0};
  Vec2 facing{1, 0};
  double scale = 1;
  double seconds = 0;
  double openness = 0;
  std::int32_t cores_broken = 0;
  double since_break = 0;
  Vec2 break_position{0, 0};
  Lights lights{};

  Vec2 point(Vec2 place) const { return at + rotated(place, facing) * scale; }
  bool has(std::int32_t lost_with, double delay = 0) const;
  void draw(const Piece& piece) const;
};

Rig rig_of(const Frame& frame, const Enemy& body);

inline constexpr Color recess_color = rgb(0x07080e);

// Dark metal with a bevel and a lit edge, for pieces too large for Brush::hull.
void paint_armour(Brush& brush, double distance, double shine);
// A groove in it, and a lamp on it.
void paint_seam(Brush& brush, double distance, double inside);
void paint_lamp(Brush& brush, double distance);

// What lies under its doors, whether or not it can be shot. It swells as the boss dies.
void draw_heart(const Frame& frame, const Rig& rig);
// The mounted gun with this number, if the piece that it stands on is still there.
void draw_boss_gun(const Frame& frame, const Rig& rig, const Enemy& body, std::int32_t number);
void blow_up(const Site& site, Color color);
void respond_for_boss(const Site& site, const World& world, const Event& event);
void respond_for_part(const Site& site, const World& world, const Event& event);

// A gun's line does not stop at its mark. It turns gold when it would break a part.
void draw_line_of_fire(const Frame& frame, const Turret& gun, const Enemy* broken);

// A cable between two points that bows round the planet.
Vec2 cable_point(Vec2 from, Vec2 to, double share, double bow);

// Words in capitals, with an arrow that bobs toward `point`, from the side `away`.
void draw_pointer(const Frame& frame, std::string_view words, Vec2 point, Vec2 away, Color color);

// Strokes the stretches of a circular track whose points `holds` accepts, and returns the middle of
// the longest.
std::optional<Vec2> draw_track_where(const Frame& frame, const OrbitPath& path,
                                     const Stroke& stroke, auto holds) {
  constexpr int samples = 72;
  constexpr double step = full_turn / samples;
  const Vec2 centre = path.carrier.after((frame.alpha - 1) * tick_seconds).offset();
  const auto point_at = [&](double angle) { return centre + unit_at(angle) * path.rider.radius; };
  const auto edge_after = [&](double angle, bool inside) {
    double reach = step;
    for (int halving = 0; halving < 5; ++halving) {
      reach /= 2;
      if (holds(point_at(angle + reach)) == inside) angle += reach;
    }
    return angle;
  };
  int first = 0;
  while (first < samples && holds(point_at(first * step))) ++first;
  if (first == samples) {
    frame.canvas.ring(centre, path.rider.radius, stroke);
    return point_at(0);
  }
  std::optional<Vec2> middle;
  double longest = 0;
  double start = 0;
  bool inside = false;
  for (int i = first; i < first + samples; ++i) {
    if (holds(point_at((i + 1) * step)) == inside) continue;
    const double edge = edge_after(i * step, inside);
    if (inside) {
      frame.canvas.arc(centre, path.rider.radius, start, edge - start, stroke);
      if (edge - start > longest) middle = point_at((start + edge) / 2);
      longest = std::max(longest, edge - start);
    }
    start = edge;
    inside = !inside;
  }
  return middle;
}

// The same for the level's track, and more thinly for any that a satellite can hop to.
std::optional<Vec2> draw_orbit_where(const Frame& frame, const Stroke& stroke, auto holds) {
  OrbitPath path = level_path(frame.world);
  const std::optional<Vec2> middle = draw_track_where(frame, path, stroke, holds);
  for (const Satellite& satellite : frame.world.satellites) {
    const std::optional<double> radius = second_track(frame.world, satellite.player);
    if (!radius) continue;
    path.rider.radius = *radius;
    draw_track_where(frame, path, {stroke.width / 2, stroke.color}, holds);
  }
  return middle;
}

// Where a gun's mark would send its shot through a part. They lie under the satellite, which flies
// along them.
void draw_gold_arcs(const Frame& frame, auto is_gold) {
  const Color color = frame.palette().gold;
  const auto middle = draw_orbit_where(frame, {8, faded(color, 0.9), 9}, is_gold);
  if (!middle || !needs_hint(frame.world)) return;
  const Vec2 away = direction_of(direction_of(*middle) + Vec2{0, middle->y < 0 ? -0.9 : 0.9});
  draw_pointer(frame, tr("Hold its mark here"), *middle + away * 20.0, away, color);
}

}  // namespace pd
