#include "scene/xray/xray_parts.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>

#include "scene/effects/effects.hpp"
#include "scene/effects/pop_ups.hpp"
#include "scene/hud/hud.hpp"
#include "text/format.hpp"

namespace pd {
namespace {

constexpr double beat_seconds = 0.25;
constexpr int max_beats = 40;
constexpr double bead_radius = 3.5;

constexpr double callout_height = 32;
constexpr double callout_padding = 10;
constexpr double leader_start = 14;  // leaves the anchor's own mark clear
constexpr double leader_length = 58;
constexpr double clear_of_satellite = 50;

// Beats count back from the meeting, so the beads stand still while the fliers pass over them.
template <class PointAt>
void draw_beads(Canvas& canvas, double seconds, Color color, const PointAt& point_at) {
  for (int beat = 1; beat <= max_beats && beat * beat_seconds < seconds; ++beat) {
    canvas.disc(point_at(seconds - beat * beat_seconds), bead_radius, color);
  }
}

// A box of `size` that touches `point` and lies beyond it in the direction `away`, within the
// field.
Rect box_beyond(Vec2 point, Vec2 away, Vec2 size) {
  const Vec2 half = size / 2.0;
  const Vec2 room = Vec2{field_half_width, field_half_height} - half - Vec2{8, 8};
  const Vec2 centre = point + half * away / std::max(std::abs(away.x), std::abs(away.y));
  return {std::clamp(centre.x, -room.x, room.x) - half.x,
          std::clamp(centre.y, -room.y, room.y) - half.y, size.x, size.y};
}

bool boxes_overlap(Rect a, Rect b) {
  return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

std::optional<Rect> free_box(Vec2 anchor, Vec2 away, Vec2 size, std::span<const Rect> taken) {
  for (const double length : {leader_length, 2 * leader_length}) {
    for (const double degrees : {0, 45, -45, 90, -90, 135, -135}) {
      const Vec2 direction = rotated(away, unit_at(to_radians(degrees)));
      const Rect box = box_beyond(anchor + direction * length, direction, size);
      const auto in_the_way = [&](Rect other) { return boxes_overlap(box, other.grown(3)); };
      if (std::none_of(taken.begin(), taken.end(), in_the_way)) return box;
    }
  }
  return std::nullopt;
}

}  // namespace

void Callouts::add(std::string_view text, Vec2 anchor, Vec2 away, Color color) {
  if (count_ == callouts_.size() || !in_field(anchor)) return;
  callouts_[count_++] = {in_capitals(text), anchor, direction_of(away), color};
}

void Callouts::draw(const Frame& frame) const {
  Canvas& canvas = frame.canvas;
  const World& world = frame.world;
  std::array<Rect, 2 * capacity + max_players + max_guns + max_pop_ups + hud_blocks.size()> taken;
  std::size_t placed = 0;
  const auto keep_clear = [&](Vec2 at, double radius) {
    taken[placed++] = Rect{at.x, at.y}.grown(radius);
  };
  for (const Satellite& satellite : world.satellites) {
    keep_clear(satellite.motion.to, clear_of_satellite * (satellite.gun_out_ticks > 0 ? 3 : 1));
  }
  for (const Turret& turret : world.turrets)
    keep_clear(turret.position, 1.6 * rules_of(world, turret).radius);
  for (const PopUp& pop_up : frame.effects.pop_ups) {
    if (const auto room = room_of(pop_up)) taken[placed++] = *room;
  }
  for (const Rect block : hud_blocks) {
    const Vec2 corner = layout_to_field({block.x, block.bottom()});
    taken[placed++] = {corner.x, corner.y, block.width, block.height};
  }
  for (const Callout& callout : std::span(callouts_).first(count_)) {
    taken[placed++] = Rect{callout.anchor.x, callout.anchor.y}.grown(leader_start);
  }
  for (const Callout& callout : std::span(callouts_).first(count_)) {
    const TextStyle style{.size = 20,
                          .color = mixed(callout.color, white, 0.5),
                          .bold = true,
                          .align = Align::centre,
                          .spacing = 1};
    const Vec2 size{canvas.text_width(callout.text, style) + 2 * callout_padding, callout_height};
    const auto box = free_box(callout.anchor, callout.away, size, std::span(taken).first(placed));
    if (!box) continue;
    taken[placed++] = *box;

    const Vec2 nearest{std::clamp(callout.anchor.x, box->x, box->right()),
                       std::clamp(callout.anchor.y, box->y, box->bottom())};
    const Stroke hairline{.width = 1.2, .color = faded(callout.color, 0.7)};
    canvas.line(callout.anchor + direction_of(nearest - callout.anchor) * leader_start, nearest,
                hairline);
    // See-through, so that it never hides a threat.
    canvas.panel(*box, 6, faded(canvas.palette().panel, 0.65));
    canvas.panel_outline(*box, 6, hairline);
    canvas.text(callout.text, box->centre(), style);
  }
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
