// The enemy's intent: where things will enter, and where shots will land.

#include "gfx/curves.hpp"
#include "scene/enemies/crowd.hpp"
#include "scene/enemies/looks.hpp"
#include "scene/enemies/threats.hpp"
#include "scene/labels/labels.hpp"
#include "scene/player/satellites.hpp"
#include "text/tr.hpp"

namespace pd {
namespace {

constexpr double aim_marker_radius = 17;
constexpr double entry_inset = 30;  // keeps a marker whole on the screen
constexpr double entry_radius = 18;
constexpr double entry_area = 16'000;  // square units that cost as much to fill as a marker
constexpr std::size_t max_sight_lines = 24;

// A small likeness of what is coming, in a ring that closes as its time runs out.
void draw_entry_marker(const Frame& frame, const Arrival& arrival) {
  Canvas& canvas = frame.canvas;
  const Level& level = *frame.world.level;
  const bool missile = arrival.kind == EnemyKind::missile;
  const double warning = stats_of(level, arrival.kind).warning_seconds;
  const double left =
      saturated((to_seconds(arrival.tick) - frame.game_seconds()) / (warning + 1e-9));
  const Vec2 inward = -direction_of(arrival.position);
  const double radius = missile || info_of(arrival.kind).big_game ? 26 : entry_radius;
  const double inset = entry_inset + radius - entry_radius;
  const Vec2 at{
      std::clamp(arrival.position.x, inset - field_half_width, field_half_width - inset),
      std::clamp(arrival.position.y, inset - field_half_height, field_half_height - inset)};
  const EnemyLook& look = look_of(arrival.kind);
  const Color color = look.color(frame.palette());
  canvas.glow(at, radius * 2.2, faded(color, 0.3));
  look.icon(canvas, at, radius * 0.6, inward);
  keep_labels_off(frame, at + inward * 12.0, radius + 16);
  canvas.arc(at, radius, pi / 2, full_turn * left, bold(canvas, 2, color, 0));
  for (int i = 0; i < (missile ? 3 : 2); ++i) {
    const double pulse = throb(frame.effects.real_seconds - 0.12 * i, 2);
    draw_chevron(canvas, at + inward * (radius + 16 + 12 * i), inward, radius * 0.55,
                 faded(color, 0.35 + 0.65 * pulse));
  }
}

void draw_lock_on(const Frame& frame, const Turret& turret, const TurretRules& rules, Vec2 point) {
  const double lock = saturated(to_seconds(turret.locked_ticks) / (rules.warning_seconds + 1e-9));
  const Vec2 along = direction_of(point - turret.position);
  frame.canvas.dashed_line(
      turret.position + along * (1.6 * rules.radius), point - along * aim_marker_radius,
      bold(frame.canvas, 1.8, faded(frame.palette().turret, 0.5 + 0.4 * lock), 0), 22,
      50 * frame.game_seconds());
  draw_aim_marker(frame.canvas, point, aim_marker_radius, lock, false);
  draw_target_tag(frame, turret.target, point);
}

// Such a marker lies far off the orbit, and would otherwise make no sense.
void explain_straight_aim(const Frame& frame, Vec2 from, Vec2 marker) {
  const Color color = faded(mixed(frame.palette().turret, white, 0.55), 0.85);
  const Vec2 along = direction_of(marker - from);
  if (glm::distance(from, marker) < 90) return;
  frame.canvas.dashed_line(from + along * 55.0, marker - along * 26.0, {1.6, faded(color, 0.6)},
                           10);
  add_note(frame, tr("If you flew straight"), {marker, {0, std::copysign(1, marker.y)}, 38}, color);
}

void draw_lock(const Frame& frame, const Turret& turret, const TurretRules& rules) {
  if (!turret.marker) return;
  const bool waiting = turret.sighting.verdict != ShotVerdict::clear;
  const auto scope = frame.canvas.with_opacity(waiting ? 0.65 : 1);
  draw_lock_on(frame, turret, rules, turret.marker->point);
  if (const auto& second = turret.sighting.second_meeting)
    draw_lock_on(frame, turret, rules, second->point);
}

// One is enough: a gun that is locking on, or else a shot on its way.
void explain_straight_aims(const Frame& frame) {
  const World& world = frame.world;
  const auto aims_straight = [&](const Turret& turret) {
    return aim_of(world, rules_of(world, turret)) == Aim::line;
  };
  for (const Turret& turret : world.turrets) {
    if (!turret.marker || !aims_straight(turret)) continue;
    return explain_straight_aim(frame, target_path(world, turret.target).position(),
                                turret.marker->point);
  }
  for (const TurretShot& shot : world.turret_shots) {
    if (shot.marker_ticks <= 0 || shot.mount != 0) continue;
    const auto index = static_cast<std::size_t>(shot.turret);
    if (index >= world.turrets.size() || !aims_straight(world.turrets[index])) continue;
    return explain_straight_aim(
        frame, frame.effects.players[shot.target].fired_on_at.value_or(shot.marker), shot.marker);
  }
}

void draw_shot_marker(const Frame& frame, const TurretShot& shot, bool with_line) {
  const double left = saturated(1 + to_seconds(shot.marker_ticks) / 0.15);
  if (left <= 0) return;
  const auto scope = frame.canvas.with_opacity(left);
  if (with_line && shot.marker_ticks > 0) {
    const Color color = additive(frame.palette().turret);
    frame.canvas.streak({shot.motion.at(frame.alpha), 1.8, faded(color, 0.2)},
                        {shot.marker, 1.8, faded(color, 0.6)});
  }
  draw_aim_marker(frame.canvas, shot.marker, aim_marker_radius, 1, true);
  draw_target_tag(frame, shot.target, shot.marker);
}

// The twin of the alarm: brackets on the missile, and an arc on the side it comes from.
void draw_missile_alarm(const Frame& frame, const Missile& missile) {
  const Vec2 at = missile.motion.at(frame.alpha);
  const Vec2 satellite = frame.apparent_position(frame.world.satellites[missile.target]);
  const double pulse = throb(frame.effects.real_seconds, 2.5);
  const Color color = faded(frame.palette().missile, 0.55 + 0.45 * pulse);
  const Vec2 toward = direction_of(at - satellite);
  frame.canvas.dashed_ring(at, 36 + 3 * pulse, bold(frame.canvas, 2, color, 0), 4,
                           3 * frame.game_seconds());
  frame.canvas.arc(satellite, 64, angle_of(toward) - 0.5, 1, bold(frame.canvas, 3, color, 5));
  draw_chevron(frame.canvas, satellite + toward * 80.0, toward, 9, color);
}

}  // namespace

Stroke bold(const Canvas& canvas, double width, Color color, double glow) {
  return {canvas.options().high_contrast ? 1.6 * width : width, color, glow};
}

void draw_chevron(Canvas& canvas, Vec2 tip, Vec2 toward, double size, Color color) {
  const Vec2 heel = tip - toward * (0.7 * size);
  const Vec2 side = left_of(toward) * size;
  canvas.polyline(std::array{heel + side, tip, heel - side}, bold(canvas, 3, color, 4));
}

void draw_aim_marker(Canvas& canvas, Vec2 at, double radius, double lock, bool fired) {
  const Color color = canvas.palette().turret;
  const Stroke stroke = bold(canvas, 2.6, mixed(color, white, fired ? 0.45 : 0.3), 6);
  const std::array corners{at + Vec2{radius, 0}, at + Vec2{0, radius}, at - Vec2{radius, 0},
                           at - Vec2{0, radius}};
  // Dark under it, so that it shows against fire.
  const Stroke shadow{stroke.width + 7, faded(black, 0.65)};
  if (fired) {
    canvas.outline(corners, shadow);
    canvas.polygon(corners, faded(color, 0.35));
    canvas.outline(corners, stroke);
  } else {
    for (const Vec2 corner : corners) {
      const Vec2 out = corner - at;
      const Vec2 tip = corner + out * (0.9 * (1 - lock));
      const std::array bracket{tip + 0.38 * (left_of(out) - out), tip,
                               tip - 0.38 * (left_of(out) + out)};
      canvas.polyline(bracket, shadow);
      canvas.polyline(bracket, stroke);
    }
  }
  canvas.disc(at, radius * 0.15, stroke.color);
}

void draw_warnings(const Frame& frame, bool explain) {
  const World& world = frame.world;
  Crowd crowd(entry_area * static_cast<double>(world.waves.markers.size()));
  for (const Arrival& arrival : world.waves.markers) {
    if (crowd.admits(arrival.kind, arrival.position, entry_radius))
      draw_entry_marker(frame, arrival);
  }
  for (const Enemy& enemy : world.enemies) {
    if (const auto draw = look_of(enemy.kind).draw_warning) draw(frame, enemy);
  }
  if (explain) explain_straight_aims(frame);
  for (const Turret& turret : world.turrets) draw_lock(frame, turret, rules_of(world, turret));
  for (const TurretShot& shot : world.turret_shots) {
    draw_shot_marker(frame, shot, world.turret_shots.size() <= max_sight_lines);
  }
  for (const Missile& missile : world.missiles) {
    if (missile.closing) draw_missile_alarm(frame, missile);
    draw_target_tag(frame, missile.target, missile.motion.at(frame.alpha));
  }
}

}  // namespace pd
