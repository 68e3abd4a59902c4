#include "scene/xray/xray_parts.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "scene/effects/effects.hpp"
#include "scene/labels/labels.hpp"

namespace pd {
namespace {

constexpr double beat_seconds = 0.25;
constexpr int max_beats = 40;
constexpr double bead_radius = 3.5;

constexpr double leader_length = 58;

// Beats count back from the meeting, so the beads stand still while the fliers pass over them.
template <class PointAt>
void draw_beads(Canvas& canvas, double seconds, Color color, const PointAt& point_at) {
  for (int beat = 1; beat <= max_beats && beat * beat_seconds < seconds; ++beat) {
    canvas.disc(point_at(seconds - beat * beat_seconds), bead_radius, color);
  }
}

}  // namespace

void Callouts::add(std::string_view text, Vec2 anchor, Vec2 away, Color color) {
  if (frame_.labels == nullptr || !in_field(anchor) || ++count_ > capacity) return;
  frame_.labels->add(LabelKind::callout, text, {anchor, direction_of(away), leader_length}, color,
                     20);
}

void draw_predicted_path(Canvas& canvas, const OrbitPath& path, double seconds, Player player) {
  // Two laps show the whole shape; more would only make the line coarse.
  const double rate = std::max(std::abs(path.rider.rate), std::abs(path.rider.target_rate));
  const double shown = std::min(seconds, 2 * full_turn / rate);
  std::array<Vec2, 97> points;
  for (std::size_t i = 0; i < points.size(); ++i) {
    points[i] = path.after(shown * double(i) / double(points.size() - 1)).position();
  }
  const Color color = player_color(canvas.palette(), player);
  canvas.polyline(points, {.width = 2.5, .color = faded(color, 0.85), .glow = 5});
  draw_beads(canvas, seconds, mixed(color, white, 0.7),
             [&](double time) { return path.after(time).position(); });
}

Vec2 draw_enemy_path(Canvas& canvas, const World& world, Enemy enemy, double seconds, Color color,
                     double dot_seconds) {
  const std::int32_t ticks_per_dot = to_ticks(dot_seconds);
  const auto move = behaviour_of(enemy.kind).move;
  for (std::int32_t tick = to_ticks(seconds); tick > 0; --tick) {
    enemy.motion.move_to(move(world, enemy));
    if (glm::length(above_planet(*world.level, enemy.motion.to)) < world.level->planet.radius)
      break;
    if (++enemy.age_ticks % ticks_per_dot == 0) canvas.disc(enemy.motion.to, 2.5, color);
  }
  return enemy.motion.to;
}

void draw_beats(Canvas& canvas, Vec2 from, Vec2 to, double seconds, Color color) {
  draw_beads(canvas, seconds, color,
             [&](double time) { return from + (to - from) * (time / seconds); });
}

void draw_meeting_mark(Canvas& canvas, Vec2 point, Color color) {
  const Stroke stroke{.width = 2, .color = color, .glow = 4};
  canvas.ring(point, 9, stroke);
  canvas.disc(point, 2.5, white);
}

}  // namespace pd
